// usage: run_on_gpu.mjs SHEEN OUTPUT SHADER...
// Creates each compute pipeline with the layout that reflection gives, which Dawn must accept.
// Then runs scene.wgsl and writes its buffer to OUTPUT.
import { readFileSync, writeFileSync } from 'node:fs';
import { askSheen } from '../../tools/batch.mjs';
import { dispatch, openDawn } from '../../tools/webgpu.mjs';

const [sheen, output, ...shaders] = process.argv.slice(2);
const device = await openDawn('vulkan');

/** @param {string | URL} path */
async function createPipelines(path) {
  const source = readFileSync(path, 'utf8');
  const [reflection] = askSheen(sheen, [{ op: 'reflect', source }]);
  const pipelines = [];
  for (const { name, stage, bind_groups, workgroup_size } of reflection.entry_points) {
    if (stage !== 'compute' || workgroup_size.includes(null)) continue;
    const bindGroupLayouts = [];
    for (const { group, entries } of bind_groups) {
      bindGroupLayouts[group] = device.createBindGroupLayout({ entries });
    }
    pipelines.push(
      await device.createComputePipelineAsync({
        layout: device.createPipelineLayout({ bindGroupLayouts }),
        compute: { module: device.createShaderModule({ code: source }), entryPoint: name },
      }),
    );
  }
  return pipelines;
}

for (const path of shaders) await createPipelines(path);
const [pipeline] = await createPipelines(new URL('scene.wgsl', import.meta.url));
writeFileSync(output, await dispatch(device, pipeline, new Uint32Array(256)));
// An open device keeps Node running.
process.exit(0);
