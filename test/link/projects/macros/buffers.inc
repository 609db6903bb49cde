#pragma once
#define WIDTH 64
#define AT(i) \
  values[(i) % WIDTH]

@group(0) @binding(0) var<storage, read_write> values: array<ELEMENT>;
