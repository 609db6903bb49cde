// Opens a WebGPU device on one of the compilers that tools/peers.sh installs.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { env } from 'node:process';
import { pathToFileURL } from 'node:url';

/** Dawn crashes if an instance is collected while its device is in use. @type {GPU[]} */
const instances = [];

/**
 * The limits of an adapter or a device, as a plain object.
 * @param {{limits: GPUSupportedLimits}} holder
 */
export function limitsOf({ limits }) {
  /** @type {Record<string, number>} */
  const plain = {};
  for (const name in limits) {
    const limit = Reflect.get(limits, name);
    if (typeof limit === 'number') plain[name] = limit;
  }
  return plain;
}

/** @typedef {{hasDefaultLimits?: boolean, features?: GPUFeatureName[]}} DeviceOptions */

/**
 * By default, opens a device with every standard feature that the implementation offers, and its highest limits.
 * @param {GPU} gpu
 * @param {DeviceOptions} options
 */
export async function openDevice(gpu, { hasDefaultLimits = false, features } = {}) {
  const adapter = await gpu.requestAdapter();
  if (!adapter) throw new Error('there is no WebGPU adapter');
  const requiredLimits = hasDefaultLimits ? {} : limitsOf(adapter);
  const offered = /** @type {GPUFeatureName[]} */ ([...adapter.features]);
  const requiredFeatures =
    features ?? offered.filter((name) => !/chromium|experimental|vec2u/.test(name));
  return adapter.requestDevice({ requiredFeatures, requiredLimits });
}

/**
 * Opens a Dawn device, and defines WebGPU's globals. Dawn writes its log to standard output.
 * @param {'null' | 'vulkan'} backend `null` only compiles, and needs `need_tint`. `vulkan` also
 *     executes, and needs `need_lavapipe` too.
 * @param {DeviceOptions} [options]
 */
export async function openDawn(backend, options) {
  if (!env.WEBGPU_PREFIX) throw new Error('WEBGPU_PREFIX is not set: run this through ./dev');
  const path = createRequire(join(env.WEBGPU_PREFIX, 'package.json')).resolve('webgpu');
  const dawn = await import(pathToFileURL(path).href);
  Object.assign(globalThis, dawn.globals);
  const gpu = dawn.create([`backend=${backend}`, 'enable-dawn-features=allow_unsafe_apis']);
  instances.push(gpu);
  return openDevice(gpu, options);
}

/**
 * Compiles a shader. `error` is null if it is valid.
 * @param {GPUDevice} device
 * @param {string} code
 */
export async function compile(device, code) {
  device.pushErrorScope('validation');
  const module = device.createShaderModule({ code });
  return { module, error: await device.popErrorScope() };
}

/**
 * Runs one workgroup on a storage buffer at group 0, binding 0, and gives the buffer's words.
 * @param {GPUDevice} device
 * @param {GPUComputePipeline} pipeline
 * @param {Uint32Array<ArrayBuffer>} words What the buffer holds at the start.
 */
export async function dispatch(device, pipeline, words) {
  const { STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const size = words.byteLength;
  device.pushErrorScope('validation');
  const buffer = device.createBuffer({ size, usage: STORAGE | COPY_SRC | COPY_DST });
  const copy = device.createBuffer({ size, usage: MAP_READ | COPY_DST });
  device.queue.writeBuffer(buffer, 0, words);

  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  const entries = [{ binding: 0, resource: { buffer } }];
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.dispatchWorkgroups(1);
  pass.end();
  encoder.copyBufferToBuffer(buffer, 0, copy, 0, size);
  device.queue.submit([encoder.finish()]);
  const error = await device.popErrorScope();
  if (error) throw new Error(error.message);

  await copy.mapAsync(GPUMapMode.READ);
  const result = new Uint32Array(copy.getMappedRange().slice(0));
  buffer.destroy();
  copy.destroy();
  return result;
}
