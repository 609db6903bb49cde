// Speaks the batch protocol to the tool.
import { execFileSync } from 'node:child_process';

/**
 * Gives one reply for each request. Throws if the tool crashes or hangs.
 * @param {string} sheen The tool's path.
 * @param {object[]} requests
 * @returns {any[]}
 */
export function askSheen(sheen, requests) {
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join('');
  const output = execFileSync(sheen, ['batch'], { input, maxBuffer: 2 ** 29, timeout: 300_000 });
  const lines = output.toString().split('\n').slice(0, -1);
  return lines.map((line) => JSON.parse(line));
}
