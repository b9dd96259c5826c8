import * as z from 'zod/mini'

/** The schema of a read-only array. */
export function listOf<Item extends z.ZodMiniType>(
  item: Item,
  ...checks: z.core.$ZodCheck<z.output<Item>[]>[]
): z.ZodMiniReadonly<z.ZodMiniArray<Item>> {
  return z.readonly(z.array(item).check(...checks))
}
