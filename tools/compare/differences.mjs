// The disagreements with Tint that are known. docs/differences.md gives the reason for each.

/**
 * @typedef {object} Outcome
 * @property {string} text A shader or an expression.
 * @property {string} sheen Its first error, or '' if there is none.
 * @property {string} tint The same.
 * @property {string} [mismatch] How the two results differ, if both have one.
 * @property {string} [tolerance] The name of the tolerance that covers the mismatch, if one does.
 */

/**
 * A difference applies when each of its patterns matches.
 * @type {{name: string, text?: RegExp, sheen?: RegExp, tint?: RegExp, mismatch?: RegExp}[]}
 */
const DIFFERENCES = [
  { name: 'exact-remainder', text: /%/, tint: / % .*' cannot be represented as '(f|abstract-f)/ },
  { name: 'exact-remainder', text: /%/, mismatch: /\d[.e].* another value/ },
  { name: 'rounds-to-largest', tint: /65504\.0\b.*' cannot be represented as 'f16'/ },
  { name: 'negative-zero', text: /^bitcast.*-0h/, mismatch: /another value/ },
  { name: 'ldexp-type', text: /^ldexp\([^fh]*i\)+$/, mismatch: /another type, .*abstract-float/ },
  { name: 'ldexp-type', text: /^ldexp/, sheen: /^\S+ does not fit in '[if]32'/ },
  { name: 'negative-bitcast', text: /bitcast ?<[^(]*u/, sheen: /^-\d+ does not fit in 'u32'/ },
  {
    name: 'swizzle-assignment',
    text: /\. ?[xyzwrgba]{2,4}\b/,
    sheen: /^cannot (assign to|..crement) a value/,
  },
  { name: 'leading-zero', text: /\b0\d+[fh]/, sheen: /cannot start with 0/ },
  { name: 'integer-interpolation', tint: /interpolation type must be 'flat' for integral/ },
  {
    name: 'unusable-pointer',
    text: /ptr ?< ?(workgroup|uniform)/,
    sheen: /a runtime-sized array can only be/,
  },
  {
    name: 'single-pass-while',
    text: /while [^\n]*(break;|return)/,
    tint: /uniform control flow[^]*while /,
  },
  {
    name: 'return-from-loop',
    text: /loop \{[^\n]*return/,
    tint: /contents of pointer may become non-uniform/,
  },
  { name: 'tint-limits', tint: /array count \(\d+\) must be less|exceeds maximum allowed/ },
  { name: 'device-limits', tint: /infringes limits/ },
  { name: 'device-limits', sheen: /WebGPU's default max|WebGPU allows only/ },
];

/**
 * The name of the known difference that an outcome shows, if any.
 * @param {Outcome} outcome
 */
export function explain(outcome) {
  const fields = /** @type {const} */ (['text', 'sheen', 'tint', 'mismatch']);
  const known = DIFFERENCES.find((difference) =>
    fields.every((field) => difference[field]?.test(outcome[field] ?? '') ?? true),
  );
  return outcome.tolerance ?? known?.name;
}
