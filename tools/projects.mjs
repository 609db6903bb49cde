// Reads a list of projects and the options to build each with.
import { dirname, resolve } from 'node:path';
import { readText } from './shaders.mjs';

/**
 * `args` are the tool's, from the root file on, and are meant for `folder`.
 * @typedef {{name: string, folder: string, args: string[]}} Project
 */

/**
 * Reads a `.jsonl` or `.jsonl.xz` file. Each line with a `project` names a folder in `../projects`.
 * @param {string} path
 * @returns {Project[]}
 */
export function readProjects(path) {
  return readText(path)
    .split('\n')
    .flatMap((line) => {
      const { test, project, args } = JSON.parse(line || '{}');
      return project
        ? { name: test, folder: resolve(dirname(path), '../projects', project), args }
        : [];
    });
}
