// RUN: reflect FILE --format=c
// RUN: reflect FILE --format=ts | sed '/^.. What follows/,$d'
// RUN: reflect FILE --format=rust
enable f16;

const COUNT = 12;
const ENABLED = true;
const LEAST = -9223372036854775807 - 1;
const GREATEST = 9223372036854775807;
const LAST_EXACT = (1 << 53) - 1;
const LEAST_I32 = i32(-2147483648);
const MASK = 0xffffffffu;
const TENTH = 0.1;
const TENTH_F32 = 0.1f;
const TENTH_F16 = 0.1h;
const HUGE = 1.7976931348623157e308;
const LARGEST_F32 = 0x1.fffffep127f;
const TINY_F32 = 0x1p-149f;
const NEGATIVE_ZERO = -0.0f;
const AXES = array(vec3(1, 0, 0), vec3(0, 1, 0));
const TURN = mat2x3f(0, 1, 2, 3, 4, 5);
const SWITCHES = vec2(true, false);
const SPLIT = frexp(6.0);
const PARTS = array(modf(vec2h(1.5, -2.25)));
const ZEROS = array<array<u32, 3>, 12>();
