// Compares the throughput of `sheen check` with Tint's and naga's, on the same texts.
// With --compile, Sheen goes on to SPIR-V for each entry point, while the peers still only check.
//
// Sheen's time is a whole process that starts, reads the files and frees its memory. A peer's is
// the median call on a warm device with the text already in memory, WebGPU's own work included.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readArguments, refuse, wholeNumber } from '../tools/arguments.mjs';
import { askSheen } from '../tools/batch.mjs';
import { barChart } from './chart.mjs';
import { constantShaders } from './constant_shaders.mjs';
import * as measure from './measure.mjs';

/** @typedef {import('./measure.mjs').Shader} Shader */
/** @typedef {{peer: string, shaders: Shader[], theirs: number, ours: number}} Comparison */

const USAGE = 'bench [--constants] [--compile | --wasm] [--rounds=N] [--chart=FILE.svg] DIR...';
const TIME_PEER = fileURLToPath(new URL('time_peer.mjs', import.meta.url));
const TIME_WASM = fileURLToPath(new URL('time_wasm.mjs', import.meta.url));
const DENO_RUN = ['run', '--allow-all', '--unstable-webgpu', '--v8-flags=--expose-gc'];
const PEERS = {
  Tint: [process.execPath, '--expose-gc', TIME_PEER],
  naga: [process.env.DENO ?? 'deno', ...DENO_RUN, TIME_PEER],
};

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {Shader[]} shaders */
const size = (shaders) => sum(shaders.map(({ source }) => Buffer.byteLength(source)));

/**
 * Megabytes a second, given the time for one copy of each shader in each round.
 * @param {Shader[]} shaders
 * @param {number[]} milliseconds
 */
const throughput = (shaders, milliseconds) => size(shaders) / measure.median(milliseconds) / 1000;

/**
 * @param {string} folder
 * @param {string[]} options
 */
const check = (folder, ...options) =>
  measure.run([measure.SHEEN, 'check', '--jobs=1', ...options, folder]);

/** @param {string} folder */
const compile = (folder) => measure.run([process.env.COMPILE_FILES ?? 'compile_files', folder]);

/**
 * Leaves out the shaders that have no entry point, or an override with no default.
 * @param {Shader[]} shaders
 */
function compilable(shaders) {
  const replies = askSheen(
    measure.SHEEN,
    shaders.map(({ source }) => ({ op: 'compile', source })),
  );
  const refused = shaders.filter((_, i) => !replies[i].ok).map(({ name }) => name);
  if (refused.length > 0) console.log(`No pipeline can be made of ${refused.join(', ')}\n`);
  return shaders.filter((_, i) => replies[i].ok);
}

/**
 * Milliseconds for each shader, or null where the peer rejects it.
 * @param {string[]} command
 * @param {string[][]} paths
 */
function timePeer(command, paths) {
  const [input, output] = ['input.json', 'output.json'].map(measure.scratchPath);
  writeFileSync(input, JSON.stringify(paths));
  measure.run([...command, input, output]);
  /** @type {(number[] | null)[]} */
  const times = JSON.parse(readFileSync(output, 'utf8'));
  return times.map((copies) => copies && measure.median(copies));
}

/**
 * @param {string} peer
 * @param {string[]} command
 * @param {Shader[]} all
 */
function acceptedBy(peer, command, all) {
  const firstCopies = measure.writeCopies(all).paths.map((copies) => copies.slice(0, 1));
  const trial = timePeer(command, firstCopies);
  const rejected = all.filter((_, i) => trial[i] === null).map(({ name }) => name);
  if (rejected.length > 0) console.log(`${peer} rejects ${rejected.join(', ')}\n`);
  return all.filter((_, i) => trial[i] !== null);
}

/**
 * Times a peer and Sheen by turns, on the shaders that the peer accepts: rejecting is quicker.
 * @param {string} peer
 * @param {string[]} command
 * @param {Shader[]} all
 * @param {number} rounds
 * @returns {Comparison[]} Empty if the peer accepts none.
 */
function compare(peer, command, all, rounds) {
  const shaders = acceptedBy(peer, command, all);
  if (shaders.length === 0) return [];

  const { folder, paths } = measure.writeCopies(shaders);
  const theirs = [];
  const ours = [];
  for (let round = 0; round < rounds; round++) {
    theirs.push(sum(timePeer(command, paths).map((time) => time ?? NaN)));
    ours.push((options.compile ? compile : check)(folder).milliseconds / measure.COPIES);
  }
  return [{ peer, shaders, theirs: throughput(shaders, theirs), ours: throughput(shaders, ours) }];
}

