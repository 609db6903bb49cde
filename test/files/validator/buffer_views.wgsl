struct Mesh { count: vec2u, positions: array<vec4f> }
var<workgroup> bytes: buffer<64>;

fn last_matrix(p: ptr<workgroup, buffer>) { _ = bufferView<mat4x4f>(p, 16); }
fn forward(p: ptr<workgroup, buffer>) { last_matrix(p); }

fn main(n: u32) {
  _ = bufferView<bool>(&bytes, 0);
  _ = bufferView<atomic<u32>>(&bytes, 0);
  _ = bufferView<buffer<16>>(&bytes, 0);
  _ = bufferArrayView<vec4f>(&bytes, 0, 16);
  _ = bufferView<u32>(&bytes, -4i);
  _ = bufferView<vec4f>(&bytes, 8);
  _ = bufferView<vec4f>(&bytes, 64);
  _ = bufferView<array<u32, 17>>(&bytes, n);
  _ = bufferArrayView<Mesh>(&bytes, 0, 16);
  _ = bufferArrayView<Mesh>(&bytes, 0, 40);
  _ = bufferArrayView<Mesh>(&bytes, n, 80);
  forward(&bytes);

  // These fit exactly.
  _ = bufferView<vec4f>(&bytes, 48);
  _ = bufferArrayView<Mesh>(&bytes, 16, 48);
}
