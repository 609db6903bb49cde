// Asks the two compilers.
import { spawnSync } from 'node:child_process';
import { env, execPath } from 'node:process';
import { fileURLToPath } from 'node:url';
import { askSheen } from '../batch.mjs';

/** @typedef {{source: string, entry?: string}} Shader */

const TINT = fileURLToPath(new URL('../tint_batch.mjs', import.meta.url));

/**
 * A reply's first error, or '' if it has none.
 * @param {{diagnostics: {severity: string, message: string}[]}} reply
 */
export const errorOf = (reply) =>
  reply.diagnostics.find(({ severity }) => severity === 'error')?.message ?? '';

/** @param {object[]} requests */
export const sheenReplies = (requests) => askSheen(env.SHEEN ?? 'sheen', requests);

/** @param {Shader[]} shaders */
export const sheenErrors = (shaders) =>
  sheenReplies(shaders.map((shader) => ({ op: 'check', ...shader }))).map(errorOf);

/**
 * Each shader's first error, or '' if it has none. Tint may die, which counts as an error.
 * @param {Shader[]} shaders
 * @returns {string[]}
 */
export function tintErrors(shaders) {
  if (shaders.length === 0) return [];
  const input = shaders.map((shader) => `${JSON.stringify({ op: 'check', ...shader })}\n`).join('');
  const { output } = spawnSync(execPath, [TINT], {
    input,
    stdio: ['pipe', 'ignore', 'ignore', 'pipe'],
    maxBuffer: 2 ** 29,
  });
  const lines = String(output[3]).split('\n').slice(0, -1);
  const errors = lines.map((line) =>
    errorOf(JSON.parse(line)).replace(/^An error occurred.*\n/, ''),
  );
  if (errors.length === 0 && shaders.length === 1) return ['Tint crashed'];
  // After a crash, the first shader without a reply is tried alone.
  const rest = shaders.slice(errors.length);
  return [...errors, ...tintErrors(rest.slice(0, 1)), ...tintErrors(rest.slice(1))];
}
