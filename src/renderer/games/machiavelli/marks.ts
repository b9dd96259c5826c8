import Arrow from '~icons/game-icons/plain-arrow'
import Star from '~icons/game-icons/round-star'

/** Why a card stands out. From the sofa, a plus or a dot would pass for a club. */
export const MARKS = {
  laid: { Icon: Arrow, spoken: 'just laid' },
  moved: { Icon: Arrow, spoken: 'moved' },
  drawn: { Icon: Arrow, spoken: 'just drawn' },
  hinted: { Icon: Star, spoken: 'starred' },
}

export type Mark = keyof typeof MARKS | null
