// Times a peer's createShaderModule: Tint's when Node runs this, and naga's when Deno does.
//
//   time_peer.mjs INPUT.json OUTPUT.json
//
// The input lists the paths of each shader's copies. The output has, for each shader, the
// milliseconds that each copy took, or null if the peer rejects the shader.
import { readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { compile, openDawn, openDevice } from '../tools/webgpu.mjs';

const [input, output] = process.argv.slice(2);
const device = await ('Deno' in globalThis ? openDevice(navigator.gpu) : openDawn('null'));

/** @param {string[]} paths */
async function timeCopies(paths) {
  const texts = paths.map((path) => readFileSync(path, 'utf8'));
  // This also warms the peer up. The extra line keeps the result from being reused.
  const { error } = await compile(device, `${texts[0]}\n`);
  if (error) return null;
  return texts.map((code) => {
    const start = performance.now();
    device.createShaderModule({ code });
    return performance.now() - start;
  });
}

const times = [];
for (const paths of JSON.parse(readFileSync(input, 'utf8'))) {
  times.push(await timeCopies(paths));
  // Modules pile up and slow the peer down unless they are collected and their finalisers run.
  globalThis.gc?.();
  await new Promise((resolve) => setTimeout(resolve));
}
writeFileSync(output, JSON.stringify(times));
process.exit(0);
