import type { Lesson } from '../contract'

export const lessons: readonly Lesson[] = [
  {
    title: 'Sets and runs',
    position: { hands: { A: '7S 7H 7D 4C 5C 6C', B: '2D 9S KH' }, stock: 'QD 3S' },
    script: [
      {
        say: 'Be the first with no cards. Three 7s are a set, and 4, 5, 6 of clubs are a run. Put each in a new group, then press Done.',
        move: 'A lay 7S 7H 7D | 4C 5C 6C',
      },
    ],
    moral:
      'A set is three or four of one rank, in different suits. A run is three or more in a row, in one suit.',
  },
  {
    title: 'Draw, or add a card',
    position: { hands: { A: 'QS', B: '9S TS JS 2D 5H' }, table: '3H 3C 3D', stock: 'KS 8C 4D' },
    script: [
      {
        say: 'Your queen fits nowhere. When you lay nothing, you draw. Press Draw.',
        move: 'A draw',
      },
      { say: 'Now watch the table.', move: 'B lay 3H 3C 3D | 9S TS JS' },
      {
        say: 'The table belongs to everyone. Add your queen and king to the spades, then press Done.',
        move: 'A lay 3H 3C 3D | 9S TS JS QS KS',
      },
    ],
    moral: 'On your turn you lay or you draw, never both.',
  },
  {
    title: 'Borrow a card',
    position: { hands: { A: '8C 9C', B: '2D 9S KH' }, table: '7S 7H 7C 7D', stock: 'QD' },
    script: [
      {
        say: 'The set can spare a 7. Put your 8 and 9 in a new group, move the 7 of clubs to them, then press Done.',
        move: 'A lay 7S 7H 7D | 7C 8C 9C',
      },
    ],
    moral: 'Move any cards you like, as long as every group ends as a set or a run.',
  },
  {
    title: 'Take the table apart',
    position: {
      hands: { A: '5H JD', B: '2D 9S KH' },
      table: '3H 4H 5H 6H 7H | JS QS KS AS | 8C 9C TC JC',
      stock: 'QD',
    },
    script: [
      {
        say: 'Drop your 5 on the hearts to split them. Then borrow two jacks to go with yours, and press Done.',
        move: 'A lay 3H 4H 5H | 5H 6H 7H | QS KS AS | 8C 9C TC | JS JC JD',
      },
    ],
    moral: 'Try anything: Undo and Start over put it all back, and cost nothing.',
  },
]
