// Measures the tool as a process: start-up, peak memory, and two cores against one.
import { writeFileSync } from 'node:fs';
import * as measure from './measure.mjs';
import { DIMENSIONS, lines } from './scaled_shaders.mjs';

const { hyperfine, run, scratchPath, SHEEN } = measure;
const MODULE_BYTES = 10e6;

/**
 * @param {string} name
 * @param {number} numerator
 * @param {number} denominator
 * @param {string} unit
 */
const ratioRow = (name, numerator, denominator, unit) => [
  name,
  `${numerator.toFixed(2)} / ${denominator.toFixed(2)} ${unit}`,
  (numerator / denominator).toFixed(2),
];

function startUp() {
  const [source, dynamic, fixed] = ['empty.cc', 'dynamic', 'static'].map(scratchPath);
  writeFileSync(source, 'int main() {}\n');
  run(['c++', '-O2', source, '-o', dynamic]);
  run(['c++', '-O2', '-static', source, '-o', fixed]);
  const [ours, ...empty] = hyperfine(500, [[SHEEN, 'eval', '-e', '1+1'], [dynamic], [fixed]]);
  return [
    ratioRow('eval -e 1+1 / an empty C++ program', ours, empty[0], 'ms'),
    ratioRow('eval -e 1+1 / the same, linked statically', ours, empty[1], 'ms'),
  ];
}

/**
 * Terser than real shaders are, with more expressions and declarations in each byte.
 * @type {Record<string, (count: number) => string>}
 */
const TERSE = {
  'two-line functions': (n) =>
    lines(
      n,
      (i) => `fn g${i}(a: f32, b: vec3f) -> f32 {
  let x = a * 2.0 + b.x;
  return max(x, dot(b, b));
}`,
    ),
  'empty functions': (n) => lines(n, (i) => `fn f${i}() {}`),
  'lines of x = x + 1': (n) => `fn f() {\n  var x = 0;\n${'  x = x + 1;\n'.repeat(n)}}`,
  'one-digit elements': (n) => `const table = array(${'1u, '.repeat(n)});`,
  'terms of a+a+a': (n) => `fn f(a: u32) { _ = a${'+a'.repeat(n)}; }`,
};

function memory() {
  const path = scratchPath('large.wgsl');
  const usual = ['functions', 'statements', 'constants'].map((name) => [
    name,
    DIMENSIONS[name].generate,
  ]);
  /** @type {typeof TERSE} */
  const shapes = { ...Object.fromEntries(usual), ...TERSE };
  return Object.entries(shapes).map(([name, generate]) => {
    const bytesEach = generate(2).length - generate(1).length;
    const text = generate(Math.ceil(MODULE_BYTES / bytesEach));
    writeFileSync(path, text);
    const peak = measure.peakMemory([SHEEN, 'check', path]);
    return ratioRow(`peak memory / source, many ${name}`, peak / 1e6, text.length / 1e6, 'MB');
  });
}

/** @param {import('./measure.mjs').Shader[]} shaders */
function cores(shaders) {
  const { folder } = measure.writeCopies(shaders);
  const commands = [1, 2].map((jobs) => [SHEEN, 'check', `--jobs=${jobs}`, folder]);
  // A virtual machine's cores may be shared. Two processes show how much the second is worth.
  const twice = ['sh', '-c', '"$@" & "$@"; wait', 'sh', ...commands[0]];
  const [one, two, both] = measure.timeInTurns(41, [...commands, twice]);
  return [
    ratioRow('check on one core / on two', one, two, 'ms'),
    ratioRow('two checks on one core each, in turn / at once', 2 * one, both, 'ms'),
  ];
}

if (process.argv.length !== 3) measure.fail('usage: ./dev bench-process DIR');
const shaders = measure.readShaders(process.argv[2]);
measure.printTable([['measure', 'figures', 'ratio'], ...startUp(), ...memory(), ...cores(shaders)]);
