// Checks the GPU's buffer, on standard input, through the TypeScript module.
import { deepEqual, equal, throws } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Item, ITEMS, LEAST, Light, SCENE, Scene, TENTH_F32, World, world_data } from './scene';

const buffer = readFileSync(0);
const { lights, normals, last } = Scene.members;
const { count, items } = World.members;

SCENE.lights.forEach((light, i) => {
  const start = lights.offset + i * lights.stride;
  equal(buffer.readFloatLE(start + Light.members.direction.offset + 8), light.direction[2]);
  equal(buffer.readUInt32LE(start + Light.members.range.offset), light.range);
});
equal(buffer.readFloatLE(normals.offset + 2 * normals.stride + 4), SCENE.normals[2][1]);
equal(buffer.readFloatLE(last.offset), 43);
equal(buffer.readUInt32LE(count.offset), 3);
ITEMS.forEach((item, i) => {
  const start = items.offset + i * items.stride;
  equal(buffer.readFloatLE(start + Item.members.position.offset), item.position[0]);
});
equal(LEAST, -(2n ** 63n));
equal(TENTH_F32, Math.fround(0.1));

const world = world_data.read(buffer);
deepEqual(world.scene, SCENE);
deepEqual(world.items.slice(0, 3), ITEMS);
const encoded = Buffer.from(World.encode({ scene: SCENE, count: 3, items: ITEMS }));
deepEqual(encoded, buffer.subarray(0, items.offset + 3 * items.stride));

const view = World.view(encoded);
view.scene.lights[1].tint[2] = 0.1;
view.items[2] = { id: 7, position: [1, 2, 3] };
equal(Light.read(encoded, lights.offset + lights.stride).tint[2], 819 / 8192);
deepEqual(view.items.map(({ id }) => id), [45, 47, 7]);
throws(() => (view.items[3] = view.items[0]), /an array of 3 has no element 3/);
throws(() => Item.read(encoded, encoded.length - 4), /32 bytes do not fit/);
throws(() => Scene.write(encoded, { ...SCENE, lights: [] }), /0 elements do not fit an array of 2/);

// Each f16 is kept, and a number half way to the next goes to the even one.
const half = (bits: number) => (encoded.writeUInt16LE(bits), view.scene.tag);
const bitsOf = (value: number) => ((view.scene.tag = value), encoded.readUInt16LE());
for (let bits = 0; bits < 0x7c00; bits++) {
  equal(bitsOf(-half(bits)), bits | 0x8000);
  const next = bits < 0x7bff ? half(bits + 1) : 65536;
  equal(bitsOf((half(bits) + next) / 2), bits + (bits & 1));
}
deepEqual([half(0x7c00), half(bitsOf(NaN)), half(1)], [Infinity, NaN, 2 ** -24]);
