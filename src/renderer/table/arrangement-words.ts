import type { Arrangement } from '../../protocol/room'

export const ARRANGEMENTS: Readonly<Record<Arrangement, string>> = {
  'no-hands': 'Nobody needs a hand window.',
  'side-by-side': 'Your hand opens beside the table.',
  'hot-seat': 'Hands share the laptop, each under a cover. The TV says who gets it.',
  'look-away':
    'Everyone can see this screen, so look away while a hand is shown. For real secrets use phones, or plug in a TV and choose “Extend”, not “Mirror”, in your display settings.',
  'own-displays': 'Each hand has a display to itself, and stays open.',
  tiled: 'Hands are tiled and stay open: anyone who can see their display can see them all.',
}
