// Checks the GPU's buffer, on standard input, through the header. Valid as C and as C++.
#include <assert.h>
#include <complex.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// These three each have a Light, and the second has names of the standard headers.
#include "layouts.h"
#include "prefix.h"
#include "scene.h"

int main(void) {
  static scene_World world;
  static scene_Item items[scene_ITEM_COUNT];
  assert(fread(&world, offsetof(scene_World, items), 1, stdin) == 1);
  assert(fread(items, sizeof(items), 1, stdin) == 1);

  assert(memcmp((const char*)&world.scene, (const char*)&scene_SCENE, sizeof(scene_Scene)) == 0);
  assert(memcmp((const char*)items, (const char*)scene_ITEMS, sizeof(items)) == 0);
  assert(world.count == 3);
  assert(world.scene.lights[1].range == 12);
  assert(world.scene.small[1][0] == 0x4f00);
  assert(world.scene.corners[1][1][2] == -42);
  assert(scene_LEAST == INT64_MIN && scene_TENTH == 0.1 && scene_TENTH_F32 == 0.1F &&
         scene_TENTH_F16 == 819.0F / 8192);
  assert(sizeof(layouts_Light) == 32 && sizeof(prefix_Light) == 24 && prefix_y0 == 1);
  return 0;
}
