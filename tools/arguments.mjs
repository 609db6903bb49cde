// Reads a script's arguments. A mistake in them ends it with the cause and the usage.
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';

/**
 * @param {string} usage
 * @param {string} cause
 * @returns {never}
 */
export function refuse(usage, cause) {
  console.error(`${cause}\nusage: ./dev ${usage}`);
  process.exit(2);
}

/**
 * As `parseArgs`, for a script whose positional arguments, if it has any, are paths to read.
 * @template {import('node:util').ParseArgsConfig} Config
 * @param {string} usage
 * @param {Config} config
 */
export function readArguments(usage, config) {
  try {
    const parsed = parseArgs(config);
    const missing = parsed.positionals.find((path) => !existsSync(path));
    return missing === undefined ? parsed : refuse(usage, `'${missing}' does not exist`);
  } catch (error) {
    return refuse(usage, /** @type {Error} */ (error).message);
  }
}

/**
 * @param {string} usage
 * @param {string} option
 * @param {string} text
 * @param {number} least
 */
export function wholeNumber(usage, option, text, least) {
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  return refuse(usage, `--${option} takes a whole number from ${least} up, not '${text}'`);
}

/**
 * The arguments of a script that runs seeded shaders.
 * @param {string} command
 * @param {number} usualCount
 * @param {number} [leastCount]
 */
export function readSeedArguments(command, usualCount, leastCount = 1) {
  const usage = `${command} [--seed=N] [--count=N]`;
  const { values: flags } = readArguments(usage, {
    options: {
      sheen: { type: 'string', default: 'sheen' },
      runner: { type: 'string', default: 'vulkan_run' },
      failures: { type: 'string', default: 'failures' },
      seed: { type: 'string', default: '1' },
      count: { type: 'string', default: `${usualCount}` },
    },
  });
  const first = wholeNumber(usage, 'seed', flags.seed, 0);
  return { flags, first, count: wholeNumber(usage, 'count', flags.count, leastCount) };
}
