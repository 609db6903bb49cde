// Node's fetch takes no `file:` URL.
import { readFile } from 'node:fs/promises';
import { compileAt as compileFetched } from './read_url.mjs';

/** @param {URL} url */
export const compileAt = async (url) =>
  url.protocol === 'file:' ? WebAssembly.compile(await readFile(url)) : compileFetched(url);
