// The GPU writes SCENE and ITEMS to a buffer, which each host language then reads.
enable f16;

struct Light { direction: vec3f, range: u32, tint: vec3h }
struct Scene {
  tag: f16,
  lights: array<Light, 2>,
  normals: mat3x3f,
  @size(22) small: mat2x3h,
  @align(64) corners: array<array<vec3i, 2>, 2>,
  last: vec2f,
}
struct Item { id: u32, position: vec3f }
struct World { scene: Scene, count: atomic<u32>, items: array<Item> }

const SCENE = Scene(
  1.5,
  array(Light(vec3(2, 3, 4), 5, vec3(6, 7, 8)), Light(vec3(9, 10, 0.1), 12, vec3(13, 14, -0.1))),
  mat3x3(16, 17, 18, 19, 20, 21, 22, 23, 24),
  mat2x3(25, 26, 27, 28, 29, 30),
  array(array(vec3(31, 32, 33), vec3(34, 35, 36)), array(vec3(37, 38, 39), vec3(40, 41, -42))),
  vec2(43, 44));
const ITEM_COUNT = 3;
const ITEMS = array<Item, ITEM_COUNT>(Item(45, vec3(46)), Item(47, vec3(48)), Item(49, vec3(50)));

// These must reach the host with their values intact.
const LEAST = -9223372036854775807 - 1;
const TENTH = 0.1;
const TENTH_F32 = 0.1f;
const TENTH_F16 = 0.1h;

@group(0) @binding(0) var<storage, read_write> world: World;

@compute @workgroup_size(1)
fn main() {
  world.scene = SCENE;
  atomicStore(&world.count, ITEM_COUNT);
  for (var i = 0; i < ITEM_COUNT; i++) { world.items[i] = ITEMS[i]; }
}
