// Runs random shaders before and after folding, and compares what they write.
// It reports on standard error, because Dawn's log takes standard output.
import { mkdirSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { askSheen } from '../../tools/batch.mjs';
import { compile, dispatch, openDawn } from '../../tools/webgpu.mjs';
import { makeCase } from './shader.mjs';

/** @typedef {ReturnType<typeof makeCase>} Case */

const { values: flags } = parseArgs({
  options: {
    sheen: { type: 'string', default: 'sheen' },
    failures: { type: 'string', default: 'failures' },
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '5000' },
  },
});
const [first, count] = [Number(flags.seed), Number(flags.count)];
if (!Number.isInteger(first) || !Number.isInteger(count) || count < 1) {
  throw new Error('--seed takes a whole number, and --count a positive one');
}
const device = await openDawn('vulkan');

/**
 * @param {string} code
 * @param {Record<string, number>} overrides
 * @param {Case['words']} words
 */
async function run(code, overrides, words) {
  const { module, error } = await compile(device, code);
  if (error) throw new Error(error.message);
  // A fold for one entry point drops the overrides that it cannot reach.
  const declared = Object.entries(overrides).filter(([name]) => code.includes(`override ${name}`));
  const compute = { module, constants: Object.fromEntries(declared) };
  const pipeline = await device.createComputePipelineAsync({ layout: 'auto', compute });
  return dispatch(device, pipeline, words);
}

/**
 * @param {string} source
 * @param {object} options
 * @returns {string}
 */
function fold(source, options) {
  const [reply] = askSheen(flags.sheen, [{ op: 'fold', source, stats: true, ...options }]);
  if (!reply.ok) throw new Error(reply.error ?? reply.diagnostics[0].message);
  // The folder backs out of a change that does not compile. Here nothing should make it.
  if (reply.stats.functions_declined > 0) throw new Error('a function was declined');
  return reply.source;
}

/**
 * Gives the fault, if there is one, and the texts that show it.
 * @param {Case} testCase
 */
async function check({ source, folded, kept, options, words }) {
  /** @type {Record<string, string>} */
  const texts = { before: source };
  let step = 'running the original';
  try {
    const expected = await run(source, { ...folded, ...kept }, words);
    step = 'folding';
    texts.after = fold(source, { ...options, overrides: folded });
    step = 'running the output';
    const actual = await run(texts.after, kept, words);
    if (!isDeepStrictEqual(actual, expected)) return { texts, fault: 'the buffers differ' };
    step = 'folding the output';
    texts.again = fold(texts.after, options);
    return { texts, fault: texts.again === texts.after ? '' : 'a second fold changes the output' };
  } catch (error) {
    return { texts, fault: `${step} failed: ${String(error).split('\n')[0]}` };
  }
}

let failed = 0;
for (let done = 1; done <= count; done++) {
  const testCase = makeCase(first + done - 1);
  const { texts, fault } = await check(testCase);
  if (fault) {
    const { seed, folded, kept, options } = testCase;
    failed++;
    console.error(`seed ${seed}: ${fault}`);
    mkdirSync(flags.failures, { recursive: true });
    texts.before += `// ${JSON.stringify({ folded, kept, options })}\n`;
    for (const name in texts) writeFileSync(`${flags.failures}/${seed}.${name}.wgsl`, texts[name]);
  }
  if (done % 250 === 0 || done === count)
    console.error(`${done - failed} passed, ${failed} failed`);
}
if (failed > 0) console.error(`The shaders that failed are in ${flags.failures}`);
// An open device keeps Node running.
process.exit(failed > 0 ? 1 : 0);
