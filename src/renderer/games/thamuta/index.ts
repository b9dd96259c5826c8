import type { Thamuta } from '../../../games/thamuta/types'
import { defineScreens } from '../screens'
import { box } from './box'
import Covered from './Covered.svelte'
import Hand from './Hand.svelte'
import Table from './Table.svelte'
import { houseRules, records, refusal, rules, score } from './words'

export const screens = defineScreens<Thamuta>({
  ...box,
  Table,
  Hand,
  Covered,
  houseRules,
  records,
  rules,
  score,
  refusal,
})
