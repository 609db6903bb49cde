// Checks the GPU's buffer, on standard input, through the TypeScript module.
import { equal } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Item, ITEMS, LEAST, Light, SCENE, Scene, TENTH_F32, World } from './scene';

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
