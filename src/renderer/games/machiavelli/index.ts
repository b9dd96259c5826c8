import type { Machiavelli } from '../../../games/machiavelli/types'
import { plural } from '../../ui/words'
import { defineScreens } from '../screens'
import { box } from './box'
import Covered from './Covered.svelte'
import Hand from './hand/Hand.svelte'
import Host from './Host.svelte'
import { houseRules, rules } from './rules-card'
import Table from './Table.svelte'
import { pointsWords, refusalWords } from './words'

export const screens = defineScreens<Machiavelli>({
  ...box,
  Table,
  Host,
  Hand,
  Covered,
  houseRules,
  rules,
  records: {
    'biggest-lay': { label: 'Biggest lay', format: (cards) => `${cards} ${plural(cards, 'card')}` },
  },
  score: pointsWords,
  refusal: refusalWords,
})
