// How far Tint's float result of one operation may be from Sheen's.

/** The gap above 1, the least positive value and the greatest. @type {Record<string, number[]>} */
const FORMATS = {
  f16: [2 ** -10, 2 ** -24, 65504],
  f32: [2 ** -23, 2 ** -149, (2 - 2 ** -23) * 2 ** 127],
  'abstract-float': [2 ** -52, Number.MIN_VALUE, Number.MAX_VALUE],
};

/**
 * For each operation that is a formula of several steps, a bound on its largest term. It is given
 * each operand's largest magnitude.
 * @type {[RegExp, (...operands: number[]) => number][]}
 */
const FORMULAS = [
  [/^(dot|cross)\(|\*/, (a, b) => a * b],
  [/^fma/, (a, b, c) => a * b + c],
  [/^mix/, (a, b, t) => (a + b) * (1 + t)],
  [/^(length|distance)|%/, (a, b = 0) => a + b],
  [/^(normalize|smoothstep)/, () => 1],
  [/^determinant/, (m) => 6 * Math.max(m ** 2, m ** 4)],
  [/^reflect/, (e, n) => e * (1 + 2 * n * n)],
  [/^refract/, (e, n, eta) => eta * e * (1 + n * n) + n * (1 + eta)],
];

/**
 * @param {string} pattern Of the operation.
 * @param {string} type Of its result.
 * @param {{value: any}[]} operands
 * @returns {{name: string, bounds: (lane: number) => [number, number]} | undefined}
 */
export function toleranceOf(pattern, type, operands) {
  const precision = pattern.startsWith('quantizeToF16') ? 'f16' : type;
  const format = FORMATS[precision.match(/f16|f32|abstract-float/)?.[0] ?? ''];
  if (!format) return undefined;
  const [epsilon, least, greatest] = format;
  const sizes = operands.map(({ value }) => Math.max(...[value].flat(2).map(Math.abs)));
  const term = FORMULAS.find(([name]) => name.test(pattern))?.[1](...sizes);
  return {
    name: term === undefined ? 'last-place' : 'rounded-steps',
    bounds(lane) {
      const slack = term === undefined ? 2 * Math.abs(lane) : 16 * Math.max(term, Math.abs(lane));
      const error = slack * epsilon + (term === undefined ? 1 : 16) * least;
      return [Math.max(lane - error, -greatest), Math.min(lane + error, greatest)];
    },
  };
}
