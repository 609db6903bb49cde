// Runs texture builtins and random shaders on Sheen's executor and on Dawn, and compares the results.
import { readSeedArguments } from '../../tools/arguments.mjs';
import { askSheen } from '../../tools/batch.mjs';
import { openDawn } from '../../tools/webgpu.mjs';
import { DriverFault, runShader } from '../execution/driver.mjs';
import { makeCase } from '../execution/shader.mjs';
import { floatOf } from './job.mjs';
import { runOnDawn } from './on_dawn.mjs';
import { textureJobs } from './texture_jobs.mjs';

/** @typedef {import('./job.mjs').Job} Job */

const { flags, first, count } = readSeedArguments('test-executor', 100, 0);

/** A GPU filters with weights of 8 bits. */
const FILTER_TOLERANCE = 0.02;
/** Each of two gathers meets one corner of a cube, where Vulkan leaves an integer texel open. */
const CORNER_TEXELS = 2;

/**
 * Gives the words of the first two resources, or the reason why not.
 * @param {Job} job
 */
function runOnSheen({ resources, passes: [{ source, overrides }] }) {
  const items = resources.map(
    ({ kind, words, format, size, levels, isLinear, compares }, binding) => {
      const filter = isLinear ? 'linear' : 'nearest';
      return {
        ...{ kind, group: 0, binding, format, size, mip_level_count: levels },
        data: Buffer.from(Uint32Array.from(words ?? []).buffer).toString('base64'),
        ...{ address_mode_u: 'repeat', address_mode_v: 'repeat', address_mode_w: 'repeat' },
        ...{ mag_filter: filter, min_filter: filter, mipmap_filter: filter },
        compare: compares ? 'less' : undefined,
      };
    },
  );
  const [buffers, textures, samplers] = ['storage', 'texture', 'sampler'].map((wanted) =>
    items.filter(({ kind }) => kind === wanted),
  );
  const [reply] = askSheen(flags.sheen, [
    { op: 'run', source, overrides, buffers, textures, samplers, subgroup_size: 8 },
  ]);
  if (!reply.ok) return JSON.stringify(reply.error ?? reply.diagnostics);
  return [reply.buffers[0], ...(reply.textures ?? []).slice(0, 1)].map(({ data }) => [
    ...new Uint32Array(Uint8Array.from(Buffer.from(data, 'base64')).buffer),
  ]);
}

/**
 * Describes the first difference, if there is one.
 * @param {Job} job
 * @param {ArrayLike<number>[]} theirs
 */
function compare(job, theirs) {
  const ours = runOnSheen(job);
  if (typeof ours === 'string') return ours;
  for (const [i, words] of ours.entries()) {
    const cause = (/** @type {number} */ at) => (i === 0 && job.explain ? job.explain(at) : '');
    const differing = [...words.keys()].filter((at) => {
      const distance = Math.abs(floatOf(words[at]) - floatOf(theirs[i][at]));
      // Turning a byte into a float may round either way.
      const isClose =
        /f32|depth|external|unorm/.test(job.name) &&
        distance <= (cause(at).startsWith('textureSample') ? FILTER_TOLERANCE : 1e-6);
      return words[at] !== theirs[i][at] && !(i === 0 && isClose);
    });
    const [at] = differing;
    if (differing.length <= (/cube.*<[iu]32>/.test(job.name) ? CORNER_TEXELS : 0)) continue;
    return `${differing.length} words of resource ${i} differ; word ${at} is ${words[at]}, not ${theirs[i][at]} ${cause(at)}`;
  }
  return undefined;
}

let [passed, failed] = [0, 0];
/** @type {(job: Job, theirs: ArrayLike<number>[]) => void} */
const judge = (job, theirs) => {
  const fault = compare(job, theirs);
  if (fault) console.log(`${job.name}: ${fault}`);
  fault ? failed++ : passed++;
};

const device = await openDawn('vulkan');
for (const job of textureJobs(true)) judge(job, await runOnDawn(device, job));
for (let seed = first; seed < first + count; seed++) {
  const { source, folded, kept, words } = makeCase(seed);
  const overrides = { ...folded, ...kept };
  // Dawn does not zero a loop's `var` again on each pass, unless it is told to.
  const code = source.replace(/\bvar (\w+): ([^=;]+);/g, 'var $1 = $2();');
  try {
    const theirs = await runShader({ code, constants: overrides, words });
    judge(
      {
        name: `seed ${seed}`,
        resources: [{ kind: 'storage', words: [...words] }],
        passes: [{ source, overrides }],
      },
      [theirs],
    );
  } catch (error) {
    if (!(error instanceof DriverFault)) throw error;
  }
}
console.log(`${passed} passed, ${failed} failed`);
process.exit(failed === 0 ? 0 : 1);
