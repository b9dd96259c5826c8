import type { Person } from '../../protocol/seats'

/** Text in which people stay apart from the words around them, to be shown in gold. */
export type Sentence = readonly (string | Person)[]

type Part = string | number | Person | Sentence

function isSentence(part: Part): part is Sentence {
  return Array.isArray(part)
}

/** say`${winner} takes ${count} cards.` */
export function say(words: TemplateStringsArray, ...parts: Part[]): Sentence {
  return words.flatMap((text, index) => {
    const part = parts[index] ?? ''
    if (isSentence(part)) return [text, ...part]
    return [text, typeof part === 'number' ? String(part) : part]
  })
}

/** "Fox, Owl and Bee" */
export function listPeople(people: readonly Person[]): Sentence {
  return people.flatMap((person, index) => {
    if (index === 0) return [person]
    return [index === people.length - 1 ? ' and ' : ', ', person]
  })
}

export function plainText(sentence: Sentence): string {
  return sentence.map((part) => (typeof part === 'string' ? part : part.name)).join('')
}
