/** The first `length` of `ids`, none of them negative. */
export interface Run {
  ids: Int32Array
  length: number
}

/** A reusable run of integers: the characters or the words of one segment. */
export class Symbols {
  ids = new Int32Array(256)
  length = 0

  /** Empties the run, and makes room for `capacity` symbols. */
  reset(capacity: number): void {
    if (capacity > this.ids.length) this.ids = new Int32Array(2 * capacity)
    this.length = 0
  }

  push(id: number): void {
    this.ids[this.length++] = id
  }
}

let codes = new Uint16Array(0)
let bytes = Buffer.from(codes.buffer)

/** A text's UTF-16 code units, valid until the next call: an array is read several times faster than a string. */
export function codesOf(text: string): Uint16Array {
  if (text.length > codes.length) {
    codes = new Uint16Array(2 * text.length)
    bytes = Buffer.from(codes.buffer)
  }
  bytes.write(text, 'utf16le')
  return codes
}

/** Numbers words without making strings of them: word `id` is `letters[starts[id]]` up to `letters[starts[id + 1]]`. */
export class WordIds {
  private letters = new Uint16Array(1 << 14)
  private readonly starts = [0]
  /** An open-addressed table of id + 1. */
  private slots = new Int32Array(1 << 12)

  of(codes: Uint16Array, start: number, end: number): number {
    const slot = this.slotOf(codes, start, end)
    return this.slots[slot] > 0 ? this.slots[slot] - 1 : this.add(codes.subarray(start, end), slot)
  }

  word(id: number): string {
    return String.fromCharCode(...this.letters.subarray(this.starts[id], this.starts[id + 1]))
  }

  private add(word: Uint16Array, slot: number): number {
    const { starts } = this
    const id = starts.length - 1
    starts.push(starts[id] + word.length)
    if (starts[id + 1] > this.letters.length) {
      const larger = new Uint16Array(2 * starts[id + 1])
      larger.set(this.letters)
      this.letters = larger
    }
    this.letters.set(word, starts[id])
    this.slots[slot] = id + 1
    if (2 * id > this.slots.length) {
      this.slots = new Int32Array(4 * this.slots.length)
      for (let old = 0; old <= id; old++) this.slots[this.slotOf(this.letters, starts[old], starts[old + 1])] = old + 1
    }
    return id
  }

  private slotOf(codes: Uint16Array, start: number, end: number): number {
    const { slots, starts, letters } = this
    const mask = slots.length - 1
    let hash = 0
    for (let i = start; i < end; i++) hash = Math.imul(hash ^ codes[i], 0x9e3779b1)
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      if (slots[slot] === 0) return slot
      const first = starts[slots[slot] - 1]
      let differs = starts[slots[slot]] - first - (end - start)
      if (differs === 0) for (let i = start; i < end; i++) differs |= letters[first + i - start] ^ codes[i]
      if (differs === 0) return slot
    }
  }
}
