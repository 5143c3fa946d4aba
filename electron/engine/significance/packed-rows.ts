import type { Statistics } from '../metrics/statistics.ts'

const BASE = 2 ** 17
const LARGEST_DIGIT = BASE / 2 - 1
const LANES = 3
/** The rows that one table of subset sums covers: 16 blocks of 8, which stay in the processor's cache. */
const TILE = 128

/**
 * Sums chosen rows of statistics, which is all that a test does. Three small counts share one double, as signed digits
 * in base 2^17, so that one addition adds three; sums are unpacked before a digit can overflow. Fractions and large
 * counts get a double each. Doubles come in planes of `LANES` a row, and BLEU's nine counts fill one plane.
 */
export class PackedRows {
  readonly width: number
  private readonly digits: number
  private readonly rowsPerUnpacking: number
  private readonly planes: Float64Array[] = []

  constructor({ width, values }: Statistics) {
    let largest = 1
    for (let i = 0; i < values.length; i++) {
      if (Math.abs(values[i]) > largest) largest = Math.abs(values[i])
      if (values[i] !== Math.floor(values[i])) largest = Infinity
    }
    const safeRows = Math.floor(LARGEST_DIGIT / largest)
    this.width = width
    this.digits = safeRows >= 32 ? 3 : 1
    this.rowsPerUnpacking = safeRows >= 32 ? safeRows : 2 ** 29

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
    const { planes, rowsPerUnpacking } = this
    for (let p = 0; p < planes.length; p++) {
      const plane = planes[p]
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
        lanes[0] = first
        lanes[1] = second
        lanes[2] = third
        this.unpack(p, lanes, 0, sums, offset)
      }
    }
  }

  /**
   * Adds many subsets of `rows`, each to a row of `sums`. A subset has a bit for each of `rows`, in whole 32-bit words.
   * The 256 subsets of every eight rows are summed beforehand, so that each byte costs one look-up.
   */
  addSubsets(rows: Int32Array, subsets: Int32Array, sums: Float64Array): void {
    const words = wordsFor(rows.length)
    const count = subsets.length / words
    const tile = Math.min(TILE, this.rowsPerUnpacking & ~31)
    const packed = new Float64Array(count * LANES)
    this.planes.forEach((plane, p) => {
      let pending = 0
      for (let start = 0; start < rows.length; start += tile) {
        const own = rows.subarray(start, start + tile)
        fillTable(plane, own)
        lookUp(subsets, words, start / 32, wordsFor(own.length), packed)
        pending += tile
        if (pending + tile <= this.rowsPerUnpacking && start + tile < rows.length) continue
        for (let subset = 0; subset < count; subset++) this.unpack(p, packed, subset * LANES, sums, subset * this.width)
        packed.fill(0)
        pending = 0
      }
    })
  }

  private unpack(plane: number, packed: Float64Array, at: number, sums: Float64Array, offset: number): void {
    const end = offset + this.width
    let column = offset + plane * LANES * this.digits
    for (let lane = at; lane < at + LANES && column < end; lane++) {
      if (this.digits === 1) {
        sums[column++] += packed[lane]
        continue
      }
      const upper = Math.floor(packed[lane] * (1 / BASE) + 0.5)
      const top = Math.floor(packed[lane] * (1 / BASE / BASE) + 0.5)
      sums[column++] += packed[lane] - upper * BASE
      if (column < end) sums[column++] += upper - top * BASE
      if (column < end) sums[column++] += top
    }
  }
}

export const wordsFor = (bits: number): number => (bits + 31) >> 5

const lanes = new Float64Array(LANES)
/** Entry `256 * block + subset` sums the rows of that block whose bits are set in `subset`. */
const table = new Float64Array((TILE / 8) * 256 * LANES)

function fillTable(plane: Float64Array, rows: Int32Array): void {
  for (let i = 0; i < 32 * wordsFor(rows.length); i++) {
    const block = (i >> 3) * 256 * LANES
    const half = LANES << (i & 7)
    const first = i < rows.length ? plane[rows[i] * LANES] : 0
    const second = i < rows.length ? plane[rows[i] * LANES + 1] : 0
    const third = i < rows.length ? plane[rows[i] * LANES + 2] : 0
    for (let at = block; at < block + half; at += LANES) {
      table[at + half] = table[at] + first
      table[at + half + 1] = table[at + 1] + second
      table[at + half + 2] = table[at + 2] + third
    }
  }
}

function lookUp(subsets: Int32Array, stride: number, firstWord: number, words: number, packed: Float64Array): void {
  const entries = table
  for (let at = 0, start = firstWord; at < packed.length; at += LANES, start += stride) {
    let first = 0
    let second = 0
    let third = 0
    for (let word = 0; word < words; word++) {
      const bits = subsets[start + word]
      const a = ((word << 10) | (bits & 255)) * LANES
      const b = ((word << 10) | 256 | ((bits >>> 8) & 255)) * LANES
      const c = ((word << 10) | 512 | ((bits >>> 16) & 255)) * LANES
      const d = ((word << 10) | 768 | (bits >>> 24)) * LANES
      first += entries[a] + entries[b] + (entries[c] + entries[d])
      second += entries[a + 1] + entries[b + 1] + (entries[c + 1] + entries[d + 1])
      third += entries[a + 2] + entries[b + 2] + (entries[c + 2] + entries[d + 2])
    }
    packed[at] += first
    packed[at + 1] += second
    packed[at + 2] += third
  }
}
