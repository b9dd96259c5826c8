import type { Box } from '../screens'
import PlayingCard from './PlayingCard.svelte'

export const box: Box = {
  id: 'machiavelli',
  companion: 'machiavelli-real',
  title: 'Machiavelli',
  blurb: '20 min · rummy',
  poster: ['JH', 'QH', 'KH'],
  Card: PlayingCard,
}
