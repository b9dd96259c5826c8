import type { RealDalmuti } from '../../../../games/dalmuti/real-cards/types'
import { defineRealCardScreens } from '../../screens'
import { COURT_RULE_WORDS, RECORD_WORDS, score, TITLE } from '../words'
import Host from './Host.svelte'
import Table from './Table.svelte'
import { refusal } from './words'

export const realCardScreens = defineRealCardScreens<RealDalmuti>({
  id: 'dalmuti-real',
  accompanies: 'dalmuti',
  title: TITLE,
  Table,
  Host,
  houseRules: COURT_RULE_WORDS,
  records: RECORD_WORDS,
  score,
  refusal,
})
