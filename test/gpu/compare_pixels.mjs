// Runs each job from Sheen's SPIR-V and on Dawn, and compares every word of its resources.
import { readArguments } from '../../tools/arguments.mjs';
import { openDawn } from '../../tools/webgpu.mjs';
import { firstDifference } from './job.mjs';
import { runOnDawn } from './on_dawn.mjs';
import { runOnVulkan } from './on_vulkan.mjs';
import { stageJobs } from './stage_jobs.mjs';
import { textureJobs } from './texture_jobs.mjs';

const { values: flags } = readArguments('test-rendering [--only=TEXT]', {
  options: {
    sheen: { type: 'string', default: 'sheen' },
    runner: { type: 'string', default: 'vulkan_run' },
    only: { type: 'string', default: '' },
  },
});

const jobs = [...stageJobs(), ...textureJobs()].filter(({ name }) => name.includes(flags.only));
const results = runOnVulkan(flags, jobs);
const device = await openDawn('vulkan');
let failed = 0;
for (const [i, job] of jobs.entries()) {
  const ours = results[i];
  const fault =
    typeof ours === 'string'
      ? ours
      : await runOnDawn(device, job).then((theirs) => firstDifference(job, ours, theirs), String);
  if (!fault) continue;
  failed++;
  console.log(`${job.name}: ${fault}`);
}
console.log(`${jobs.length - failed} passed, ${failed} failed`);
process.exit(failed === 0 && jobs.length > 0 ? 0 : 1);
