// Makes random expressions from the patterns and the names in scope.
import { COMPARISONS, FLOAT_COMPARISONS, INDICES, PARTS, PATTERNS, POKES } from './patterns.mjs';

/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {string} type
 * @property {'early' | 'value' | 'memory'} kind `early` is a const or an override.
 * @property {string} [text] How to use it, if not by its name.
 * @property {string} [space] Of memory outside the function address space.
 */
/**
 * @typedef {object} Callee
 * @property {string} name
 * @property {string} [result]
 * @property {string[]} parameters
 * @property {string} [pointee] If there is one, a pointer to it comes before the parameters.
 * @property {string} [space] Of that pointer.
 */

/** @type {Record<string, string>} */
const TYPED = {
  $i: 'i32',
  $u: 'u32',
  $f: 'f32',
  $q: 'bool',
  $V: 'vec2<i32>',
  $W: 'vec3<u32>',
  $F: 'vec2<f32>',
  $S: 'Pair',
  $A: 'array<u32, 4>',
};
const FLOATS = [-3.4028234663852886e38, -2.5, -1, 0, 0, 0.25, 1, 1, 7, 3.4028234663852886e38];
const DIVISORS = [1, 2, 2, 3, 4, 4, 5, 6, 8, 12, 16, 256, 65536];
const MASKS = [1, 1, 3, 3, 6, 7, 15, 240, 255, 0xffff, 0x7fffffff, 0x80000000, -4, -1];

export class Expressions {
  /** @param {import('./random.mjs').ShaderRandom} random */
  constructor(random) {
    this.random = random;
    /** The innermost is last. @type {Variable[]} */
    this.scope = [];
    /** @type {Callee[]} */
    this.callees = [];
    /** A driver inlines every call, so few are made. */
    this.callsLeft = 0;
    this.lastNumber = 0;
    /** The last variable that was compared or stored to. */
    this.focus = { type: 'i32', text: 'x' };
  }

  visible() {
    return [...new Map(this.scope.map((variable) => [variable.name, variable])).values()];
  }

  /**
   * A variable of a type, or a part of one. The focus is likeliest, so that facts meet their uses.
   * @param {string} type
   * @param {(variable: Variable) => unknown} [suits]
   * @param {boolean} [needsAddress] Which a vector's components lack.
   */
  variable(type, suits = () => true, needsAddress = false) {
    const parts = PARTS.filter(
      ([whole, part]) => part === type && !(needsAddress && whole.startsWith('vec')),
    );
    const paths = this.visible()
      .filter(suits)
      .flatMap(({ name, text = name, type: own }) => [
        ...parts.filter(([whole]) => whole === own).map(([, , path]) => text + path),
        ...(own === type ? [text] : []),
      ]);
    if (paths.length === 0) return undefined;
    if (paths.includes(this.focus.text) && this.random.chance(55)) return this.focus.text;
    const path = this.random.pick(this.random.chance(50) ? paths.slice(-2) : paths);
    // An index may be an element in its turn, but not for ever.
    return this.fill(this.random.chance(50) ? path : path.replace('$x', '2u'), type, 0);
  }

  /**
   * @param {string} type
   * @param {number} depth
   * @returns {string}
   */
  make(type, depth) {
    const { random } = this;
    if (depth <= 0) return (random.chance(85) && this.variable(type)) || this.literal(type);
    const callees = this.callees.filter(({ result }) => result === type);
    const call = callees.length > 0 && random.chance(30) && this.call(random.pick(callees));
    if (call) return call;
    const poked = type === 'i32' && random.chance(15) && this.pointable('vec2<i32>');
    if (poked) return random.pick(POKES).replaceAll('$a', poked);
    if (type === 'bool' && random.chance(70)) {
      return random.chance(90)
        ? this.fill(random.pick(COMPARISONS), random.pick(['i32', 'u32']), depth - 1)
        : this.fill(random.pick(FLOAT_COMPARISONS), 'f32', depth - 1);
    }
    return this.fill(random.pick(PATTERNS[type]), type, depth - 1);
  }

  /** @param {Callee} callee */
  call({ name, parameters, pointee, space }) {
    if (this.callsLeft-- <= 0) return undefined;
    const texts = parameters.map((type) =>
      this.random.chance(50) ? this.literal(type) : this.make(type, this.random.below(2)),
    );
    if (!pointee) return `${name}(${texts.join(', ')})`;
    const place = this.pointable(pointee, space);
    if (place) this.focus = { type: pointee, text: place };
    return place && `${name}(${[`&${place}`, ...texts].join(', ')})`;
  }

