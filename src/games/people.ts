/** Every player has an animal, so that colour never has to tell them apart. */
export const ANIMALS = [
  'fox',
  'owl',
  'frog',
  'flamingo',
  'bee',
  'rabbit',
  'turtle',
  'octopus',
  'cat',
  'bear',
  'penguin',
  'squirrel',
] as const
export type Animal = (typeof ANIMALS)[number]

export const MAX_SEATS = 8
export const MAX_NAME_LENGTH = 16

/** Enough for a letter with its accents or a family emoji, but not for a tower of accents. */
const MAX_UNITS_IN_A_LETTER = 12

export function animalName(animal: Animal): string {
  return animal.charAt(0).toUpperCase() + animal.slice(1)
}

/** One trimmed line of at most `MAX_NAME_LENGTH` letters, in any script; empty if nothing shows. */
export function tidyName(typed: string): string {
  const line = typed
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
  const name = Array.from(new Intl.Segmenter().segment(line), ({ segment }) => segment)
    .slice(0, MAX_NAME_LENGTH)
    .map((letter) => Array.from(letter).slice(0, MAX_UNITS_IN_A_LETTER).join(''))
    .join('')
    .trim()
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : ''
}

const GOOD_COMPANY = 4

/** How many bots fill the empty chairs at the deal. An empty table first gets one human. */
export function botsToAdd(seated: number, fewest: number): number {
  return seated <= 1 ? Math.max(fewest, GOOD_COMPANY) - 1 : Math.max(0, fewest - seated)
}
