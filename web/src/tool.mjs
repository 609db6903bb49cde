// Starts dist/tool.wasm: the native command's code, with Node's files.
import { isatty } from 'node:tty';

/**
 * @typedef {object} Tool
 * @property {(args: string[]) => number} callMain
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(address: number) => string} UTF8ToString
 * @property {(request: number) => number} _sheen_bundle
 * @property {(address: number) => void} _free
 * @property {(mask: number) => number} _umask
 */

/** @returns {Promise<Tool>} */
export async function startTool() {
  const { default: start } = await import(new URL('../dist/tool.mjs', import.meta.url).href);
  const tool = await start({
    thisProgram: 'sheen',
    preRun: (/** @type {{ENV: object}} */ tool) => Object.assign(tool.ENV, process.env),
    // The caller reports the exception that follows.
    printErr() {},
  });
  // Emscripten takes every standard stream for a terminal.
  for (const stream of [0, 1, 2]) tool.FS.getStream(stream).tty = isatty(stream);
  return tool;
}
