// Opens a WebGPU device on one of the compilers that tools/peers.sh installs.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { env } from 'node:process';
import { pathToFileURL } from 'node:url';

/** Dawn crashes if an instance is collected while its device is in use. @type {GPU[]} */
const instances = [];

/**
 * Opens a device with every limit and every standard feature that the implementation offers.
 * @param {GPU} gpu
 */
export async function openDevice(gpu) {
  const adapter = await gpu.requestAdapter();
  if (!adapter) throw new Error('there is no WebGPU adapter');
  /** @type {Record<string, number>} */
  const requiredLimits = {};
  for (const name in adapter.limits) {
    const limit = Reflect.get(adapter.limits, name);
    if (typeof limit === 'number') requiredLimits[name] = limit;
  }
  const features = /** @type {GPUFeatureName[]} */ ([...adapter.features]);
  const requiredFeatures = features.filter((name) => !/chromium|experimental|vec2u/.test(name));
  return adapter.requestDevice({ requiredFeatures, requiredLimits });
}

/**
 * Opens a Dawn device, and defines WebGPU's globals. Dawn writes its log to standard output.
 * @param {'null' | 'vulkan'} backend `null` only compiles, and needs `need_tint`. `vulkan` also
 *     executes, and needs `need_lavapipe` too.
 */
export async function openDawn(backend) {
  if (!env.WEBGPU_PREFIX) throw new Error('WEBGPU_PREFIX is not set: run this through ./dev');
  const path = createRequire(join(env.WEBGPU_PREFIX, 'package.json')).resolve('webgpu');
  const dawn = await import(pathToFileURL(path).href);
  Object.assign(globalThis, dawn.globals);
  const gpu = dawn.create([`backend=${backend}`, 'enable-dawn-features=allow_unsafe_apis']);
  instances.push(gpu);
  return openDevice(gpu);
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