  /**
   * Memory whose address can be taken.
   * @param {string} type
   * @param {string} [space]
   */
  pointable(type, space) {
    return this.variable(type, (it) => it.kind === 'memory' && it.space === space, true);
  }

  /**
   * Replaces a pattern's placeholders, which patterns.mjs explains.
   * @param {string} pattern
   * @param {string} type
   * @param {number} depth Of the operands, at most.
   * @returns {string}
   */
  fill(pattern, type, depth) {
    const [low, high] = [this.number(type), this.number(type)].sort((a, b) => a - b);
    const texts = new Map();
    return pattern.replace(/\$\w/g, (key) => {
      if (key === '$l' || key === '$h') return this.operand(type, key === '$l' ? low : high);
      if (!texts.has(key)) texts.set(key, this.placeholder(key, type, depth));
      return texts.get(key);
    });
  }

  /**
   * @param {string} key
   * @param {string} type
   * @param {number} depth
   */
  placeholder(key, type, depth) {
    const { random } = this;
    const is = (/** @type {string} */ letters) => letters.includes(key[1]);
    if (is('vw')) {
      const text = this.variable(type) ?? this.literal(type);
      if (is('v')) this.focus = { type, text };
      return text;
    }
    if (is('rn')) return this.late(is('r') ? type : 'u32', depth);
    if (is('k')) return this.literal(type);
    if (is('j')) return this.operand(type);
    if (is('de')) {
      const sign = type.includes('i32') && random.chance(15) ? -2 : 1;
      return this.operand(type, sign * random.pick(DIVISORS));
    }
    if (is('p')) return this.operand(type, 2 ** (1 + random.below(4)));
    if (is('m')) return this.operand(type, random.pick(MASKS));
    if (is('st')) return `${random.pick([0, 1, 1, 2, 2, 3, 4, 8, 16, 24, 30, 31])}u`;
    if (is('x')) return this.fill(random.pick(INDICES), 'u32', 0);
    if (is('CD')) return random.pick(['<', '<=', '>', '>=', '==', '!=']);
    if (is('OP')) return random.pick([...'++--*&|^']);
    if (is('MN')) return random.pick(['min', 'max']);
    return this.make(TYPED[key] ?? type, random.chance(60) ? depth : 0);
  }

  /**
   * Never a const-expression or an override-expression, so it can be a zero divisor or a long shift.
   * @param {string} type
   * @param {number} depth
   */
  late(type, depth) {
    const variable = this.random.chance(70) && this.variable(type, ({ kind }) => kind !== 'early');
    return variable || `same_${type.replace(/\W/g, '')}(${this.make(type, depth)})`;
  }

  /**
   * A literal that may be abstract, for a place where another operand gives it its type.
   * @param {string} type
   * @param {number} [number]
   */
  operand(type, number) {
    const text = this.literal(type, number);
    return this.random.chance(50) ? text.replace(/^(\d+)[iu]$/, '$1') : text;
  }

  /** @param {string} type */
  number(type) {
    const { random } = this;
    if (type.includes('f32')) return random.pick(FLOATS);
    // A bound that is off by one shows only beside a neighbouring number.
    this.lastNumber = random.chance(35) ? this.lastNumber + random.below(3) - 1 : random.edgyWord();
    return type.includes('i32') ? this.lastNumber | 0 : this.lastNumber >>> 0;
  }

  /**
   * @param {string} type
   * @param {number} [number]
   * @returns {string}
   */
  literal(type, number) {
    const value = number ?? this.number(type);
    if (type === 'bool') return String(value % 2 === 1);
    if (type === 'u32') return `${value >>> 0}u`;
    if (type === 'f32') return value < 0 ? `(${value}f)` : `${value}f`;
    if (type === 'i32') return (value | 0) < 0 ? `i32(${value | 0})` : `${value}i`;
    if (type === 'Pair') return `Pair(${this.literal('i32')}, ${this.literal('u32')})`;
    if (type === 'Box') return `Box(${this.literal('Pair')}, array(1, 2, 3, 4), true)`;
    const count = Number(type.match(/\b\d\b|(?<=vec)\d/));
    const lane = () => this.literal(String(type.match(/[iuf]32/)), number);
    return `${type}(${Array.from({ length: count }, lane).join(', ')})`;
  }
}
