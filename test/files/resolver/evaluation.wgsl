enable f16, subgroups;

const literals = vec3(3000000000i, 1e39f, 0x1.000001p0f);
const narrowed = vec2(u32(-1), u32(f16(70000)));
const sum = 9223372036854775807 + 1;
const quotients = vec2(1 / 0, i32(-2147483648) / -1);
const shifted = 1i << 31;
const domains = array(sqrt(-1.0), log(0.0), asin(2.0), acosh(0.0), atanh(1.0));
const powers = vec2(pow(-2, 2), pow(0, 0));
const long = length(vec2(300h, 400h));
const direction = normalize(vec2(0.0));
const infinity = bitcast<f32>(0x7f800000u);
const half = quantizeToF16(65505);

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;
@group(0) @binding(2) var<storage> items: array<u32>;

fn partly_constant(n: i32, x: f32) {
  _ = n % 0;
  _ = n >> 32;
  _ = clamp(x, 2, 1);
  _ = smoothstep(1, 1, x);
  _ = ldexp(x, 129);
  _ = extractBits(n, 30, 3);
  _ = items[-1];
  _ = textureGather(4, image, linear, vec2(x));
  _ = textureSampleLevel(image, linear, vec2(x), 0, vec2(0, 8));
  _ = subgroupShuffle(x, 128);
  _ = quadBroadcast(x, 4);
}
