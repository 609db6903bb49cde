// Grows one dimension of a shader to 10 and 100 times its usual size. Time and memory should grow
// no faster than the input does.
import { writeFileSync } from 'node:fs';
import {
  fail,
  median,
  peakMemory,
  printTable,
  scratchPath,
  SHEEN,
  timeInTurns,
} from './measure.mjs';
import { DIMENSIONS } from './scaled_shaders.mjs';
import { Editor, positionOf } from './server_client.mjs';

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

const SERVER_ROUNDS = 3;
const REQUESTS = [
  'hover',
  'definition',
  'references',
  'rename',
  'completion',
  'signatureHelp',
  'documentSymbol',
  'semanticTokens/full',
  'inlayHint',
  'codeAction',
];

/**
 * The milliseconds of a change, and of each request when it is the first after one.
 * @param {string} shader
 */
async function timeServer(shader) {
  const text = `${shader}\nfn probe(x: u32) -> u32 { return max(x, probed); }\nconst probed = 1u;\n`;
  const start = { line: 0, character: 0 };
  const position = positionOf(text, 'probed)');
  const more = { position, newName: 'renamed', range: { start, end: position } };
  const editor = new Editor();
  await editor.open(scratchPath('served.wgsl'), text);
  /** @type {number[][]} */
  const times = [[], ...REQUESTS.map(() => [])];
  for (let round = 0; round < SERVER_ROUNDS; round++) {
    for (const [i, method] of REQUESTS.entries()) {
      const before = performance.now();
      await editor.change(start, 0, '');
      const between = performance.now();
      if (!(await editor.ask(method, more))) fail(`${method} gave no answer`);
      times[0].push(between - before);
      times[i + 1].push(performance.now() - between);
    }
  }
  await editor.close();
  return times.map(median);
}

/** @param {string} name */
async function measureServer(name) {
  const { usual, generate } = DIMENSIONS[name];
  /** @type {number[][]} */
  const byScale = [];
  for (const scale of SCALES) byScale.push(await timeServer(generate(usual * scale)));
  return ['change', ...REQUESTS].map((method, i) => [
    name,
    method,
    ...cells(byScale.map((times) => times[i])),
  ]);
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
console.log(`## sheen lsp at ${SCALES.join(', ')} times the usual count\n`);
const rows = [['dimension', 'request', 'ms', 'worst growth']];
for (const name of names) rows.push(...(await measureServer(name)));
printTable(rows);
