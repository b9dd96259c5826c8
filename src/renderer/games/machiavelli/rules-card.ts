import { mapByKey } from '../../../games/lists'
import { HOUSE_RULES, dealsIn, type Options } from '../../../games/machiavelli/options'
import type { HouseRuleWords } from '../screens'

/** Numbers stand for themselves. */
function numbered<Choice extends string>(choices: readonly Choice[]): Record<Choice, string> {
  return mapByKey(choices, (choice) => (choice === 'usual' ? 'Usual' : choice))
}

export const houseRules: HouseRuleWords<Options> = {
  variant: {
    label: 'Variant',
    help: 'Guadalupe deals five cards, draws more and counts penalty points.',
    choices: { classic: 'Classic', guadalupe: 'Guadalupe' },
  },
  deals: {
    label: 'Deals',
    help: 'Usually one, or three in Guadalupe.',
    choices: numbered(HOUSE_RULES.deals),
  },
  handSize: {
    label: 'Hand size',
    help: 'Usually 15, fewer for six or more players, and 5 in Guadalupe.',
    choices: numbered(HOUSE_RULES.handSize),
  },
  turnSeconds: {
    label: 'Turn clock',
    help: 'When time runs out, the table goes back and the player draws.',
    choices: {
      off: 'Off',
      30: '30 s',
      60: '1 min',
      90: '90 s',
      120: '2 min',
      180: '3 min',
      300: '5 min',
    },
  },
  timeOut: {
    label: 'Out of time',
    help: 'What it costs if the table was disturbed.',
    choices: { draw: 'The usual draw', three: 'Three cards' },
  },
}

export function rules(options: Options): { heading: string; text: string }[] {
  const guadalupe = options.variant === 'guadalupe'
  const match = dealsIn(options) > 1 ? ' Whoever wins the most deals wins the match.' : ''
  return [
    {
      heading: 'The aim',
      text: guadalupe
        ? 'Empty your hand. Each card left when a deal ends is a penalty point, and the lowest total wins.'
        : `Be the first to empty your hand.${match}`,
    },
    { heading: 'Sets', text: 'Three or four cards of one rank, all of different suits.' },
    {
      heading: 'Runs',
      text: 'Three or more cards in a row, of one suit. An ace is high or low, but king, ace, 2 is no run.',
    },
    {
      heading: 'Your turn',
      text: guadalupe
        ? 'Lay at least one card and then draw one, or lay nothing and draw two.'
        : 'Lay at least one card, or draw one. Never both.',
    },
    {
      heading: 'Rearranging',
      text: 'Move any cards on the table. They must all stay there, and every group must end as a set or a run.',
    },
    {
      heading: 'No stock left',
      text: 'Pass instead of drawing. When everyone passes in a row, the fewest cards win the deal.',
    },
  ]
}
