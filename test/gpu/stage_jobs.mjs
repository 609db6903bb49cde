// What passes into, between and out of the stages, and how buffers are read and written.
import { COVER, ONE_TRIANGLE, SIDE, noise, texture, zeroedBuffer } from './job.mjs';

/** @typedef {import('./job.mjs').Job} Job */
/** @typedef {import('./job.mjs').Pass} Pass */

const RESULTS = '@group(0) @binding(0) var<storage, read_write>';

/**
 * Draws two triangles that overlap, face opposite ways, and lie at a slant.
 * @param {string} name
 * @param {object} parts
 * @param {string} [parts.enable]
 * @param {string} [parts.varying] A member of the vertex output, called `value`.
 * @param {string} [parts.value] Its value, from the corner `c` and the vertex `i`.
 * @param {string} [parts.inputs] More parameters of the fragment shader.
 * @param {string} [parts.outputs] More members of its result, which is `out`.
 * @param {string} parts.body
 * @param {number} [parts.samples]
 * @param {Partial<Pass>} [parts.pass]
 * @returns {Job}
 */
function triangles(name, parts) {
  const { enable, varying = '@location(0) value: vec4f', value = 'c * 0.3 + 0.5' } = parts;
  const { inputs = '', outputs = '', body, samples, pass } = parts;
  const blends = pass?.blendsTwoSources;
  const source = `${enable ? `enable ${enable};` : ''}
    ${RESULTS} seen: array<atomic<u32>>;
    struct Between { @builtin(position) @invariant at: vec4f, ${varying} }
    struct Out { @location(0) ${blends ? '@blend_src(0)' : ''} color: vec4f, ${outputs} }
    @vertex fn place(@location(0) c: vec4f, @builtin(vertex_index) i: u32,
                     @builtin(instance_index) instance: u32) -> Between {
      return Between(c, ${value});
    }
    @fragment fn shade(${varying.includes('clip') ? '@builtin(position) at: vec4f' : 'in: Between'}, ${inputs}) -> Out {
      var out: Out;
      _ = &seen;
      ${body}
      return out;
    }`;
  const corners = [
    [-0.9, -0.8, 0.1, 1, 1.7, -1.1, 1.2, 2, 0.2, 1.3, 0.7, 1.5],
    [-1.4, 1.2, 1.3, 1.5, 0.9, 0.6, 0.2, 1, -0.3, -1.9, 0.9, 2],
  ];
  const words = [...new Uint32Array(Float32Array.from([corners, corners].flat(2)).buffer)];
  const draw = { source, bindings: [0], attribute: 1, color: 2, depth: 3, draw: [6, 1, 0, 0] };
  return {
    name,
    resources: [
      zeroedBuffer(SIDE * SIDE * 4 * 5),
      { kind: 'storage', words },
      texture(samples || blends ? 'rgba8unorm' : 'rgba32float', { samples }),
      texture('depth16unorm', { samples }),
    ],
    passes: [{ ...draw, ...pass }, ...(samples ? [READ_SAMPLES] : [])],
  };
}

/** @type {Pass} */
const READ_SAMPLES = {
  bindings: [0, 2, 3],
  source: `
    ${RESULTS} samples: array<array<f32, 5>>;
    @group(0) @binding(2) var colors: texture_multisampled_2d<f32>;
    @group(0) @binding(3) var depths: texture_depth_multisampled_2d;
    @compute @workgroup_size(${SIDE}, ${SIDE}, 4)
    fn main(@builtin(local_invocation_id) id: vec3u, @builtin(local_invocation_index) i: u32) {
      let color = textureLoad(colors, id.xy, id.z);
      samples[i] = array(color.r, color.g, color.b, color.a, textureLoad(depths, id.xy, id.z));
    }`,
};

const SHOW = 'out.color = vec4f(in.value);';

function interpolationJobs() {
  const ways = ['perspective', 'linear'].flatMap((type) =>
    ['', ', center', ', centroid', ', sample'].map((sampling) => type + sampling),
  );
  return [...ways, 'flat', 'flat, first', 'flat, either'].flatMap((way) =>
    [undefined, 4].map((samples) =>
      triangles(`@interpolate(${way}), ${samples ?? 1} samples`, {
        varying: `@location(3) @interpolate(${way}) value: vec4f`,
        body: SHOW,
        samples,
      }),
    ),
  );
}

