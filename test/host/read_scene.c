// Checks the GPU's buffer, on standard input, through the header. Valid as C and as C++.
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "scene.h"

int main(void) {
  static World world;
  static Item items[ITEM_COUNT];
  assert(fread(&world, offsetof(World, items), 1, stdin) == 1);
  assert(fread(items, sizeof(items), 1, stdin) == 1);

  assert(memcmp((const char*)&world.scene, (const char*)&SCENE, sizeof(Scene)) == 0);
  assert(memcmp((const char*)items, (const char*)ITEMS, sizeof(items)) == 0);
  assert(world.count == 3);
  assert(world.scene.lights[1].range == 12);
  assert(world.scene.small[1][0] == 0x4f00);
  assert(world.scene.corners[1][1][2] == -42);
  assert(LEAST == INT64_MIN && TENTH == 0.1 && TENTH_F32 == 0.1F && TENTH_F16 == 819.0F / 8192);
  return 0;
}
