// Runs random shaders before and after folding, and compares what they write.
import { mkdirSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { readSeedArguments } from '../../tools/arguments.mjs';
import { askSheen } from '../../tools/batch.mjs';
import { DriverFault, runShader } from './driver.mjs';
import { makeCase } from './shader.mjs';

/** @typedef {ReturnType<typeof makeCase>} Case */

const { flags, first, count } = readSeedArguments('test-folds', 5000);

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
    const expected = await runShader({ code: source, constants: { ...folded, ...kept }, words });
    step = 'folding';
    texts.after = fold(source, { ...options, overrides: folded });
    step = 'running the output';
    const actual = await runShader({ code: texts.after, constants: kept, words });
    if (!isDeepStrictEqual(actual, expected)) return { texts, fault: 'the buffers differ' };
    step = 'folding the output';
    texts.again = fold(texts.after, options);
    return { texts, fault: texts.again === texts.after ? '' : 'a second fold changes the output' };
  } catch (error) {
    const isSkipped = error instanceof DriverFault && !texts.after;
    return { texts, isSkipped, fault: `${step} failed: ${String(error).split('\n')[0]}` };
  }
}

let [passed, failed, skipped] = [0, 0, 0];
for (let seed = first; passed + failed < count && skipped < 5 + count / 100; seed++) {
  const testCase = makeCase(seed);
  const { texts, fault, isSkipped } = await check(testCase);
  if (!fault) {
    if (++passed % 500 === 0) console.log(`${passed} passed so far`);
    continue;
  }
  isSkipped ? skipped++ : failed++;
  const { folded, kept, options } = testCase;
  texts.before += `// ${JSON.stringify({ folded, kept, options })}\n`;
  mkdirSync(flags.failures, { recursive: true });
  for (const name in texts) writeFileSync(`${flags.failures}/${seed}.${name}.wgsl`, texts[name]);
  console.log(`seed ${seed}: ${fault}; see ${flags.failures}/${seed}.*`);
}
console.log(`${passed} passed, ${failed} failed, ${skipped} skipped`);
process.exit(passed === count ? 0 : 1);
