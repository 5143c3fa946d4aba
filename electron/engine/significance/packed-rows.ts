import type { Statistics } from '../metrics/statistics.ts'

const BASE = 2 ** 17
const LANES = 3

/**
 * Sums chosen rows of statistics, which is all that a test does. Three small counts share one double, as signed digits
 * in base 2^17, so that one addition adds three; sums are unpacked before a digit can overflow. Fractions and large
 * counts get a double each. Doubles come in planes of `LANES` a row, and BLEU's nine counts fill one plane.
 */
export class PackedRows {
  private readonly width: number
  private readonly digits: number
  private readonly rowsPerUnpacking: number
  private readonly planes: Float64Array[] = []

  constructor({ width, values }: Statistics) {
    let largest = 1
    for (let i = 0; i < values.length; i++) {
      largest = Number.isInteger(values[i]) ? Math.max(largest, Math.abs(values[i])) : Infinity
    }
    const safeRows = Math.floor((BASE / 2 - 1) / largest)
    this.width = width
    this.digits = safeRows >= 8 ? 3 : 1
    this.rowsPerUnpacking = safeRows >= 8 ? safeRows : 2 ** 29

    const rows = values.length / width
    for (let column = 0; column < width; column++) {
      const lane = Math.floor(column / this.digits)
      const plane = (this.planes[Math.floor(lane / LANES)] ??= new Float64Array(rows * LANES))
      const scale = BASE ** (column % this.digits)
      for (let row = 0; row < rows; row++) plane[row * LANES + (lane % LANES)] += scale * values[row * width + column]
    }
  }

  /** Adds the rows `rows[from]` to `rows[to - 1]` to the sums at `offset`. */
  add(rows: Int32Array, from: number, to: number, sums: Float64Array, offset: number): void {
    const { digits, planes, rowsPerUnpacking } = this
    const limit = offset + this.width
    for (let p = 0; p < planes.length; p++) {
      const plane = planes[p]
      const column = offset + p * LANES * digits
      for (let start = from; start < to; start += rowsPerUnpacking) {
        const end = Math.min(to, start + rowsPerUnpacking)
        let first = 0
        let second = 0
        let third = 0
        for (let i = start; i < end; i++) {
          const at = rows[i] * LANES
          first += plane[at]
          second += plane[at + 1]
          third += plane[at + 2]
        }
        unpack(first, sums, column, Math.min(limit, column + digits))
        unpack(second, sums, column + digits, Math.min(limit, column + 2 * digits))
        unpack(third, sums, column + 2 * digits, Math.min(limit, column + 3 * digits))
      }
    }
  }
}

function unpack(packed: number, sums: Float64Array, from: number, to: number): void {
  for (let column = from; column < to; column++) {
    const rest = column === to - 1 ? 0 : Math.floor(packed / BASE + 0.5)
    sums[column] += packed - rest * BASE
    packed = rest
  }
}
