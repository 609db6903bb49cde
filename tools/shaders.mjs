// Finds the shaders that generated inputs start from.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folders that hold the project's own shaders. */
export const OWN_FOLDERS = ['../test', '../examples'].map((folder) =>
  fileURLToPath(new URL(folder, import.meta.url)),
);

/**
 * Reads a shader, every shader under a folder, or the `source` of each line of a `.jsonl` file.
 * @param {string} path
 * @returns {string[]}
 */
export function readShaders(path) {
  if (statSync(path).isDirectory()) {
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() || entry.name.endsWith('.wgsl'))
      .map((entry) => join(path, entry.name))
      .sort()
      .flatMap(readShaders);
  }
  const text = readFileSync(path, 'utf8');
  if (!path.endsWith('.jsonl')) return [text];
  return text.split('\n').flatMap((line) => (line && JSON.parse(line).source) || []);
}
