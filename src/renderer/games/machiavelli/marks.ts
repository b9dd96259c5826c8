import Moved from '~icons/game-icons/plain-arrow'
import Plus from '~icons/game-icons/health-normal'
import Star from '~icons/game-icons/round-star'

/** Why a card stands out. */
export const MARKS = {
  laid: { Icon: Plus, spoken: 'just laid' },
  moved: { Icon: Moved, spoken: 'moved' },
  drawn: { Icon: Plus, spoken: 'just drawn' },
  hinted: { Icon: Star, spoken: 'starred' },
}

export type Mark = keyof typeof MARKS | null
