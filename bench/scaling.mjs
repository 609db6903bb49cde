// Grows one dimension of a shader to 10 and 100 times its usual size. Time and memory should grow
// no faster than the input does.
import { writeFileSync } from 'node:fs';
import { fail, peakMemory, printTable, scratchPath, SHEEN, timeInTurns } from './measure.mjs';
import { DIMENSIONS } from './scaled_shaders.mjs';

const SCALES = [1, 10, 100];
const ROUNDS = 7;

/**
 * The figures at each scale, then the most that they grow from one scale to the next.
 * @param {number[]} figures
 */
function cells(figures) {
  const growth = Math.max(...figures.slice(1).map((figure, i) => figure / figures[i]));
  return [figures.map((figure) => figure.toFixed(1)).join(', '), growth.toFixed(1)];
}

/**
 * @param {string} command
 * @param {string} name
 */
function measureDimension(command, name) {
  const { usual, generate, invalid } = DIMENSIONS[name];
  const commands = SCALES.map((scale) => {
    const path = scratchPath(`${name}-${scale}.wgsl`);
    writeFileSync(path, generate(usual * scale));
    return [SHEEN, command, path];
  });
  const megabytes = commands.map((words) => peakMemory(words, invalid ? 1 : 0) / 1e6);
  const times = timeInTurns(ROUNDS, commands, '--ignore-failure');
  return [name, `${usual}`, ...cells(times), ...cells(megabytes)];
}

const known = Object.keys(DIMENSIONS);
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
for (const name of names) {
  if (!known.includes(name)) fail(`'${name}' is not one of ${known.join(', ')}`);
}
for (const command of ['check', 'fold']) {
  console.log(`## sheen ${command} at ${SCALES.join(', ')} times the usual count\n`);
  printTable([
    ['dimension', 'usual', 'ms', 'worst growth', 'peak MB', 'worst growth'],
    ...names.map((name) => measureDimension(command, name)),
  ]);
}
