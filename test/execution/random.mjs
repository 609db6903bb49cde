// The choices that make a shader. A change here changes the seed that docs/testing.md names.
import { Random } from '../../tools/random.mjs';

export class ShaderRandom extends Random {
  /** @param {number} seed Is scrambled, since each shader's is one more than the last. */
  constructor(seed) {
    super(Math.imul(seed, 0x2c1b3c6d));
  }

  /** @param {number} limit */
  below(limit) {
    return this.bits() % limit;
  }

  /** @param {number} percent */
  chance(percent) {
    return this.below(100) < percent;
  }

  /** A word that is usually small or near a power of two, where comparisons and wrapping turn. */
  edgyWord() {
    if (this.chance(55)) return this.below(9);
    if (this.chance(25)) return -this.below(9) >>> 0;
    if (this.chance(20)) return this.bits();
    return (2 ** this.pick([4, 5, 8, 16, 30, 31, 31, 32]) + this.below(4) - 2) >>> 0;
  }
}
