import type { Dalmuti } from '../../../games/dalmuti/types'
import { defineScreens } from '../screens'
import { box } from './box'
import Covered from './hand/Covered.svelte'
import Hand from './hand/Hand.svelte'
import Host from './table/Host.svelte'
import Table from './table/Table.svelte'
import { HOUSE_RULE_WORDS, RECORD_WORDS, refusal, rules, score } from './words'

export const screens = defineScreens<Dalmuti>({
  ...box,
  Table,
  Host,
  Hand,
  Covered,
  houseRules: HOUSE_RULE_WORDS,
  records: RECORD_WORDS,
  rules,
  score,
  refusal,
})
