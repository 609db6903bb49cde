#define TILE 16u
#include "common.wgsl"

@compute @workgroup_size(TILE)
fn blur() { tile[0] = 1; }
