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

/** Numbers the words of texts without cutting them out: `slots` is an open-addressed table of word id + 1. */
export class WordIds {
  private readonly words: string[] = []
  private slots = new Int32Array(1 << 12)

  of(text: string, start: number, end: number): number {
    const slot = this.slotOf(text, start, end)
    if (this.slots[slot] > 0) return this.slots[slot] - 1
    this.slots[slot] = this.words.push(text.slice(start, end))
    if (2 * this.words.length > this.slots.length) {
      this.slots = new Int32Array(4 * this.slots.length)
      this.words.forEach((word, id) => (this.slots[this.slotOf(word, 0, word.length)] = id + 1))
    }
    return this.words.length - 1
  }

  word(id: number): string {
    return this.words[id]
  }

  private slotOf(text: string, start: number, end: number): number {
    const { slots, words } = this
    const mask = slots.length - 1
    let hash = 0
    for (let i = start; i < end; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x9e3779b1)
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      if (slots[slot] === 0) return slot
      const word = words[slots[slot] - 1]
      if (word.length !== end - start) continue
      let same = 0
      while (same < word.length && word.charCodeAt(same) === text.charCodeAt(start + same)) same++
      if (same === word.length) return slot
    }
  }
}
