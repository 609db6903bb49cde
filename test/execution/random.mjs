/** A seeded source of choices, the same on every machine. */
export class Random {
  /** @param {number} seed */
  constructor(seed) {
    this.state = Math.imul(seed, 0x2c1b3c6d);
  }

  /** A 32-bit word: a counter, with its bits mixed. */
  word() {
    let bits = (this.state = (this.state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  }

  /** @param {number} count */
  below(count) {
    return this.word() % count;
  }

  /** @param {number} percent */
  chance(percent) {
    return this.below(100) < percent;
  }

  /**
   * @template T
   * @param {readonly T[]} items
   */
  pick(items) {
    return items[this.below(items.length)];
  }

  /** A word that is usually small or near a power of two, where comparisons and wrapping turn. */
  edgyWord() {
    if (this.chance(55)) return this.below(9);
    if (this.chance(25)) return -this.below(9) >>> 0;
    if (this.chance(20)) return this.word();
    return (2 ** this.pick([4, 5, 8, 16, 30, 31, 31, 32]) + this.below(4) - 2) >>> 0;
  }
}
