// WGSL assertions that Tint's value, `v`, equals Sheen's or is near it.

/** @typedef {{ok: boolean, type: string, value: any, wgsl: string, diagnostics: any[]}} Reply */

/**
 * The gap above 1, the least positive value and the greatest.
 * @type {Record<string, number[]>}
 */
const FORMATS = {
  f16: [2 ** -10, 2 ** -24, 65504],
  f32: [2 ** -23, 2 ** -149, (2 - 2 ** -23) * 2 ** 127],
  'abstract-float': [2 ** -52, Number.MIN_VALUE, Number.MAX_VALUE],
};

/**
 * For each operation that is a formula of several steps, the size of its largest term. It is given
 * each operand's largest magnitude.
 * @type {[RegExp, (...operands: number[]) => number][]}
 */
const FORMULAS = [
  [/^(dot|cross)\(|\*/, (a, b = 1) => a * b],
  [/^fma/, (a, b, c) => a * b + c],
  [/^mix/, (a, b, t) => (a + b) * (1 + t)],
  [/^(length|distance)|%/, (a, b = 0) => a + b],
  [/^(normalize|smoothstep)/, () => 1],
  [/^determinant/, (m) => 6 * Math.max(m ** 2, m ** 4)],
  [/^reflect/, (e, n) => e * (1 + 2 * n * n)],
  [/^refract/, (e, n, eta) => eta * e * (1 + n * n) + n * (1 + eta)],
];

/**
 * Each scalar of a value, with the indices that select it.
 * @param {any} value
 * @returns {[string, number][]}
 */
const lanesOf = (value, path = '') =>
  Array.isArray(value) ? value.flatMap((v, i) => lanesOf(v, `${path}[${i}]`)) : [[path, value]];

/**
 * A value with every digit written out, since Tint truncates an f16 literal.
 * @param {Reply} reply
 */
export function spell({ type, value, wgsl }) {
  if (!type.includes('f16')) return wgsl;
  const lanes = lanesOf(value).map(([, lane]) => (Object.is(lane, -0) ? '-0h' : `${lane}h`));
  return `${type}(${lanes.join(', ')})`;
}

/** @param {string[]} conditions */
const assertAll = (conditions) => conditions.map((text) => `const_assert ${text};`).join(' ');

/** @param {Reply} reply */
export const assertEqual = (reply) =>
  `const w = ${spell(reply)}; ${assertAll(lanesOf(reply.value).map(([i]) => `v${i} == w${i}`))}`;

/**
 * Each field of a packed word is at most one away.
 * @param {number} word
 * @param {number} bits In a field.
 */
function assertFieldsNear(word, bits) {
  const offsets = Array.from({ length: 32 / bits }, (_, index) => index * bits);
  /** @param {number} offset */
  const gap = (offset) =>
    `i32(extractBits(v, ${offset}, ${bits}) - extractBits(${word}u, ${offset}, ${bits}))`;
  return assertAll(offsets.map((offset) => `abs(${gap(offset)}) <= 1`));
}

/**
 * What rounding alone can explain of one operation, if anything, and the name of that difference.
 * @param {string} pattern Of the operation.
 * @param {Reply} result
 * @param {Reply[]} operands
 */
export function assertNear(pattern, result, operands) {
  const bits = pattern.match(/^pack\dx(8|16)/)?.[1];
  if (bits) return { name: 'last-place', text: assertFieldsNear(result.value, Number(bits)) };
  const type = pattern.startsWith('quantizeToF16') ? 'f16' : result.type;
  const format = FORMATS[type.match(/f16|f32|abstract-float/)?.[0] ?? ''];
  if (!format) return undefined;

  const [epsilon, least, greatest] = format;
  const sizes = operands.map(({ value }) => Math.max(...[value].flat(2).map(Math.abs)));
  const term = FORMULAS.find(([name]) => name.test(pattern))?.[1](...sizes);
  const [name, places] = term === undefined ? ['last-place', 2] : ['rounded-steps', 16];
  const conditions = lanesOf(result.value).map(([i, lane]) => {
    const error = places * (Math.max(term ?? 0, Math.abs(lane)) * epsilon + least);
    const [low, high] = [Math.max(lane - error, -greatest), Math.min(lane + error, greatest)];
    return `v${i} >= ${low.toExponential()} && v${i} <= ${high.toExponential()}`;
  });
  return { name, text: assertAll(conditions) };
}
