// Gives Tint's answer to the batch protocol's `check` requests, as a second opinion.
// Replies go to descriptor 3, because Dawn's log takes standard output.
import { createWriteStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { compile, openDawn } from './webgpu.mjs';

/** @typedef {{source: string, entry?: string, overrides?: Record<string, number>}} Request */
/** @typedef {{severity: string, phase: string, message: string}} Diagnostic */

const device = await openDawn('null');

/**
 * Only a compute entry point can be checked: a render pipeline needs state that no request has.
 * @param {GPUProgrammableStage} compute
 * @returns {Promise<Diagnostic[]>}
 */
function checkPipeline(compute) {
  return device.createComputePipelineAsync({ layout: 'auto', compute }).then(
    () => [],
    ({ message }) => [{ severity: 'error', phase: 'pipeline-creation', message }],
  );
}

/**
 * @param {Request} request
 * @returns {Promise<Diagnostic[]>}
 */
async function check({ source, entry, overrides }) {
  const phase = 'shader-creation';
  const { module, error } = await compile(device, source);
  if (error) return [{ severity: 'error', phase, message: error.message }];
  const { messages } = await module.getCompilationInfo();
  const warnings = [...messages].map(({ type, message }) => ({ severity: type, phase, message }));
  if (entry === undefined) return warnings;
  return [
    ...warnings,
    ...(await checkPipeline({ module, entryPoint: entry, constants: overrides })),
  ];
}

/** @param {string} line */
async function answer(line) {
  const request = JSON.parse(line);
  if (request.op !== 'check' || typeof request.source !== 'string') {
    return { id: request.id, ok: false, error: 'Tint answers only `check`, with a `source`' };
  }
  const diagnostics = await check(request);
  return { id: request.id, ok: diagnostics.every((d) => d.severity !== 'error'), diagnostics };
}

const replies = createWriteStream('', { fd: 3 });
for await (const line of createInterface({ input: process.stdin })) {
  const reply = await answer(line).catch((error) => ({ ok: false, error: String(error) }));
  replies.write(`${JSON.stringify(reply)}\n`);
}
// An open device keeps Node running.
replies.end(() => process.exit(0));
