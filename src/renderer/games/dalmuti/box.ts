import type { Box } from '../screens'
import Card from './Card.svelte'

export const box: Box = {
  id: 'dalmuti',
  companion: 'dalmuti-real',
  title: 'The Great Dalmuti',
  blurb: '10 min a deal',
  poster: ['12', 'J', '1'],
  Card,
}
