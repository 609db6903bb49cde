// Draws on Dawn with shaders as written, folded and minified, and compares the results.
import { mkdirSync, writeFileSync } from 'node:fs';
import { readSeedArguments } from '../../tools/arguments.mjs';
import { askSheen } from '../../tools/batch.mjs';
import { openDawn } from '../../tools/webgpu.mjs';
import { floatJob } from './float_jobs.mjs';
import { firstDifference } from './job.mjs';
import { runOnDawn } from './on_dawn.mjs';
import { stageJobs } from './stage_jobs.mjs';
import { textureJobs } from './texture_jobs.mjs';

/** @typedef {import('./job.mjs').Job} Job */

const { flags, first, count } = readSeedArguments('test-folds', 5000);

/**
 * @param {Job} job
 * @param {boolean} minify
 * @returns {Job}
 */
function foldJob(job, minify) {
  const passes = job.passes.map((pass) => {
    const { source, reference = source, overrides } = pass;
    const [reply] = askSheen(flags.sheen, [{ op: 'fold', source: reference, overrides, minify }]);
    if (!reply.ok) throw new Error(reply.error ?? reply.diagnostics[0].message);
    return { ...pass, source: reply.source, reference: undefined };
  });
  return { ...job, passes };
}

const device = await openDawn('vulkan');

/** @param {Job} job */
async function check(job) {
  const expected = await runOnDawn(device, job);
  for (const minify of [false, true]) {
    const fault = firstDifference(job, await runOnDawn(device, foldJob(job, minify)), expected);
    if (fault) return `${minify ? 'minified' : 'folded'}, ${fault}`;
  }
  return undefined;
}

// Each takes the driver much longer than a shader of integers does.
const floatJobs = Array.from({ length: Math.ceil(count / 5) }, (_, i) => floatJob(first + i));
const jobs = [...stageJobs(), ...textureJobs(), ...floatJobs];
let failed = 0;
for (const job of jobs) {
  const fault = await check(job).catch(String);
  if (!fault) continue;
  const path = `${flags.failures}/drawn-${++failed}.wgsl`;
  mkdirSync(flags.failures, { recursive: true });
  writeFileSync(path, job.passes.map(({ source }) => source).join('\n'));
  console.log(`${job.name}: ${fault}; see ${path}`);
}
console.log(`${jobs.length - failed} passed, ${failed} failed`);
process.exit(failed === 0 ? 0 : 1);
