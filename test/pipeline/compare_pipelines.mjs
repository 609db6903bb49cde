// Asks Dawn and Sheen whether each pipeline can be made, with default limits and with raised ones.
import { askSheen } from '../../tools/batch.mjs';
import { compile, limitsOf, openDawn } from '../../tools/webgpu.mjs';
import { STAGE_CASES, limitCases } from './pipeline_cases.mjs';

const sheen = process.argv[2];

/** @param {string} source */
const entryPoints = (source) => (source.includes('@compute') ? ['c'] : ['v', 'f']);

/**
 * @param {GPUDevice} device
 * @param {string} source
 * @param {GPUPipelineLayout | 'auto'} layout
 */
async function createPipeline(device, source, layout) {
  const { module, error } = await compile(device, source);
  if (error) throw new Error(error.message);
  if (source.includes('@compute')) {
    return device.createComputePipelineAsync({ layout, compute: { module } });
  }
  const parameters = source.match(/fn v\((.*)\) ->/)?.[1] ?? '';
  /** @type {GPUVertexAttribute[]} */
  const attributes = [...parameters.matchAll(/@location\((\d+)/g)].map(([, location]) => ({
    shaderLocation: Number(location),
    format: 'float32',
    offset: 0,
  }));
  return device.createRenderPipelineAsync({
    layout,
    vertex: { module, buffers: [{ arrayStride: 4, attributes }] },
    fragment: { module, targets: [{ format: 'r8unorm', writeMask: 0 }] },
  });
}

/**
 * WebGPU holds a buffer to its size limit only when it is bound, so this binds the largest it can.
 * @param {GPUDevice} device
 * @param {GPUPipelineBase} pipeline
 * @param {string} limit
 */
async function bindLargestBuffer(device, pipeline, limit) {
  const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.STORAGE;
  const buffer = device.createBuffer({ size: limitsOf(device)[limit], usage });
  device.pushErrorScope('validation');
  const entries = [{ binding: 0, resource: { buffer } }];
  device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
  const error = await device.popErrorScope();
  buffer.destroy();
  if (error) throw new Error(error.message);
}

/**
 * Gives Dawn's complaint, or nothing. It must also accept the layout that Sheen reflects.
 * @param {GPUDevice} device
 * @param {import('./pipeline_cases.mjs').Case} testCase
 * @param {{entries: GPUBindGroupLayoutEntry[]}[]} [groups]
 */
async function askDawn(device, { name, source }, groups) {
  try {
    const pipeline = await createPipeline(device, source, 'auto');
    const sizeLimit = name.match(/^\w+BindingSize/)?.[0];
    if (sizeLimit) await bindLargestBuffer(device, pipeline, sizeLimit);
    if (groups?.length && !source.includes('@compute')) {
      const bindGroupLayouts = groups.map(({ entries }) =>
        device.createBindGroupLayout({ entries }),
      );
      await createPipeline(device, source, device.createPipelineLayout({ bindGroupLayouts }));
    }
    return '';
  } catch (error) {
    return String(error).split('\n')[0];
  }
}

let failed = 0;
for (const isRaised of [false, true]) {
  const device = await openDawn('vulkan', { hasDefaultLimits: !isRaised });
  const cases = [...limitCases(limitsOf(device)), ...(isRaised ? [] : STAGE_CASES)];
  const limits = isRaised ? limitsOf(device) : {};
  const ask = (/** @type {(source: string) => object} */ fields) =>
    askSheen(
      sheen,
      cases.map(({ source }) => ({ source, limits, ...fields(source) })),
    );
  const replies = ask((source) => ({ op: 'reflect', entry: entryPoints(source) }));
  const plainChecks = ask(() => ({ op: 'check' }));

  for (const [i, testCase] of cases.entries()) {
    const { ok, diagnostics, reflection } = replies[i];
    const complaint = await askDawn(device, testCase, reflection?.bind_groups);
    // A limit concerns one entry point, so a plain check must find it too.
    const shouldWarn = !testCase.isValid && !STAGE_CASES.includes(testCase);
    const warns = JSON.stringify(plainChecks[i]).includes('"invalid-pipeline"');
    if (ok === testCase.isValid && !complaint === ok && plainChecks[i].ok && warns === shouldWarn)
      continue;
    failed++;
    console.log(`${testCase.name}: should be ${testCase.isValid ? 'valid' : 'refused'}
  Dawn: ${complaint || 'valid'}
  Sheen: ${ok ? 'valid' : diagnostics?.[0].message}; a plain check ${warns ? 'warns' : 'is silent'}`);
  }
  console.log(`${cases.length} pipelines with ${isRaised ? 'raised' : 'default'} limits`);
}
console.log(`${failed} failed`);
process.exit(failed === 0 ? 0 : 1);
