// Random fragment shaders of rounded floats, matrices and textures, with much that can be folded.
// Every value stays between -1 and 1 and every operation is smooth, so a rounding error stays small.
import { ShaderRandom } from '../execution/random.mjs';
import { COVER, ONE_TRIANGLE, SIDE, texture, zeroedBuffer } from './job.mjs';

/** @typedef {'S' | 'V' | 'M'} Shape A scalar, a vector or a matrix. */

const VALUES = 10;
const DEPTH = 3;
/** @type {Record<string, number>[]} Those to fold. They have their defaults, which Dawn takes. */
const OVERRIDES = [{}, { mode: 1 }, { mode: 1, gain: 0.3 }];

/**
 * In these patterns, `$S`, `$V` and `$M` are operands, `$B` is a condition, `$I` is 0 or 1, `$N` is
 * the vectors' length, and the types are `T`, `V` and `M`.
 * @param {string} x A shape with arithmetic for each component.
 */
const componentwise = (x) =>
  `(X + X) * 0.5; (X - X) / 2; X * X; -(X); X * 1; X + 0; X * 0; X / 1; X / (2 + X); abs(X); sin(X)
  cos(X); exp(X - 1); exp2(X - 1); log(2 + X) / 2; sqrt(2 + X) / 2; inverseSqrt(2 + X); tanh(X); atan(X)
  min(X, X); max(X, X); max(min(X, X), X); saturate(X); saturate(abs(X)); mix(X, X, abs(X))
  fma(X, X, X) * 0.5; select(X, X, $B); atan2(X, 2 + X); pow(0.75 + X / 4, 1.5 + X)`
    .replaceAll('X', x)
    .split(/[;\n]\s*/);

/** @type {Record<Shape, string[]>} */
const OPERATIONS = {
  S: [
    ...componentwise('$S'),
    ...['clamp($S, -0.5, 0.75)', 'smoothstep(-1, 1, $S)', 'dot($V, $V) / $N', 'length($V) / 2'],
    ...['distance($V, $V) / 4', 'determinant($M * 0.5)', '($V).y', '($V)[$I]', '($M)[$I][$I]'],
    ...['blend($S, $S, $B)', 'T(dpdx(f32($S))) / 2', 'T(fwidth(f32($S))) / 4'],
  ],
  V: [
    ...componentwise('$V'),
    ...['$V * $S', 'V($S)', '$M * $V / $N', '$V * $M / $N', '($M)[$I]', 'normalize($V + 2)'],
    ...['reflect($V, $V * 0.25) / 2', 'IDENTITY * $V', 'M() * $V', 'turn($M, $V)'],
  ],
  M: [
    ...['($M + $M) * 0.5', '0.5 * ($M - $M)', '$M * $M * 0.25', '$M * $S', '$M * IDENTITY'],
    ...['transpose($M)', 'transpose(transpose($M))', '$M + M()', '$M * 1'],
  ],
};

class FloatShader {
  /** @param {number} seed */
  constructor(seed) {
    this.random = new ShaderRandom(seed);
    this.type = this.random.pick(['f32', 'f16']);
    this.length = 2 + this.random.below(3);
    /** @type {Record<Shape, string[]>} */
    this.names = { S: ['gain'], V: [], M: [] };
    /** Literals get names, which leaves their arithmetic to the GPU unless it is folded. */
    this.literals = '';
  }

  /** @param {(index: number) => string} item */
  list(item) {
    return Array.from({ length: this.length }, (_, i) => item(i)).join(', ');
  }

  /**
   * @param {Shape} shape
   * @returns {string}
   */
  literal(shape) {
    if (shape !== 'S')
      return `${shape}(${this.list(() => this.literal(shape === 'M' ? 'V' : 'S'))})`;
    const { random } = this;
    // Each is exact in f16, since WGSL lets a compiler round a literal either way.
    return `T(${random.chance(25) ? random.pick([0, 1, -1, 0.5]) : random.below(4096) / 2048 - 1})`;
  }

  /**
   * @param {Shape} shape
   * @returns {string}
   */
  leaf(shape) {
    const { random, names } = this;
    if (names[shape].length > 0 && random.chance(40)) return random.pick(names[shape]);
    if (random.chance(70)) {
      const name = `k${this.literals.length}`;
      this.literals += `${random.pick(['let', 'var'])} ${name} = ${this.literal(shape)};\n`;
      return name;
    }
    if (shape === 'M') return `M(${this.list(() => this.leaf('V'))})`;
    const texel = random.pick([
      'textureSample(image, filtering, uv)',
      'textureSampleLevel(image, filtering, uv, f32(mode))',
      'textureLoad(image, p, mode * 0)',
      'vec4(uv, -uv)',
    ]);
    return shape === 'S' ? `T(${texel}.y)` : `V(${texel}.${'wzyx'.slice(0, this.length)})`;
  }

