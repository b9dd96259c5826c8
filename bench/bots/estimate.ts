import { sum } from '../../src/games/lists'

/** A mean with its 95% interval. */
export interface Estimate {
  readonly mean: number
  readonly low: number
  readonly high: number
}

export function estimate(samples: readonly number[]): Estimate {
  const mean = sum(samples) / samples.length
  const variance = sum(samples.map((sample) => (sample - mean) ** 2)) / (samples.length - 1)
  const margin = 1.96 * Math.sqrt(variance / samples.length)
  return { mean, low: mean - margin, high: mean + margin }
}

export function formatMean({ mean, low, high }: Estimate): string {
  return `${mean.toFixed(2)} (${low.toFixed(2)}–${high.toFixed(2)})`
}

export function formatShare({ mean, low, high }: Estimate): string {
  const percent = (share: number): string => (share * 100).toFixed(1)
  return `${percent(mean)}% (${percent(low)}–${percent(high)})`
}
