// What the worker does for the page. Each answer is small, so that showing it is quick.
import { drawLayouts } from './layout.mjs';

/** @typedef {import('sheen').Sheen} Sheen */
/** @typedef {{source: string, overrides: Record<string, number | boolean>}} Shader */
/** @typedef {ReturnType<typeof jobs.check>['problems'][number]} Problem */

const MOST_ITEMS = 100;
const LONGEST_TEXT = 2000;
const LONGEST_FOLDED = 1 << 20;

/** @param {string} text */
const shorten = (text, longest = LONGEST_TEXT) =>
  text.length > longest ? `${text.slice(0, longest)}…` : text;

/** @param {import('sheen').Diagnostic[]} diagnostics */
const lastError = (diagnostics) =>
  shorten(diagnostics.filter(({ severity }) => severity === 'error').at(-1)?.message ?? '');

/**
 * Writes a value with the fewest digits that tell an `f32` from its neighbours.
 * @param {import('sheen').Value} value
 * @param {boolean} isAbstract
 * @returns {string}
 */
function valueText(value, isAbstract) {
  if (typeof value === 'object') {
    const parts = Object.entries(value)
      .slice(0, MOST_ITEMS + 1)
      .map(([key, part], i) => {
        if (i === MOST_ITEMS) return '…';
        return `${Array.isArray(value) ? '' : `${key}: `}${valueText(part, isAbstract)}`;
      });
    return shorten(`(${parts.join(', ')})`);
  }
  if (typeof value !== 'number' || isAbstract || Number.isInteger(value)) return `${value}`;
  const spellings = Array.from({ length: 9 }, (_, i) => Number(value.toPrecision(i + 1)));
  return `${spellings.find((spelling) => Math.fround(spelling) === value) ?? value}`;
}

export const jobs = {
  /**
   * Null if the shader has errors.
   * @param {Sheen} sheen
   * @param {{source: string}} request
   */
  reflect(sheen, request) {
    const reply = sheen.reflect(request);
    if (!reply.ok) return null;
    const overrides = reply.overrides.slice(0, MOST_ITEMS).map((item) => ({
      // The key of the override in WebGPU's `constants`.
      key: `${item.id ?? item.name}`,
      name: item.name,
      type: item.type,
      byDefault: item.default === null ? 'no default' : valueText(item.default, false),
    }));
    return { overrides, layouts: drawLayouts(reply.structs) };
  },

  /**
   * @param {Sheen} sheen
   * @param {Shader} shader
   */
  check(sheen, shader) {
    const { ok, diagnostics } = sheen.check(shader);
    const bytes = new TextEncoder().encode(shader.source);
    const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
    // Sheen counts bytes, and the editor code units.
    const rangeOf = (/** @type {import('sheen').Place} */ { file, offset, length }) => {
      if (file !== '<source>') return { from: 0, to: 0 };
      const from = decoder.decode(bytes.subarray(0, offset)).length;
      return { from, to: from + decoder.decode(bytes.subarray(offset, offset + length)).length };
    };
    const problems = diagnostics.slice(0, MOST_ITEMS).map((diagnostic) => ({
      ...rangeOf(diagnostic),
      severity: diagnostic.severity,
      place: `${diagnostic.line}:${diagnostic.column}`,
      message: shorten(diagnostic.message),
      notes: diagnostic.notes.map(({ message }) => shorten(message)).slice(0, 10),
      fixes: diagnostic.fixes.map(({ message, edits }) => ({
        message,
        changes: edits.map((edit) => ({ ...rangeOf(edit), insert: edit.text })),
      })),
    }));
    const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
    return { ok, problems, errors, warnings: diagnostics.length - errors };
  },

  /**
   * @param {Sheen} sheen
   * @param {Shader & {expression: string}} request
   */
  evaluate(sheen, request) {
    const { wgsl, value, type, diagnostics } = sheen.eval(request);
    if (value === undefined) return { text: lastError(diagnostics) };
    return { text: shorten(wgsl ?? valueText(value, false)), type };
  },

  /**
   * @param {Sheen} sheen
   * @param {Shader & {at: import('sheen').Position}} request
   */
  describe(sheen, request) {
    const found = sheen.describe(request);
    if (!found?.type) return null;
    const { type, value, range } = found;
    const known = value == null ? range : `= ${valueText(value, type.includes('abstract'))}`;
    return { subject: shorten(found.expression ?? found.declaration ?? ''), type, known };
  },

  /**
   * @param {Sheen} sheen
   * @param {Shader & {minify: boolean}} request
   */
  fold(sheen, request) {
    const { source, diagnostics } = sheen.fold(request);
    if (source === undefined) return { error: lastError(diagnostics) };
    return {
      text: shorten(source, LONGEST_FOLDED),
      bytes: new TextEncoder().encode(source).length,
    };
  },
};
