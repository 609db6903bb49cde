// Runs a job from its WGSL.
import { levelSizes, texelBytes } from './job.mjs';

/** @typedef {import('./job.mjs').Resource} Resource */
/** @typedef {import('./job.mjs').Pass} Pass */

const ROW_BYTES = 256;

/**
 * @param {GPUDevice} device
 * @param {Resource} description
 * @returns {any} A sampler, a buffer or a texture.
 */
function create(device, description) {
  const { kind, words, isLinear, compares } = description;
  if (kind === 'texture') return createTexture(device, description);
  if (kind === 'sampler') {
    const filter = isLinear ? 'linear' : 'nearest';
    return device.createSampler({
      ...{ addressModeU: 'repeat', addressModeV: 'repeat', addressModeW: 'repeat' },
      ...{ magFilter: filter, minFilter: filter, mipmapFilter: filter },
      compare: compares ? 'less' : undefined,
    });
  }
  const { UNIFORM, STORAGE, VERTEX, COPY_SRC, COPY_DST } = GPUBufferUsage;
  const data = Uint32Array.from(words ?? []);
  const usage = UNIFORM | STORAGE | VERTEX | COPY_SRC | COPY_DST;
  const buffer = device.createBuffer({ size: data.byteLength, usage });
  device.queue.writeBuffer(buffer, 0, data);
  return buffer;
}

/**
 * @param {GPUDevice} device
 * @param {Resource} description
 */
function createTexture(device, description) {
  const { format = 'rgba8unorm', size = [], dimension, words, isStorage } = description;
  const { COPY_SRC, COPY_DST, TEXTURE_BINDING, STORAGE_BINDING } = GPUTextureUsage;
  const attachment = dimension === '2d' ? GPUTextureUsage.RENDER_ATTACHMENT : 0;
  const texture = device.createTexture({
    ...{ format, size, mipLevelCount: description.levels, sampleCount: description.samples },
    dimension: dimension === '1d' || dimension === '3d' ? dimension : '2d',
    usage: COPY_SRC | COPY_DST | attachment | (isStorage ? STORAGE_BINDING : TEXTURE_BINDING),
  });
  if (!words) return texture;
  let offset = 0;
  for (const [mipLevel, extent] of levelSizes(description).entries()) {
    const layout = { offset, bytesPerRow: extent[0] * texelBytes(format), rowsPerImage: extent[1] };
    device.queue.writeTexture({ texture, mipLevel }, Uint32Array.from(words), layout, extent);
    offset += layout.bytesPerRow * extent[1] * extent[2];
  }
  return texture;
}

/**
 * @param {GPUDevice} device
 * @param {GPUShaderModule} module
 * @param {Pass} pass
 * @param {GPUTexture} color
 */
function renderPipeline(device, module, pass, color) {
  /** @type {GPUBlendComponent} */
  const mix = { srcFactor: 'src1', dstFactor: 'one-minus-src1-alpha' };
  const blend = pass.blendsTwoSources ? { color: mix, alpha: mix } : undefined;
  /** @type {GPUVertexBufferLayout} */
  const stream = {
    arrayStride: 16,
    attributes: [{ format: 'float32x4', offset: 0, shaderLocation: 0 }],
  };
  /** @type {GPUDepthStencilState} */
  const test = { format: 'depth16unorm', depthWriteEnabled: true, depthCompare: 'less-equal' };
  return device.createRenderPipeline({
    layout: 'auto',
    vertex: { module, buffers: pass.attribute === undefined ? [] : [stream] },
    fragment: { module, targets: [{ format: color.format, blend }] },
    primitive: { topology: pass.drawsPoints ? 'point-list' : 'triangle-list' },
    multisample: { count: color.sampleCount },
    depthStencil: pass.depth === undefined ? undefined : test,
  });
}

/**
 * @param {GPUDevice} device
 * @param {GPUCommandEncoder} encoder
 * @param {Pass} pass
 * @param {any[]} objects
 * @param {any[]} views What is bound for each of them.
 */
