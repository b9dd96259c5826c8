import type { Lesson } from '../contract'

export const lessons: readonly Lesson[] = [
  {
    title: 'Follow or flip',
    position: {
      looked: true,
      hands: { A: 'F8 W2 L3', B: 'F1 S6 S2', C: 'M4 S1 L7' },
      piles: { A: 'K2 M1', B: 'W6 K5', C: 'K1 W3' },
    },
    script: [
      { say: 'You hold a secret hand, and a pile that nobody has seen.', move: 'wait' },
      { say: 'You lead. Play your Flame 8: Flame is then the wanted type.', move: 'A play F8' },
      { say: 'Whoever holds a Flame must play one.', move: 'B play F1' },
      { say: 'Whoever holds none flips the top of their pile.', move: 'C flip' },
      { say: 'A Key cannot win a trick of Flames.', move: 'wait' },
      { say: 'The highest Flame wins. You get one card back, under your pile.', move: 'wait' },
    ],
    moral: 'Every trick costs a card. When somebody runs out, the most cards win.',
  },
  {
    title: 'Slam on ten',
    position: {
      looked: true,
      hands: { A: 'W6 L3', B: 'S6 S2', C: 'M4 L7' },
      piles: { A: 'K2 M1', B: 'W3 K5', C: 'W2 F3' },
    },
    script: [
      { say: 'After every flip, add up the cards of each type.', move: 'wait' },
      { say: 'Lead your Wave 6.', move: 'A play W6' },
      { say: 'No Wave in this hand, so here comes a flip.', move: 'B flip' },
      { say: '6 + 3 is only 9. Hold still: a wrong slam costs a card.', move: 'wait' },
      { say: 'Another flip. Get ready…', move: 'C flip' },
      { say: '6 + 3 + 2 is 11. Ten or more is a Thamuta: slam!', move: 'A slam' },
    ],
    moral: 'The first to slam takes every card. Only a flip opens a Thamuta, never a hand card.',
  },
  {
    title: 'Switch to your pile',
    position: {
      looked: true,
      hands: { A: 'L1', B: 'S3 F2', C: 'S5 M2' },
      piles: { A: 'S9 W8 K7', B: 'W1 K5', C: 'W2 F3' },
    },
    script: [
      {
        say: 'One low card is a poor hand. Switch: your pile becomes your hand.',
        move: 'A switch',
      },
      { say: 'Your old hand is now your pile.', move: 'wait' },
      { say: 'Much better. Lead your Sun 9.', move: 'A play S9' },
      { say: 'The Suns add up to more than ten…', move: 'B play S3' },
      { say: '…but nobody flipped, so there is nothing to slam.', move: 'C play S5' },
      { say: 'Your 9 wins the trick.', move: 'wait' },
    ],
    moral: 'You may switch before every trick, and you can ask for it while a trick is going on.',
  },
]
