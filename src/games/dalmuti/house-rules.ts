import type { OptionsOf } from '../house-rules'

export const SEATS = { min: 4, max: 8 } as const

export const HOUSE_RULES = {
  tax: ['in-turn', 'blind', 'none'],
  firstDeal: ['taxed', 'untaxed'],
  deck: ['full', 'stripped'],
  score: ['none', 'points', 'philanthropic'],
  deals: ['open', '1', '2', '3', '5', '7', '10'],
  exchange: ['off', 'on'],
} as const

export type Options = OptionsOf<typeof HOUSE_RULES>
