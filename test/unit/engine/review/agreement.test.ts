import { expect, test } from 'vitest'
import { cohensKappa, measureAgreement, wilsonInterval } from '#engine/review/agreement.ts'

const pairsOf = (matrix) => matrix.flatMap((row, r) => row.flatMap((count, c) => Array(count).fill([`${r}`, `${c}`])))

test('kappa of a worked example: 70% agreement where chance gives 50%', () => {
  expect(
    cohensKappa(
      pairsOf([
        [20, 5],
        [10, 15],
      ]),
    ),
  ).toBeCloseTo(0.4, 12)
  expect(cohensKappa(pairsOf([[9]]))).toBeNull()
})

test("Wilson's interval is SciPy's", () => {
  expect(wilsonInterval(111, 120)).toEqual([0.8635908, 0.9600429].map((bound) => expect.closeTo(bound, 6)))
})

test("kappa's interval is close to the large-sample one", () => {
  // Fleiss's approximation gives a standard error of sqrt(0.7 × 0.3 / 500) / 0.5 = 0.041.
  const { kappaInterval } = measureAgreement(
    pairsOf([
      [200, 50],
      [100, 150],
    ]),
  )
  expect(kappaInterval).toEqual([0.32, 0.48].map((bound) => expect.closeTo(bound, 1.7)))
})
