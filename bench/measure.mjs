// What the benchmarks share: running the optimised tool, scratch files and tables.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readNamedShaders } from '../tools/shaders.mjs';

/** @typedef {import('../tools/shaders.mjs').Shader} Shader */

export const SHEEN = process.env.SHEEN ?? fileURLToPath(new URL('../build/sheen', import.meta.url));
export const COPIES = 11;

const scratch = fs.mkdtempSync(join(tmpdir(), 'sheen-bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true }));

/** @param {string} name */
export const scratchPath = (name) => join(scratch, name);

/**
 * Ends the benchmark with a message.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`bench: ${message}`);
  process.exit(1);
}

/** @param {number[]} values */
export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * Runs a command to its end, which must have the given exit status.
 * @param {string[]} command
 * @param {number} [status]
 */
export function run([program, ...args], status = 0) {
  // A file, so that the command never waits for this process to drain a pipe.
  const log = fs.openSync(scratchPath('stderr'), 'w');
  const start = performance.now();
  const result = spawnSync(program, args, { stdio: ['ignore', 'ignore', log] });
  const milliseconds = performance.now() - start;
  fs.closeSync(log);
  const stderr = fs.readFileSync(scratchPath('stderr'), 'utf8');
  if (result.status !== status) {
    const outcome = result.error ?? result.signal ?? `status ${result.status}`;
    fail(`${[program, ...args].join(' ')} ended with ${outcome}\n${stderr.slice(0, 2000)}`);
  }
  return { milliseconds, stderr };
}

/**
 * The median milliseconds of each command. hyperfine times short ones better than Node can.
 * @param {number} runs
 * @param {string[][]} commands
 * @param {string[]} options
 * @returns {number[]}
 */
export function hyperfine(runs, commands, ...options) {
  const report = scratchPath('hyperfine.json');
  const quoted = commands.map((words) => words.map((word) => JSON.stringify(word)).join(' '));
  options.push('--shell=none', '--warmup=1', `--runs=${runs}`, `--export-json=${report}`);
  run(['hyperfine', ...options, ...quoted]);
  /** @type {{results: {median: number}[]}} */
  const { results } = JSON.parse(fs.readFileSync(report, 'utf8'));
  return results.map(({ median }) => median * 1000);
}

/**
 * As `hyperfine`, but the commands take turns, so that a slow spell of the machine falls on all.
 * @param {number} turns
 * @param {string[][]} commands
 * @param {string[]} options
 */
export function timeInTurns(turns, commands, ...options) {
  const rounds = Array.from({ length: turns }, () => hyperfine(1, commands, ...options));
  return commands.map((_, i) => median(rounds.map((round) => round[i])));
}

/**
 * The command's largest resident set, in bytes.
 * @param {string[]} command
 * @param {number} [status]
 */
export function peakMemory(command, status = 0) {
  const report = scratchPath('memory');
  run(['/usr/bin/time', '--quiet', '--format=%M', `--output=${report}`, ...command], status);
  return Number(fs.readFileSync(report, 'utf8')) * 1024;
}

/**
 * Every `.wgsl` file under a folder.
 * @param {string} folder
 * @returns {Shader[]}
 */
export function readShaders(folder) {
  const status = fs.statSync(folder, { throwIfNoEntry: false });
  if (!status?.isDirectory()) fail(`${folder} is not a folder`);
  const shaders = readNamedShaders(folder);
  if (shaders.length === 0) fail(`there is no .wgsl file in ${folder}`);
  return shaders;
}

/**
 * Writes copies of each shader to a new folder. Each ends in a different comment, which defeats any
 * cache. `paths` has one list for each shader.
 * @param {Shader[]} shaders
 */
export function writeCopies(shaders) {
  const folder = fs.mkdtempSync(scratchPath('copies-'));
  const paths = shaders.map(({ source }, shader) =>
    Array.from({ length: COPIES }, (_, copy) => {
      const path = join(folder, `${shader}-${copy}.wgsl`);
      fs.writeFileSync(path, `${source}\n// ${shader} ${copy}\n`);
      return path;
    }),
  );
  return { folder, paths };
}

/**
 * Prints a Markdown table whose first row is its heading.
 * @param {string[][]} rows
 */
export function printTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  for (const row of [rows[0], rule, ...rows.slice(1)]) {
    const cells = row.map((cell, i) => (i ? cell.padStart(widths[i]) : cell.padEnd(widths[i])));
    console.log(`| ${cells.join(' | ')} |`);
  }
  console.log();
}
