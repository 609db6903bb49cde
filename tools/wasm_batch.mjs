// Answers batch requests with the npm package's sheen.wasm.
import { createInterface } from 'node:readline';
import { startEngine } from '../web/src/engine.mjs';
import { load } from '../web/src/sheen.mjs';

const answer = startEngine((await load()).wasm);
for await (const line of createInterface({ input: process.stdin })) {
  process.stdout.write(`${answer(line)}\n`);
}