  /**
   * @param {Shape} shape
   * @param {number} depth
   * @returns {string}
   */
  expression(shape, depth) {
    const { random } = this;
    if (depth === 0 || random.chance(15)) return this.leaf(shape);
    const text = random.pick(OPERATIONS[shape]).replace(/\$(\w)/g, (_, letter) => {
      if (letter === 'N') return `${this.length}`;
      if (letter === 'I') return random.pick(['0', '1', 'mode', 'p.x & 1']);
      if (letter === 'B') return random.pick(['true', 'mode == 0', 'p.y > 3', 'p.x < 0']);
      return this.expression(letter, depth - 1);
    });
    return `(${text})`;
  }

  /** @param {number} index */
  value(index) {
    const shape = this.random.pick(/** @type {Shape[]} */ (['S', 'V', 'V', 'M']));
    const [name, first] = [`v${index}`, this.expression(shape, DEPTH)];
    const next = this.expression(shape, 1);
    const code = this.random.pick([
      `let ${name} = ${first};`,
      `var ${name} = ${first}; if mode == 1 { ${name} = ${next}; }`,
      `var ${name} = ${first}; for (var i = 0; i < 2; i++) { ${name} = (${name} + ${next}) * 0.5; }`,
      `var ${name} = ${first}; ${name}${shape === 'S' ? '' : '[1]'} *= ${this.expression('S', 1)};`,
    ]);
    this.names[shape].push(name);
    const shown = { S: `V(${name})`, V: name, M: `${name}[p.x % ${this.length}]` }[shape];
    return `${code}\nresults[n][${index}] = vec4f(vec4(${shown}${', 0'.repeat(4 - this.length)}));`;
  }

  source() {
    const { type, length, random } = this;
    const values = Array.from({ length: VALUES }, (_, i) => this.value(i)).join('\n');
    const identity = this.list((i) => this.list((j) => (i === j ? '1' : '0')));
    // Halving is exact, so these show a constant that is written as its neighbour.
    const exact = () => `bitcast<u32>(f32(blend(${this.literal('S')}, 0, true)))`;
    return `enable f16;
      alias T = ${type}; alias V = vec${length}<T>; alias M = mat${length}x${length}<T>;
      const IDENTITY = M(${identity});
      override gain: T = 0.3;
      override mode = 1;
      @group(0) @binding(0) var<storage, read_write> results: array<array<vec4f, ${VALUES}>>;
      @group(0) @binding(1) var<storage, read_write> bits: array<vec4u>;
      @group(0) @binding(2) var image: texture_2d<f32>;
      @group(0) @binding(3) var filtering: sampler;
      fn blend(a: T, b: T, halves: bool) -> T { if halves { return a * 0.5; } return a * b; }
      fn turn(m: M, v: V) -> V { var sum = V(); for (var i = 0; i < ${length}; i++) { sum += m[i] * v[i]; } return sum / 4; }
      ${COVER}
      @fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
        let p = vec2i(at.xy);
        let n = p.y * ${SIDE} + p.x;
        let uv = at.xy / ${SIDE} - 0.25;
        let color = textureSample(image, filtering, uv);
        if p.x == ${random.below(2 * SIDE)} + mode { discard; }
        ${this.literals}
        ${values}
        bits[n] = vec4(${[0, 1, 2, 3].map(exact).join(', ')});
        return color;
      }`;
  }
}

/**
 * @param {number} seed
 * @returns {import('./job.mjs').Job}
 */
export function floatJob(seed) {
  const shader = new FloatShader(seed);
  const overrides = shader.random.pick(OVERRIDES);
  return {
    name: `floats, seed ${seed}`,
    resources: [
      zeroedBuffer(SIDE * SIDE * VALUES * 4),
      zeroedBuffer(SIDE * SIDE * 4),
      texture('rgba8unorm', { levels: 2 }),
      { kind: 'sampler', isLinear: true },
      texture('rgba8unorm'),
    ],
    passes: [
      { source: shader.source(), overrides, bindings: [0, 1, 2, 3], draw: ONE_TRIANGLE, color: 4 },
    ],
    explain: (word) => `v${(word >> 2) % VALUES}`,
    tolerance: shader.type === 'f16' ? 0.01 : 2e-5,
  };
}
