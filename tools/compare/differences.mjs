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
  { name: 'ldexp-type', text: /^ldexp\([^fh]*i\)+$/, mismatch: /another type, .*abstract-float/ },
  { name: 'bitcast-negative', text: /bitcast ?<[^(]*u32/, sheen: /^-\d+ does not fit in 'u32'/ },
  { name: 'exact-remainder', text: /%/, tint: / % .* cannot be represented as '(f|abstract-f)/ },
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
