/** Why something was not allowed: a code, with any facts that a screen needs to word it. */
export interface Refusal {
  readonly reason: string
}

export type Result<Value, Why = Refusal> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly refusal: Why }

export function accept<Value>(value: Value): Result<Value, never> {
  return { ok: true, value }
}

export function refuse<const Why>(refusal: Why): Result<never, Why> {
  return { ok: false, refusal }
}