/**
 * Times Tint and the WebAssembly build by turns and in the same way, each in a new Node process.
 * @param {Shader[]} shaders Those that Tint accepts.
 * @param {number} rounds
 */
function printWebAssembly(shaders, rounds) {
  const { paths } = measure.writeCopies(shaders);
  const commands = [
    PEERS.Tint,
    ...['0', '2'].map((passes) => [process.execPath, TIME_WASM, passes]),
  ];
  const times = Array.from({ length: rounds }, () =>
    commands.map((command) => sum(timePeer(command, paths).map((time) => time ?? NaN))),
  );
  const [theirs, first, third] = commands.map((_, i) =>
    throughput(
      shaders,
      times.map((round) => round[i]),
    ),
  );
  console.log('Sheen as WebAssembly in Node, on its first pass over the files and on its third:\n');
  printComparisons([first, third].map((ours) => ({ peer: 'Tint', shaders, theirs, ours })));
}

/** @param {Comparison[]} comparisons */
function printComparisons(comparisons) {
  measure.printTable([
    ['peer', 'shaders', 'bytes', 'peer MB/s', 'Sheen MB/s', 'ratio'],
    ...comparisons.map(({ peer, shaders, theirs, ours }) => [
      peer,
      `${shaders.length}`,
      `${size(shaders)}`,
      ...[theirs, ours, ours / theirs].map((figure) => figure.toFixed(1)),
    ]),
  ]);
}

/**
 * Takes runs of its own, so that reading the clock costs the comparison nothing.
 * @param {Shader[]} shaders
 * @param {number} rounds
 */
function printPhases(shaders, rounds) {
  const { folder } = measure.writeCopies(shaders);
  /** @type {Map<string, number[]>} */
  const phases = new Map();
  for (let round = 0; round < rounds; round++) {
    const { milliseconds, stderr } = check(folder, '--timings');
    const lines = `${stderr}\nwhole process ${milliseconds} ms`;
    for (const [, phase, time] of lines.matchAll(/^(\w[\w -]*?) +([\d.]+) ms$/gm)) {
      phases.set(phase, [...(phases.get(phase) ?? []), Number(time)]);
    }
  }
  measure.printTable([
    ['phase', `ms for ${measure.COPIES} copies`],
    ...[...phases].map(([phase, times]) => [phase, measure.median(times).toFixed(2)]),
  ]);
}

/**
 * Sheen has one bar, from its slower comparison. A peer's bar says if it covers fewer shaders.
 * @param {Comparison[]} comparisons
 * @param {number} count
 */
function bars(comparisons, count) {
  return [
    { label: 'Sheen', value: Math.min(...comparisons.map(({ ours }) => ours)), note: '' },
    ...comparisons.map(({ peer, shaders, theirs }) => ({
      label: peer,
      value: theirs,
      note: shaders.length < count ? `on the ${shaders.length} of ${count} that it accepts` : '',
    })),
  ];
}

const { values: options, positionals: folders } = readArguments(USAGE, {
  allowPositionals: true,
  options: {
    chart: { type: 'string' },
    compile: { type: 'boolean' },
    constants: { type: 'boolean' },
    rounds: { type: 'string', default: '5' },
    wasm: { type: 'boolean' },
  },
});
const rounds = wholeNumber(USAGE, 'rounds', options.rounds, 1);
const workloads = folders.map((path) => ({
  title: basename(path),
  shaders: measure.readShaders(path),
}));
if (options.constants) workloads.push({ title: 'constant tables', shaders: constantShaders() });
if (options.wasm && (options.compile || options.chart)) {
  refuse(USAGE, '--wasm takes neither --compile nor --chart');
}
if (workloads.length === 0) refuse(USAGE, 'give a folder or --constants');

const groups = [];
for (const { title, shaders: all } of workloads) {
  console.log(`## ${title}: one thread, median of ${rounds}\n`);
  if (options.wasm) {
    printWebAssembly(acceptedBy('Tint', PEERS.Tint, all), rounds);
    continue;
  }
  const shaders = options.compile ? compilable(all) : all;
  const comparisons = Object.entries(PEERS).flatMap(([peer, command]) =>
    compare(peer, command, shaders, rounds),
  );
  if (comparisons.length === 0) measure.fail(`no peer accepts any shader in ${title}`);
  printComparisons(comparisons);
  if (!options.compile) printPhases(shaders, rounds);
  groups.push({ title, bars: bars(comparisons, shaders.length) });
}
if (options.chart) {
  writeFileSync(
    options.chart,
    barChart('Megabytes of WGSL checked a second, on one thread', groups),
  );
}
