const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ')
const ORDINALS = 'first second third fourth fifth sixth seventh eighth'.split(' ')

export function numberWord(count: number): string {
  return NUMBERS[count] ?? String(count)
}

/** From 1 to 8. */
export function ordinalWord(place: number): string {
  return ORDINALS[place - 1] ?? `number ${place}`
}

export function plural(count: number, noun: string): string {
  return count === 1 ? noun : `${noun}s`
}

/** "three cards" */
export function counted(count: number, noun: string): string {
  return `${numberWord(count)} ${plural(count, noun)}`
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}