function derivativeJobs() {
  const builtins = ['dpdx', 'dpdy', 'fwidth'].flatMap((it) => [it, `${it}Coarse`, `${it}Fine`]);
  return builtins.map((builtin) =>
    triangles(builtin, {
      body: `let v = in.value * in.value.yzwx; out.color = vec4(${builtin}(v.xyz), ${builtin}(v.w));`,
    }),
  );
}

const RENDER_JOBS = [
  triangles('position', { body: 'out.color = in.at;' }),
  triangles('integers between stages', {
    varying: '@location(0) @interpolate(flat) value: vec4i',
    value: 'vec4(i32(i), i32(instance), -7, 1)',
    body: SHOW,
    pass: { draw: [6, 2, 3, 5] },
  }),
  triangles('f16 between stages', {
    enable: 'f16',
    varying: '@location(0) @interpolate(flat) value: vec4h',
    value: 'vec4h(c)',
    body: SHOW,
  }),
  triangles('front_facing and primitive_index', {
    enable: 'primitive_index',
    inputs: '@builtin(front_facing) front: bool, @builtin(primitive_index) primitive: u32',
    body: 'out.color = vec4(f32(front), f32(primitive), 0, 1);',
  }),
  triangles('clip_distances', {
    enable: 'clip_distances',
    varying: '@builtin(clip_distances) value: array<f32, 2>',
    value: 'array(c.x + 0.5, 0.6 - c.y)',
    body: 'out.color = at;',
  }),
  triangles('points', { body: SHOW, pass: { drawsPoints: true } }),
  triangles('discard keeps derivatives and stops writes', {
    body: `let pixel = u32(in.at.y) * ${SIDE} + u32(in.at.x);
      atomicAdd(&seen[pixel], 1);
      if pixel % 3 == 0 { discard; }
      atomicAdd(&seen[pixel], 16);
      out.color = dpdxFine(in.value * in.value) + dpdyFine(in.value);`,
  }),
  triangles('frag_depth, also outside its range', {
    outputs: '@builtin(frag_depth) depth: f32',
    body: `${SHOW} out.depth = in.value.x * 3 - 1;`,
  }),
  triangles('sample_mask in', {
    inputs: '@builtin(sample_mask) mask: u32',
    body: 'out.color = vec4(f32(mask) / 15);',
    samples: 4,
  }),
  triangles('sample_mask out', {
    outputs: '@builtin(sample_mask) mask: u32',
    body: `${SHOW} out.mask = u32(in.at.x) + 8 * u32(in.at.y);`,
    samples: 4,
  }),
  triangles('sample_index', {
    inputs: '@builtin(sample_index) index: u32',
    body: 'out.color = vec4(f32(index) / 4); if index == 2 && in.at.x > 3 { discard; }',
    samples: 4,
  }),
  triangles('position, by sample', {
    inputs: '@builtin(sample_index) index: u32',
    body: 'out.color = vec4(fract(in.at.xy), f32(index) / 4, 1);',
    samples: 4,
  }),
  triangles('two blending sources', {
    enable: 'dual_source_blending',
    outputs: '@location(0) @blend_src(1) weight: vec4f',
    body: `${SHOW} out.weight = in.value.wzyx * 0.7;`,
    pass: { blendsTwoSources: true, depth: undefined },
  }),
];

/** @type {Job} */
const TEXELS_OUTSIDE = (() => {
  /** @param {(value: string, count: string) => string} held */
  const source = (held) => `${COVER}
    @group(0) @binding(1) var t: texture_2d_array<f32>;
    @fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
      let p = vec2i(at.xy) * 3 - 5;
      let level = ${held('p.y / 4', '2')};
      let coords = vec2(${held('p.x', '8u >> u32(level)')}, ${held('p.y', '4u >> u32(level)')});
      return textureLoad(t, coords, ${held('p.x / 3', '3')}, level);
    }`;
  const reference = source((value, count) => `min(u32(${value}), (${count}) - 1)`);
  return {
    name: 'loads outside a texture',
    resources: [
      texture('rgba8unorm'),
      texture('rgba8unorm', { dimension: '2d-array', size: [8, 4, 3], levels: 2 }),
    ],
    passes: [
      { source: source((value) => value), reference, bindings: [1], color: 0, draw: ONE_TRIANGLE },
    ],
  };
})();

/**
 * One invocation copies from `input`, of random words, to `output`, whose padding must not change.
 * @param {string} name
 * @param {'uniform' | 'storage' | 'immediate'} space Of `input`.
 * @param {string} types Declares `In` and `Out`.
 * @param {string} body `one` is 1, but not a constant.
 * @returns {Job}
 */
