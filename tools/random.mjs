// Seeded choices, so that a run can be repeated.

export class Random {
  /** @param {number} seed */
  constructor(seed) {
    this.state = seed >>> 0;
  }

  /** 32 random bits: a Weyl sequence, hashed. */
  bits() {
    let bits = (this.state = (this.state + 0x9e3779b9) >>> 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  }

  /**
   * A whole number from 0 up to `limit`, which is at most 2^32.
   * @param {number} limit
   */
  below(limit) {
    return Math.floor((this.bits() / 2 ** 32) * limit);
  }

  /** @param {number} times */
  oneIn(times) {
    return this.below(times) === 0;
  }

  /**
   * @template T
   * @param {readonly T[]} items
   */
  pick(items) {
    return items[this.below(items.length)];
  }

  /** @param {string} words With blankspace between them. */
  word(words) {
    return this.pick(words.trim().split(/\s+/));
  }
}
