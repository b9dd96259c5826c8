/**
 * Works through the items in order, `lanes` at a time. The results keep the items' order.
 * @template Item, Result
 * @param {readonly Item[]} items
 * @param {number} lanes
 * @param {(item: Item) => Promise<Result>} work
 */
export async function sideBySide(items, lanes, work) {
  /** @type {Result[]} */
  const results = []
  const queue = items.entries()
  const lane = async () => {
    for (const [index, item] of queue) results[index] = await work(item)
  }
  await Promise.all(Array.from({ length: lanes }, lane))
  return results
}
