// usage: build_pipelines.js WEBGPU_MJS FOLDER
// Has Dawn create the pipelines of two of the folder's shaders from their TypeScript modules alone.
import { deepEqual } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as features from './features';
import * as pipeline from './pipeline';

async function open(name: string, features: GPUFeatureName[]) {
  const { openDawn } = await import(process.argv[2]);
  const device: GPUDevice = await openDawn('null', { features });
  const code = readFileSync(`${process.argv[3]}/${name}.wgsl`, 'utf8');
  const layoutOf = (groups: GPUBindGroupLayoutDescriptor[]) =>
    device.createPipelineLayout({
      bindGroupLayouts: groups.map((group) => device.createBindGroupLayout(group)),
    });
  return { device, layoutOf, module: device.createShaderModule({ code }) };
}

async function main() {
  const { device, layoutOf, module } = await open('pipeline', pipeline.requiredFeatures);
  const { simulate, place, shade } = pipeline.entryPoints;
  const constants = pipeline.overrideConstants({ columns: 8, rows: 2 });
  deepEqual(constants, { 7: 8, rows: 2 });
  await device.createComputePipelineAsync({
    layout: layoutOf(simulate.bindGroupLayouts),
    compute: { module, ...simulate, constants },
  });
  await device.createRenderPipelineAsync({
    layout: layoutOf(pipeline.bindGroupLayouts),
    vertex: { module, ...place },
    fragment: { module, ...shade, targets: [{ format: 'rgba8unorm' }] },
  });

  const other = await open('features', features.requiredFeatures);
  await other.device.createRenderPipelineAsync({
    layout: other.layoutOf(features.entryPoints.halves.bindGroupLayouts),
    vertex: { module: other.module, ...features.entryPoints.halves },
    depthStencil: { format: 'depth16unorm', depthWriteEnabled: false },
  });
  process.exit(0);
}
main();
