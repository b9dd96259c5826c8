import type { Lesson } from '../contract'

export const lessons: readonly Lesson[] = [
  {
    title: 'Low cards rule',
    position: {
      options: { tax: 'none' },
      hands: { A: '3 3 11 11 12', B: '8 8 10', C: '7 9 12', D: '6 6 10' },
    },
    script: [
      {
        say: 'The aim is to get rid of your cards first. Have a look, then press Ready.',
        move: 'A ready',
      },
      { say: 'Everybody looks at their cards.', move: 'wait' },
      { say: 'You lead. Play any cards of one number: try both 11s.', move: 'A play 11 11' },
      { say: 'To beat a pair takes a pair with a lower number.', move: 'B play 8 8' },
      { say: 'Anyone who cannot, or would rather not, passes.', move: 'C pass' },
      { say: 'Two 6s beat two 8s.', move: 'D play 6 6' },
      { say: 'Your 3s are lower still. Play them.', move: 'A play 3 3' },
      { say: 'Can anybody beat two 3s?', move: 'B pass' },
      { say: 'Can anybody beat two 3s?', move: 'C pass' },
      { say: 'Can anybody beat two 3s?', move: 'D pass' },
      {
        say: 'Everyone passed, so you lead again. Play your 12 and you are out!',
        move: 'A play 12',
      },
    ],
    moral: 'Win the lead with low cards, and use it to get rid of high ones.',
  },
  {
    title: 'Passing and Jesters',
    position: {
      options: { tax: 'none' },
      hands: { A: '4 J 12 12', B: '10 10 11', C: '7 7 9', D: '5 8 11' },
    },
    script: [
      {
        say: 'This time you hold a Jester. Alone it is the worst card: it counts 13. Press Ready.',
        move: 'A ready',
      },
      { say: 'Everybody looks at their cards.', move: 'wait' },
      { say: 'Lead your worst cards, both 12s.', move: 'A play 12 12' },
      { say: 'Two 10s beat two 12s.', move: 'B play 10 10' },
      { say: 'Two 7s beat two 10s.', move: 'C play 7 7' },
      {
        say: 'Passing is always allowed, and you may play when your turn comes again.',
        move: 'D pass',
      },
      {
        say: 'Beside other cards a Jester copies them. Play your 4 with the Jester.',
        move: 'A play 4 J',
      },
    ],
    moral: 'The first out is the next Greater Dalmuti, and the last is the Greater Peon.',
  },
  {
    title: 'Life is not fair',
    position: { hands: { A: '5 5 9 12', B: '4 8 8 11', C: '3 7 10 10', D: '1 2 11 12' } },
    script: [
      {
        say: 'You are the Greater Dalmuti. Look at your cards, then press Ready.',
        move: 'A ready',
      },
      { say: 'Before play begins, the two Peons pay tax.', move: 'wait' },
      {
        say: 'The Greater Peon paid you their best two cards. Give back your 9 and 12.',
        move: 'A give 9 12',
      },
      {
        say: 'The Lesser Dalmuti and the Lesser Peon trade one card the same way.',
        move: 'B give 11',
      },
    ],
    moral: 'The rich get the best cards, and the Greater Dalmuti leads as well.',
  },
  {
    title: 'Revolution!',
    position: { hands: { A: '6 9 9 J J', B: '4 8 8 11 12', C: '3 7 10 10 12', D: '1 2 11 12 12' } },
    script: [
      {
        say: 'Whoever is dealt both Jesters may show them, and no tax is paid. Try it.',
        move: 'A revolt',
      },
    ],
    moral:
      'A Dalmuti would rather keep quiet. But if the Greater Peon revolts, every rank turns upside down!',
  },
]
