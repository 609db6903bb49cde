// Takes the WebAssembly module, says when it is ready, and then answers one job at a time.
import { load } from 'sheen';
import { jobs } from './jobs.mjs';

onmessage = async ({ data: wasm }) => {
  const sheen = await load(wasm);
  onmessage = (/** @type {MessageEvent<{job: keyof jobs, request: any}>} */ { data }) => {
    try {
      postMessage({ answer: jobs[data.job](sheen, data.request) });
    } catch (error) {
      postMessage({ error: error instanceof Error ? error.message : `${error}` });
    }
  };
  postMessage({});
};
