import { splitWords } from '../lists'
import { accept, refuse, type Result } from '../result'
import { CARDS, COPIES, type Card, type Table } from './cards'
import { flawOf, type Flaw } from './melds'

const SUIT_SYMBOLS: Readonly<Record<string, string>> = {
  '♠': 'S',
  '♤': 'S',
  '♥': 'H',
  '♡': 'H',
  '❤': 'H',
  '♦': 'D',
  '♢': 'D',
  '♣': 'C',
  '♧': 'C',
}

/** Reads cards as people type them: `th`, `10H`, `10 ♥`, with spaces or commas between. */
export function parseCards(text: string): Result<Card[], string> {
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\b(10|[2-9atjqk])\s+(?=[shdc]\b|\p{So})/giu, '$1')
    .replace(/[,;]/g, ' ')
  const cards: Card[] = []
  for (const word of splitWords(plain)) {
    const name = word
      .toUpperCase()
      .replace(/^10/, 'T')
      .replace(/.$/u, (suit) => SUIT_SYMBOLS[suit] ?? suit)
    const card = CARDS.find((known) => known === name)
    if (!card) return refuse(`unknown card "${word}" (write a rank and a suit, like 7H, TS or QD)`)
    cards.push(card)
  }
  return accept(cards)
}

export function parseEach(lists: readonly string[]): Result<Card[][], string> {
  const parsed: Card[][] = []
  for (const list of lists) {
    const cards = parseCards(list)
    if (!cards.ok) return cards
    parsed.push(cards.value)
  }
  return accept(parsed)
}

/** Groups are split by `|` or by a new line. They need not be melds. */
export function parseTable(text: string): Result<Table, string> {
  const groups = parseEach(text.split(/[|\n]/))
  return groups.ok ? accept(groups.value.filter((group) => group.length > 0)) : groups
}

/** A card of which there are more than the two decks hold. */
export function thirdCopy(cards: readonly Card[]): Card | undefined {
  return cards.find((card) => cards.filter((other) => other === card).length > COPIES)
}

const FLAWS: Readonly<Record<Flaw['kind'], string>> = {
  alone: 'it has fewer than three cards',
  'short-set': 'it has fewer than three cards',
  'short-run': 'it has fewer than three cards',
  mixed: 'it is neither of one rank nor of one suit',
  twins: 'it holds the same card twice',
  gap: 'the run has a gap',
  corner: 'a run cannot turn the corner from king to 2',
}

/** Why no game could have this table beside these other cards, if none could. */
export function impossibility(table: Table, others: readonly Card[]): string | null {
  const extra = thirdCopy([...table.flat(), ...others])
  if (extra) return `there is a third ${extra}, but two decks hold only two`
  for (const group of table) {
    const flaw = flawOf(group)
    if (flaw) return `"${group.join(' ')}" on the table is not a meld: ${FLAWS[flaw.kind]}`
  }
  return null
}
