// RUN: check FILE
// RUN: check FILE --disable-feature f16 --disable-feature pointer_composite_access --disable-feature texture_and_sampler_let
// RUN: check FILE --disable-feature texture_formats_tier1 --disable-feature readonly_and_readwrite_storage_textures
// RUN: check FILE --disable-feature buffer_view --disable-feature immediate_address_space --disable-feature packed_4x8_integer_dot_product
enable f16;

@group(0) @binding(0) var image: texture_storage_2d<r8unorm, read>;
@group(0) @binding(1) var<storage> bytes: buffer;
var<immediate> packed: u32;

fn f(p: ptr<function, vec2h>) -> f16 {
  let same = image;
  return p.x + f16(dot4U8Packed(packed, packed));
}
