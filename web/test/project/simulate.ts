// Runs a shader with no number or layout of its own. `sheen reflect` writes particles.ts.
import * as host from './particles';
import { code } from './shaders/particles.wesl';

export const features: GPUFeatureName[] = host.requiredFeatures;

export async function simulate(device: GPUDevice, particles: host.Particle[]) {
  const layouts = host.bindGroupLayouts.map((group) => device.createBindGroupLayout(group));
  const pipeline = await device.createComputePipelineAsync({
    layout: device.createPipelineLayout({ bindGroupLayouts: layouts }),
    compute: {
      module: device.createShaderModule({ code }),
      ...host.entryPoints.advance,
      constants: host.overrideConstants({ seconds: 0.5 }),
    },
  });
  const { UNIFORM, STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const upload = (bytes: ArrayBuffer, usage: number) => {
    const buffer = device.createBuffer({ size: bytes.byteLength, usage: usage | COPY_DST });
    device.queue.writeBuffer(buffer, 0, bytes);
    return buffer;
  };
  const world = upload(host.World.encode({ steps: 2, gravity: [0, -8, 0] }), UNIFORM);
  const state = upload(host.particles_data.encode(particles), STORAGE | COPY_SRC);
  const copy = device.createBuffer({ size: state.size, usage: MAP_READ | COPY_DST });
  const entries = [
    { binding: host.world_binding, resource: { buffer: world } },
    { binding: host.particles_binding, resource: { buffer: state } },
  ];

  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(
    host.world_group,
    device.createBindGroup({ layout: layouts[host.world_group]!, entries }),
  );
  pass.dispatchWorkgroups(Math.ceil(particles.length / host.advance_workgroup_size[0]));
  pass.end();
  encoder.copyBufferToBuffer(state, 0, copy, 0, state.size);
  device.queue.submit([encoder.finish()]);
  await copy.mapAsync(GPUMapMode.READ);
  return host.particles_data.read(copy.getMappedRange());
}
