import { expect, test } from './support/parlour'

/** With `--optimize-for-size`, about one round in fifty freezes the window. */
const ROUNDS = 60

/** Gives V8's background compilers a queue of work, and then lays out text in unknown fonts. */
function compileAndLookUpFonts(round: number) {
  const functions = (count: number, lines: number) =>
    Array.from({ length: count }, (_, index) => {
      const body = 'sum = (sum + math.abs(sum)) | 0;'.repeat(lines)
      return new Function('math', `let sum = ${round * 1000 + index}; ${body} return sum`)
    })
  const callEach = (all, times: number) => {
    for (let call = 0; call < times; call++) for (const one of all) one(Math)
  }
  const [warm, hot] = [functions(60, 300), functions(40, 150)]
  // Each falls just short of being compiled, and then they all get there together.
  callEach(hot, 380)
  callEach(warm, 1)
  callEach(hot, 150)
  callEach(warm, 20)

  const heading = document.querySelector('h1')
  for (let font = 0; font < 40; font++) {
    heading.style.fontFamily = `font-${round}-${font}`
    heading.getBoundingClientRect()
  }
}

test('a window does not freeze when it needs a font while its script is being compiled', async ({
  launch,
}) => {
  const parlour = await launch()
  for (let round = 0; round < ROUNDS; round++) {
    await parlour.tv.evaluate(compileAndLookUpFonts, round)
  }
  await parlour.click('+ Player')
  await expect(parlour.seat('Fox')).toBeVisible()
})
