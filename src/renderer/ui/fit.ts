const CARD_ASPECT = 1.4

/** The space between cards, in card widths. */
export const CARD_GAP = 0.12

/** The widest that cards can be for items of these widths, in card widths, to wrap into a box. */
export function fitCardWidth(items: readonly number[], width: number, height: number): number {
  const fits = (card: number): boolean => {
    let rows = 1
    let used = 0
    for (const item of items) {
      if (item * card > width) return false
      if (used + item * card > width) {
        rows++
        used = 0
      }
      used += (item + CARD_GAP) * card
    }
    return (rows * (CARD_ASPECT + CARD_GAP) - CARD_GAP) * card <= height
  }
  let [low, high] = [0, Math.max(width, 0)]
  while (high - low > 0.25) {
    const middle = (low + high) / 2
    if (fits(middle)) low = middle
    else high = middle
  }
  return Math.floor(low)
}