function encodePass(device, encoder, pass, objects, views) {
  const { bindings = [], color = 0, depth, draw } = pass;
  const module = device.createShaderModule({ code: pass.reference ?? pass.source });
  /**
   * @param {GPUComputePassEncoder | GPURenderPassEncoder} commands
   * @param {any} pipeline
   */
  const use = (commands, pipeline) => {
    commands.setPipeline(pipeline);
    if (pass.immediates) commands.setImmediates(0, Uint32Array.from(pass.immediates));
    if (bindings.length === 0) return;
    const entries = bindings.map((binding) => ({ binding, resource: views[binding] }));
    const layout = pipeline.getBindGroupLayout(0);
    commands.setBindGroup(0, device.createBindGroup({ layout, entries }));
  };
  if (!draw) {
    const commands = encoder.beginComputePass();
    use(commands, device.createComputePipeline({ layout: 'auto', compute: { module } }));
    commands.dispatchWorkgroups(1);
    return commands.end();
  }
  const commands = encoder.beginRenderPass({
    colorAttachments: [{ view: views[color], loadOp: 'clear', storeOp: 'store' }],
    depthStencilAttachment:
      depth === undefined
        ? undefined
        : { view: views[depth], depthClearValue: 1, depthLoadOp: 'clear', depthStoreOp: 'store' },
  });
  use(commands, renderPipeline(device, module, pass, objects[color]));
  if (pass.attribute !== undefined) commands.setVertexBuffer(0, objects[pass.attribute]);
  commands.draw(draw[0], draw[1], draw[2], draw[3]);
  commands.end();
}

/**
 * @param {GPUDevice} device
 * @param {number} size
 * @param {(encoder: GPUCommandEncoder, to: GPUBuffer) => void} copy
 */
async function download(device, size, copy) {
  const buffer = device.createBuffer({
    size,
    usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
  });
  const encoder = device.createCommandEncoder();
  copy(encoder, buffer);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  return new Uint8Array(buffer.getMappedRange().slice(0));
}

/**
 * @param {GPUDevice} device
 * @param {Resource} description
 * @param {any} object
 */
async function wordsOf(device, description, object) {
  if (!description.words) return [];
  const parts = [];
  if (description.kind !== 'texture') {
    parts.push(await download(device, object.size, (it, to) => it.copyBufferToBuffer(object, to)));
  }
  for (const [mipLevel, size] of description.kind === 'texture'
    ? levelSizes(description).entries()
    : []) {
    const layout = { bytesPerRow: ROW_BYTES, rowsPerImage: size[1] };
    const rows = await download(device, ROW_BYTES * size[1] * size[2], (it, buffer) =>
      it.copyTextureToBuffer({ texture: object, mipLevel }, { buffer, ...layout }, size),
    );
    for (let at = 0; at < rows.length; at += ROW_BYTES) {
      parts.push(rows.subarray(at, at + size[0] * texelBytes(description.format)));
    }
  }
  return [...new Uint32Array(Uint8Array.from(Buffer.concat(parts)).buffer)];
}

/**
 * Gives the final words of the job's resources.
 * @param {GPUDevice} device
 * @param {import('./job.mjs').Job} job
 */
export async function runOnDawn(device, { resources, passes }) {
  device.pushErrorScope('validation');
  const objects = resources.map((description) => create(device, description));
  const views = resources.map(({ kind, dimension }, i) => {
    if (kind === 'texture') return objects[i].createView({ dimension });
    return kind === 'sampler' ? objects[i] : { buffer: objects[i] };
  });
  const encoder = device.createCommandEncoder();
  for (const pass of passes) encodePass(device, encoder, pass, objects, views);
  device.queue.submit([encoder.finish()]);
  const error = await device.popErrorScope();
  if (error) throw new Error(`Dawn: ${error.message}`);
  return Promise.all(resources.map((description, i) => wordsOf(device, description, objects[i])));
}
