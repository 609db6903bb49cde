// Measures the tool as a process: start-up, peak memory, and two cores against one.
import { writeFileSync } from 'node:fs';
import * as measure from './measure.mjs';
import { DIMENSIONS } from './scaled_shaders.mjs';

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

function memory() {
  const path = scratchPath('large.wgsl');
  return ['functions', 'statements', 'constants'].map((name) => {
    const { generate } = DIMENSIONS[name];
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
  const [one, two] = measure.timeInTurns(41, commands);
  return [ratioRow('check on one core / on two', one, two, 'ms')];
}

if (process.argv.length !== 3) measure.fail('usage: ./dev bench-process DIR');
const shaders = measure.readShaders(process.argv[2]);
measure.printTable([['measure', 'figures', 'ratio'], ...startUp(), ...memory(), ...cores(shaders)]);
