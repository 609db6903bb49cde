// Runs jobs in a worker, one at a time, and replaces the worker if one takes too long.
import { load } from 'sheen';

/** @typedef {typeof import('./jobs.mjs').jobs} Jobs */

const MOST_SECONDS = 3;

/** Why a job was dropped: a later one of its kind came before it was answered. */
export class Superseded extends Error {}

const loaded = load();

/**
 * Sends a message, and gives the worker's next one.
 * @param {Worker} worker
 * @param {unknown} message
 * @returns {Promise<{answer?: any, error?: string}>}
 */
const exchange = (worker, message) =>
  new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new Error('The compiler could not start'));
    worker.postMessage(message);
  });

async function startWorker() {
  const worker = new Worker(new URL('./worker.mjs', import.meta.url), { type: 'module' });
  await exchange(worker, (await loaded).wasm);
  return worker;
}

let started = startWorker();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** The latest request of each kind. @type {Map<string, object>} */
const latest = new Map();

/** @param {object} message */
async function runWithinLimit(message) {
  const worker = await started;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => (timer = setTimeout(resolve, MOST_SECONDS * 1000, null)));
  const reply = await Promise.race([exchange(worker, message), late]);
  clearTimeout(timer);
  if (reply) return reply;
  worker.terminate();
  started = startWorker();
  return { error: `Stopped after ${MOST_SECONDS} seconds` };
}

/**
 * @template {keyof Jobs} Job
 * @param {Job} job
 * @param {Parameters<Jobs[Job]>[1]} request
 * @param {string} kind
 * @returns {Promise<ReturnType<Jobs[Job]>>}
 */
export function ask(job, request, kind = job) {
  const message = { job, request };
  latest.set(kind, message);
  const answered = queue.then(async () => {
    const reply = latest.get(kind) === message && (await runWithinLimit(message));
    if (!reply || latest.get(kind) !== message) throw new Superseded();
    if (reply.error) throw new Error(reply.error);
    return reply.answer;
  });
  queue = answered.catch(() => {});
  return answered;
}
