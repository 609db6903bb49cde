// Reads the shaders that the generated checks and the benchmarks start from.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {{name: string, source: string}} Shader */

/** The folders that hold the project's own shaders. */
export const OWN_FOLDERS = ['../test', '../examples'].map((folder) =>
  fileURLToPath(new URL(folder, import.meta.url)),
);

/**
 * Reads a file, and unpacks it if its name ends in `.xz`.
 * @param {string} path
 */
export const readText = (path) =>
  path.endsWith('.xz')
    ? execFileSync('xz', ['-dc', '--', path], { encoding: 'utf8', maxBuffer: 2 ** 29 })
    : readFileSync(path, 'utf8');

/**
 * Reads a shader, every `.wgsl` file under a folder, or each line with a `source` of a `.jsonl` or
 * `.jsonl.xz` file. A shader's name is its path, or its line's `test`.
 * @param {string} path
 * @returns {Shader[]}
 */
export function readNamedShaders(path) {
  if (statSync(path).isDirectory()) {
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() || entry.name.endsWith('.wgsl'))
      .map((entry) => join(path, entry.name))
      .sort()
      .flatMap(readNamedShaders);
  }
  const text = readText(path);
  if (!/\.jsonl(\.xz)?$/.test(path)) return [{ name: path, source: text }];
  return text.split('\n').flatMap((line, i) => {
    const { test = `${path}:${i + 1}`, source } = JSON.parse(line || '{}');
    return source ? { name: test, source } : [];
  });
}

/**
 * The same, without their names.
 * @param {string} path
 */
export const readShaders = (path) => readNamedShaders(path).map(({ source }) => source);
