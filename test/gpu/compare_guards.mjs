// Runs random shaders whose indices go out of bounds. Sheen's SPIR-V must leave the guard bytes
// alone, and give what Dawn gives for the same shader with each index clamped in its text.
import { mkdirSync, writeFileSync } from 'node:fs';
import { readSeedArguments } from '../../tools/arguments.mjs';
import { DriverFault, runShader } from '../execution/driver.mjs';
import { Shader, makeCase } from '../execution/shader.mjs';
import { noise, zeroedBuffer } from './job.mjs';
import { runOnVulkan } from './on_vulkan.mjs';

const { flags, first, count } = readSeedArguments('test-guards', 5000);

const SHADERS_AT_ONCE = 25;
const FEED = noise(5);
/** Around the end of four elements, and near to what the analysis proves. `$n` is never constant. */
const WILD_INDICES = [
  ...['$n', '($n % 5u)', '($n % 4u)', '($n & 7u)', '($n & 3u)', 'min($n, 4u)', 'min($n, 3u)'],
  ...['($n >> 29u)', '(($n & 3u) + 1u)', '(($n & 3u) - 1u)', '(3u - ($n & 4u))', 'i32($n)'],
  ...['(i32($n) % 4)', 'clamp(i32($n), -1, 3)', 'min(abs(i32($n)), 3)'],
];

const ACCESSES = [
  'emit(u32(TABLE[$x]));',
  'emit($A[$x]);',
  'emit(feed[«5:$n»]);',
  'emit(fenced.cells[$x]);',
  'fenced.cells[$x] += $u; emit(fenced.before + fenced.cells[3] + fenced.after);',
];

/** Marks each index that may be out of bounds as `«4:index»`, where 4 is the count. */
class WildShader extends Shader {
  globals() {
    const branch = (/** @type {string} */ test) => `(${test} && feed[«5:$n»] % 2u == 0u)`;
    this.scope.push(
      { name: 'fed', type: 'u32', kind: 'value', text: 'feed[«5:$n»]' },
      { name: 'inside', type: 'bool', kind: 'value', text: branch('$n < arrayLength(&feed)') },
      { name: 'beyond', type: 'bool', kind: 'value', text: branch('$n <= arrayLength(&feed)') },
    );
    // A store outside `cells` would change one of its neighbours.
    return `${super.globals()}
      struct Fenced { before: u32, cells: array<u32, 4>, after: u32 }
      var<private> fenced = Fenced(1, array(2, 3, 4, 5), 6);`;
  }

  /**
   * Starts each run of statements with an access, where the facts of a branch or a loop hold.
   * @type {Shader['sequence']}
   */
  sequence(context, length) {
    return this.fill(this.random.pick(ACCESSES), 'u32', 0) + super.sequence(context, length);
  }

  /**
   * @param {string} pattern
   * @param {string} type
   * @param {number} depth
   */
  fill(pattern, type, depth) {
    const wild = pattern.replace(/\[\$x( & 1u)?\]/g, (_, ofTwo) => {
      return `[«${ofTwo ? 2 : 4}:${this.random.pick(WILD_INDICES)}»]`;
    });
    // An index may be an element in its turn, but not for ever.
    return super.fill(this.random.chance(60) ? wild : wild.replaceAll('$n', 'trace'), type, depth);
  }
}

/** @param {number} seed */
function makeJob(seed) {
  const { source: marked, folded, kept, words } = makeCase(seed, WildShader);
  // Invocations race to write `sink`, so only its guard bytes are judged.
  const source = `${marked.replace(/«\d:|»/g, '').replace('fn emit(word: u32) {', '$& sink[word] = word;')}
    @group(0) @binding(1) var<storage> feed: array<u32>;
    @group(0) @binding(2) var<storage, read_write> sink: array<u32>;`;
  const clamped = marked.replace(/«(\d):/g, 'min($1u - 1u, u32(').replaceAll('»', '))');
  // Dawn does not zero a loop's `var` again on each pass, unless it is told to.
  const reference = `${clamped.replace(/\bvar (\w+): ([^=;]+);/g, 'var $1 = $2();')}
    var<private> feed = array<u32, 5>(${FEED});`.replaceAll('arrayLength(&feed)', '5u');
  const overrides = { ...folded, ...kept };
  /** @type {import('./job.mjs').Job} */
  const job = {
    name: `${seed}`,
    resources: [
      { kind: 'storage', words: [...words] },
      { kind: 'storage', words: FEED },
      zeroedBuffer(3),
    ],
    passes: [{ source, reference, overrides, bindings: [0, 1, 2] }],
  };
  return { job, source, onDawn: { code: reference, constants: overrides, words } };
}

let [passed, failed, skipped] = [0, 0, 0];
for (let seed = first; passed + failed < count && skipped < 5 + count / 100; ) {
  const length = Math.min(SHADERS_AT_ONCE, count - passed - failed);
  const fold = (seed - first) % (4 * SHADERS_AT_ONCE) === SHADERS_AT_ONCE;
  const runnable = [];
  for (const made of Array.from({ length }, () => makeJob(seed++))) {
    try {
      runnable.push({ ...made, expected: await runShader(made.onDawn) });
    } catch (error) {
      if (!(error instanceof DriverFault)) throw error;
      skipped++;
    }
  }
  const results = runOnVulkan(
    flags,
    runnable.map(({ job }) => job),
    { fold },
  );
  for (const [i, { job, source, onDawn, expected }] of runnable.entries()) {
    const ours = results[i];
    if (typeof ours !== 'string' && `${ours[0]}` === `${expected}`) {
      if (++passed % 500 === 0) console.log(`${passed} passed so far`);
      continue;
    }
    failed++;
    const path = `${flags.failures}/${job.name}.wgsl`;
    mkdirSync(flags.failures, { recursive: true });
    writeFileSync(path, `${source}\n// ${JSON.stringify({ overrides: onDawn.constants, fold })}\n`);
    console.log(
      `seed ${job.name}: ${typeof ours === 'string' ? ours : 'the buffers differ'}; see ${path}`,
    );
  }
}
console.log(`${passed} passed, ${failed} failed, ${skipped} skipped`);
process.exit(passed === count ? 0 : 1);
