// The disagreements with Tint that are known. docs/differences.md gives the reason for each.
import { tintErrors } from './peers.mjs';

/**
 * @typedef {object} Outcome
 * @property {string} text A shader or an expression.
 * @property {string} sheen Its first error, or '' if there is none.
 * @property {string} tint The same.
 * @property {string} [mismatch] How the two results differ, if both have one.
 * @property {string} [tolerance] The name of the rounding that covers the mismatch, if one does.
 */

/**
 * A difference applies when each of its patterns matches and, if it has a `cure`, Tint accepts the
 * text with that in place of what `text` matched.
 * @type {[string, {text?: RegExp, sheen?: RegExp, tint?: RegExp, mismatch?: RegExp, cure?: string}][]}
 */
const DIFFERENCES = [
  ['rounds-to-largest', { tint: /65504\.0\b.*' cannot be represented as 'f16'/ }],
  ['determinant-steps', { text: /^determinant\(mat[34]/, tint: /cannot be represented/ }],
  ['determinant-steps', { text: /^determinant\(mat[34]/, sheen: /overflows/ }],
  ['negative-zero', { text: /^(bitcast|pack2x16f|atan2).*-0(h|\.0f?)\b/, mismatch: /value/ }],
  ['ldexp-type', { text: /ldexp/, sheen: /^-?\d+ does not fit in 'i32'/ }],
  ['ldexp-exponent', { text: /^ldexp.*-9223372036854775807/, mismatch: /value/ }],
  ['skipped-operand', { text: /&&|\|\|/, tint: /no matching .*abstract/ }],
  ['skipped-name', { text: /&&|\|\|/, sheen: /must be a const-expression/ }],
  ['leading-zero', { text: /\b0\d+[fh]/, sheen: /cannot start with 0/ }],
  ['wrapped-count', { sheen: /must have type 'ptr<.*[<\s]\(\w+\)>/ }],
  ['integer-interpolation', { tint: /interpolation type must be 'flat' for integral/ }],
  ['unusable-pointer', { text: /ptr ?< ?workgroup/, sheen: /^'workgroup' .* runtime-sized array/ }],
  ['single-pass-while', { text: /while (.*?) \{/g, cure: 'loop { if !($1) { break; }' }],
  ['nested-return', { text: /(loop \{|\{ var)(?=((?!break).)*return)/g, cure: '*p=0; *q=0; $&' }],
  ['stale-pointer', { text: /(inner|leaf)\([^;{]*\1\(/, sheen: /uniform/ }],
  ['tint-limits', { tint: /array count \(\d+\) must be less|exceeds maximum allowed/ }],
];

/**
 * @param {(typeof DIFFERENCES)[number][1]} difference
 * @param {Outcome} outcome
 */
function applies({ cure, ...patterns }, outcome) {
  const fields = /** @type {const} */ (['text', 'sheen', 'tint', 'mismatch']);
  if (fields.some((field) => (outcome[field] ?? '').search(patterns[field] ?? '') < 0))
    return false;
  if (!cure) return true;
  const source = outcome.text.replace(patterns.text ?? '', cure);
  return /uniform/.test(outcome.tint) && !tintErrors([{ source }])[0];
}

/**
 * The name of the known difference that an outcome shows, if any.
 * @param {Outcome} outcome
 */
export const explain = (outcome) =>
  outcome.tolerance ?? DIFFERENCES.find(([, difference]) => applies(difference, outcome))?.[0];
