import type { RealMachiavelli } from '../../../../games/machiavelli/real-cards/types'
import { defineRealCardScreens } from '../../screens'
import { box } from '../box'
import { houseRules } from '../rules-card'
import { pointsWords } from '../words'
import Host from './Host.svelte'
import Table from './Table.svelte'
import { refusalWords } from './words'

export const realCardScreens = defineRealCardScreens<RealMachiavelli>({
  id: 'machiavelli-real',
  title: box.title,
  Table,
  Host,
  houseRules,
  records: {},
  score: pointsWords,
  refusal: refusalWords,
})
