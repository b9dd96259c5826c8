/** The item at an index that the caller knows to exist. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items.at(index)
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`)
  return item
}

/** Takes out one copy of each of `removed`, or gives null if one of them is missing. */
export function without<Item>(items: readonly Item[], removed: readonly Item[]): Item[] | null {
  const rest = [...items]
  for (const item of removed) {
    const index = rest.indexOf(item)
    if (index < 0) return null
    rest.splice(index, 1)
  }
  return rest
}

/** Everyone clockwise from `first`, who comes first. */
export function clockwiseFrom<Item>(seats: readonly Item[], first: Item): Item[] {
  const index = seats.indexOf(first)
  return [...seats.slice(index), ...seats.slice(0, index)]
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}

/** The first of the items with the highest score. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score)
  return itemAt(items, scores.indexOf(Math.max(...scores)))
}

export function mapByKey<Value>(
  keys: readonly string[],
  valueOf: (key: string, index: number) => Value,
): Record<string, Value> {
  return Object.fromEntries(keys.map((key, index) => [key, valueOf(key, index)]))
}

/** The words of a written list, however it is spaced. */
export function splitWords(text: string): string[] {
  return text.split(/\s+/).filter((word) => word !== '')
}
