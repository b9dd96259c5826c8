import type { Box } from '../screens'
import Card from './Card.svelte'

export const box: Box = {
  id: 'thamuta',
  companion: 'thamuta-real',
  title: 'Thamuta',
  blurb: '10 min · buzzers',
  poster: ['F6', 'M3', 'F5'],
  Card,
}
