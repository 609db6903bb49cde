// Runs jobs from Sheen's SPIR-V.
import { spawnSync } from 'node:child_process';
import { askSheen } from '../../tools/batch.mjs';

/** @typedef {import('./job.mjs').Job} Job */
/** @typedef {{sheen: string, runner: string}} Programs */

const MOST_MILLISECONDS = 120_000;

/**
 * Gives the modules of a reply as vulkan_run.cc takes them, once spirv-val has accepted them.
 * @param {any} reply
 */
function validModules(reply) {
  if (!reply.ok) throw new Error(reply.error ?? reply.diagnostics.at(-1).message);
  return reply.modules.map((/** @type {Record<string, string>} */ { entry, stage, spirv }) => {
    const input = Uint8Array.from(Buffer.from(spirv, 'base64'));
    const check = spawnSync('spirv-val', ['--target-env', 'vulkan1.1', '-'], { input });
    if (check.status !== 0) throw new Error(`spirv-val: ${check.error ?? check.stderr}`);
    return { entry, stage, words: [...new Uint32Array(input.buffer)] };
  });
}

/**
 * Gives the final words of each job's resources, or what went wrong.
 * @param {Programs} programs
 * @param {Job[]} jobs
 * @param {object} [options] For each `compile` request.
 * @returns {(number[][] | string)[]}
 */
export function runOnVulkan({ sheen, runner }, jobs, options) {
  const requests = jobs.flatMap(({ passes }) =>
    passes.map(({ source, overrides }) => ({ op: 'compile', source, overrides, ...options })),
  );
  const replies = askSheen(sheen, requests);
  /** @type {(number[][] | string)[]} */
  const results = [];
  const waiting = jobs.flatMap(({ resources, passes }, index) => {
    const own = replies.splice(0, passes.length);
    try {
      const compiled = passes.map((pass, i) => ({ ...pass, modules: validModules(own[i]) }));
      return { index, line: `${JSON.stringify({ resources, passes: compiled })}\n` };
    } catch (error) {
      results[index] = String(error);
      return [];
    }
  });
  while (waiting.length > 0) {
    const input = waiting.map(({ line }) => line).join('');
    const run = spawnSync(runner, { input, timeout: MOST_MILLISECONDS, maxBuffer: 2 ** 29 });
    const lines = run.stdout.toString().split('\n').slice(0, -1);
    for (const [i, { index }] of waiting.splice(0, lines.length + 1).entries()) {
      results[index] =
        i < lines.length
          ? (JSON.parse(lines[i]) ?? 'a guard byte has changed')
          : `the driver hung or crashed ${run.stderr}`;
    }
  }
  return results;
}
