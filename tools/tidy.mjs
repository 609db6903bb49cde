// Runs clang-tidy from the project's root: tidy.mjs CACHE_FOLDER FILE...
//
// Most of clang-tidy's time goes to system headers, so it checks each part of the project as one
// translation unit that includes all its files. A part that passed is not checked again until its
// text, a header or the configuration changes.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';

// libstdc++ 12's own std::stable_sort calls a deprecated function.
const FLAGS = [
  '-std=c++20',
  '-Wall',
  '-Wextra',
  '-Wno-deprecated-declarations',
  '-I.',
  '-Iinclude',
];
const [cache, ...allFiles] = process.argv.slice(2);

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {Promise<{ok: boolean, output: string}>}
 */
function run(program, args) {
  return new Promise((resolve) => {
    execFile(program, args, { maxBuffer: Infinity }, (error, stdout, stderr) =>
      resolve({ ok: !error, output: stdout + stderr }),
    );
  });
}

/** @param {string} text */
const digest = (text) => createHash('sha256').update(text).digest('hex');

/**
 * Writes the translation unit that includes the files, and returns its path.
 * @param {string[]} files
 */
function writeUnit(files) {
  const text = files.map((file) => `#include "${file}"  // NOLINT\n`).join('');
  const path = join(cache, `${digest(text)}.cc`);
  writeFileSync(path, text);
  return path;
}

/**
 * Splits files that cannot share a unit, as when two use the same name for private helpers.
 * @param {string[]} files
 * @returns {Promise<string[][]>}
 */
async function splitAtClashes(files) {
  if (files.length === 1) return [files];
  const options = [...FLAGS, '-w', '-fsyntax-only', '-ferror-limit=0'];
  const { ok, output } = await run('clang++-19', [...options, writeUnit(files)]);
  if (ok) return [files];
  const culprits = [...output.matchAll(/^(?:\.\/)?(.+?):\d+:\d+: error/gm)].map(
    (match) => match[1],
  );
  let moved = files.filter((file) => culprits.includes(file));
  if (moved.length % files.length === 0) moved = files.slice(files.length >> 1);
  const kept = files.filter((file) => !moved.includes(file));
  return [...(await splitAtClashes(kept)), ...(await splitAtClashes(moved))];
}

/** @param {string[]} files */
async function tidy(files) {
  const filter = `--header-filter=(^|/)(${files.join('|')})$`;
  const options = ['--quiet', '--config-file=.clang-tidy', filter];
  const { ok, output } = await run('clang-tidy-19', [...options, writeUnit(files), '--', ...FLAGS]);
  if (!ok) console.error(output);
  return ok;
}

const settings = [
  (await run('clang-tidy-19', ['--version'])).output,
  readFileSync('.clang-tidy'),
  readFileSync(process.argv[1]),
].join('\n');

/** @param {string[]} files */
async function checkPart(files) {
  const expanded = await run('clang++-19', [
    ...FLAGS,
    '-E',
    '-frewrite-includes',
    writeUnit(files),
  ]);
  const stamp = join(cache, `${digest(settings + expanded.output)}.passed`);
  if (existsSync(stamp)) return true;
  let passed = true;
  for (const unit of await splitAtClashes(files)) passed = (await tidy(unit)) && passed;
  if (passed) writeFileSync(stamp, '');
  return passed;
}

/**
 * A part is a folder in src/, or any other top-level folder.
 * @param {string} file
 */
const partOf = (file) => file.split('/', file.startsWith('src/') ? 2 : 1).join('/');

mkdirSync(cache, { recursive: true });
const parts = [...new Set(allFiles.map(partOf))];
const workers = Array.from({ length: availableParallelism() }, async () => {
  for (let part; (part = parts.pop()); ) {
    const files = allFiles.filter((file) => partOf(file) === part);
    if (!(await checkPart(files))) process.exitCode = 1;
  }
});
await Promise.all(workers);
