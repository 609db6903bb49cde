// usage: run_on_gpu.mjs SHEEN OUTPUT SHADER...
// Creates each compute pipeline with the layout that reflection gives, on a device with only the
// features that it lists. Then runs scene.wgsl and writes its buffer to OUTPUT.
import { rejects } from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { askSheen } from '../../tools/batch.mjs';
import { dispatch, openDawn } from '../../tools/webgpu.mjs';

const [sheen, output, ...shaders] = process.argv.slice(2);

/** @param {string | URL} path */
function reflect(path) {
  const source = readFileSync(path, 'utf8');
  return { source, entryPoints: askSheen(sheen, [{ op: 'reflect', source }])[0].entry_points };
}

/**
 * @param {GPUDevice} device
 * @param {string} code
 * @param {{name: string, bind_groups: {group: number, entries: GPUBindGroupLayoutEntry[]}[]}} entryPoint
 */
async function createPipeline(device, code, { name, bind_groups }) {
  // The promise below reports what goes wrong here.
  device.pushErrorScope('validation');
  const bindGroupLayouts = [];
  for (const { group, entries } of bind_groups) {
    bindGroupLayouts[group] = device.createBindGroupLayout({ entries });
  }
  return device.createComputePipelineAsync({
    layout: device.createPipelineLayout({ bindGroupLayouts }),
    compute: { module: device.createShaderModule({ code }), entryPoint: name },
  });
}

const bare = await openDawn('null', { features: [] });
for (const { source, entryPoints } of shaders.map(reflect)) {
  for (const entryPoint of entryPoints) {
    const { stage, workgroup_size, features } = entryPoint;
    if (stage !== 'compute' || workgroup_size.includes(null)) continue;
    await createPipeline(await openDawn('null', { features }), source, entryPoint);
    if (features.length > 0) await rejects(createPipeline(bare, source, entryPoint));
  }
}

const device = await openDawn('vulkan');
const { source, entryPoints } = reflect(new URL('scene.wgsl', import.meta.url));
const pipeline = await createPipeline(device, source, entryPoints[0]);
writeFileSync(output, await dispatch(device, pipeline, new Uint32Array(256)));
// An open device keeps Node running.
process.exit(0);