function copy(name, space, types, body) {
  const isBound = space !== 'immediate';
  const source = `enable f16;
    ${types}
    ${RESULTS} output: Out;
    ${isBound ? '@group(0) @binding(1)' : ''} var<${space}> input: In;
    @compute @workgroup_size(1) fn main(@builtin(num_workgroups) counts: vec3u) {
      let one = counts.x;
      ${body}
    }`;
  return {
    name,
    resources: [
      { kind: 'storage', words: noise(1000) },
      { kind: space === 'uniform' ? space : 'storage', words: noise(999) },
    ],
    passes: [
      isBound ? { source, bindings: [0, 1] } : { source, bindings: [0], immediates: noise(12) },
    ],
  };
}

const BUFFER_JOBS = [
  copy(
    'two-row matrices in a uniform buffer',
    'uniform',
    `struct In { a: f32, m: mat3x2f, h: mat3x3h, list: array<mat4x2f, 20>, k: f16, n: mat2x2h }
     struct Out { whole: In, column: vec2f, lane: f16 }
     fn column(m: ptr<uniform, mat4x2f>, i: u32) -> vec2f { return (*m)[i]; }`,
    `output.whole = input;
     output.column = column(&input.list[one * 7], one + 1);
     output.lane = input.h[one][one];`,
  ),
  copy(
    'large types with padding',
    'storage',
    `struct Item { a: vec3f, @size(24) b: f32, m: mat3x3f } struct In { a: u32, items: array<array<Item, 4>, 5> }
     alias Out = In;`,
    'var local = input; local.items[one] = local.items[3]; output = local;',
  ),
  copy(
    'pointers to parts',
    'storage',
    `struct Row { cells: array<vec2u, 4> } alias In = array<Row, 3>; alias Out = array<Row>;
     var<private> kept: In;
     fn swap(p: ptr<function, vec2u>) { *p = p.yx; }
     fn both(p: ptr<function, Row>, i: u32) { swap(&p.cells[i]); swap(&p.cells[0]); }
     fn save(to: ptr<storage, Out, read_write>, row: ptr<private, Row>) { to[arrayLength(to) - 1] = *row; }`,
    'var rows = input; both(&rows[one], one + 2); kept = rows; save(&output, &kept[one]);',
  ),
  copy(
    'views, with halves of words',
    'uniform',
    `alias In = buffer<256>; alias Out = buffer;
     struct Tail { a: f16, m: mat2x3h, rest: array<vec3h> }
     fn first(p: ptr<uniform, buffer<64>>) -> u32 { return bufferLength(p); }
     fn finish(p: ptr<storage, Tail, read_write>, v: vec3h) { p.rest[arrayLength(&p.rest) - 1] = v; }`,
    `let tail = bufferArrayView<Tail>(&output, one * 27, one * 64);
     tail.m = *bufferView<mat2x3h>(&input, one * 48);
     tail.a = (*bufferView<vec4h>(&input, 8))[one];
     finish(tail, tail.m[one]);
     *bufferView<u32>(&output, 0) = first(&input);`,
  ),
  copy(
    'blocks that cannot be reached',
    'storage',
    `alias In = u32; alias Out = array<u32, 4>;
     fn pick(i: u32) -> u32 { switch i { case 0 { return 1; } default { loop { return 2; } } } }`,
    `loop { let x = input; if x > 5 { break; } else { return; } continuing { output[0] = x; } }
     loop { output[1] = pick(one); continuing { loop { if true { break; } else { break; } } break if true; } }
     if one == 0 { loop { continuing { loop { if false { break; } } break if one == 0; } } }
     var n = 0u;
     ${Array.from({ length: 70 }, (_, i) => `if one * 67 == ${i} { n += ${i}; }`).join(' else ')}
     output[2] = n;`,
  ),
  copy(
    'immediates',
    'immediate',
    'struct In { a: f32, b: vec3u, m: mat2x2f } struct Out { whole: In, column: vec2f }',
    'output = Out(input, input.m[one]);',
  ),
];

/** @returns {Job[]} */
export function stageJobs() {
  return [
    ...interpolationJobs(),
    ...derivativeJobs(),
    ...RENDER_JOBS,
    TEXELS_OUTSIDE,
    ...BUFFER_JOBS,
  ];
}
