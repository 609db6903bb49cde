// Runs shaders in a process of their own, because the driver's compiler can hang or crash.
import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { compile, dispatch, openDawn } from '../../tools/webgpu.mjs';

/** @typedef {{code: string, constants: Record<string, number>, words: Uint32Array<ArrayBuffer>}} Job */

const PATH = fileURLToPath(import.meta.url);
const MOST_MILLISECONDS = 20_000;

/** The shader is valid, but the driver gave no answer. */
export class DriverFault extends Error {}

/** @type {import('node:child_process').ChildProcess | undefined} */
let worker;

/**
 * Gives the words of the buffer after one workgroup has run.
 * @param {Job} job
 * @returns {Promise<Uint32Array>}
 */
export function runShader(job) {
  // Dawn's log takes standard output.
  const child = (worker ??= fork(PATH, {
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  }));
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => child.kill('SIGKILL'), MOST_MILLISECONDS);
    child.removeAllListeners('exit').once('exit', (status, signal) => {
      clearTimeout(timer);
      worker = undefined;
      reject(
        signal ? new DriverFault('the driver hung or crashed') : new Error(`status ${status}`),
      );
    });
    child.once('message', (reply) => {
      clearTimeout(timer);
      reply instanceof Uint32Array ? resolve(reply) : reject(new Error(String(reply)));
    });
    child.send(job);
  });
}

if (process.argv[1] === PATH) {
  const opened = openDawn('vulkan');
  /** @param {Job} job */
  const run = async ({ code, constants, words }) => {
    const device = await opened;
    const { module, error } = await compile(device, code);
    if (error) throw new Error(error.message);
    const compute = { module, constants };
    const pipeline = await device.createComputePipelineAsync({ layout: 'auto', compute });
    return dispatch(device, pipeline, Uint32Array.from(words));
  };
  process.on('message', async (/** @type {Job} */ job) => {
    process.send?.(await run(job).catch(({ message }) => message));
  });
  process.on('disconnect', () => process.exit(0));
}
