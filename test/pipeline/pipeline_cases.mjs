// Pipelines on each side of each of WebGPU's limits, and of its rules for two stages.

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {boolean} isValid
 * @property {string} source With the entry point `c`, or with `v` and `f`.
 */

/**
 * @param {number} count
 * @param {(i: number) => string} make
 */
const repeat = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('');

/** @param {string} body */
const compute = (body, size = '1') => `@compute @workgroup_size(${size}) fn c() { ${body} }`;

/** Each part is WGSL. Lists of members and parameters may end with a comma. */
function render({
  attributes = '',
  outputs = '',
  inputs = '',
  color = 0,
  vertex = '',
  fragment = '',
}) {
  return `enable clip_distances, primitive_index, subgroups;
    struct Out { @builtin(position) position: vec4f, ${outputs} }
    @vertex fn v(${attributes}) -> Out { ${vertex} return Out(); }
    @fragment fn f(${inputs}) -> @location(${color}) vec4f { ${fragment} return vec4f(); }`;
}

/** @type {Record<string, (body: string) => string>} */
const STAGES = {
  compute,
  vertex: (vertex) => render({ vertex }),
  fragment: (fragment) => render({ fragment }),
  both: (body) => render({ vertex: body, fragment: body }),
};

/**
 * Declares a resource of each type at its own binding, and uses them all.
 * @param {string} stage
 * @param {string[]} types Each is a declaration from `var` on, without the name.
 */
function using(stage, types) {
  const declare = (/** @type {number} */ i) => variable(`r${i}`, types[i], 0, i);
  return (
    STAGES[stage](
      repeat(types.length, (i) =>
        `_ = &r${i};`.replace('&', types[i].startsWith('var<') ? '&' : ''),
      ),
    ) + repeat(types.length, declare)
  );
}

/**
 * @param {string} name
 * @param {string} type
 */
const variable = (name, type, group = 0, binding = 0) =>
  `@group(${group}) @binding(${binding}) ${type.replace(':', ` ${name}:`)};`;

const [UNIFORM, STORAGE] = ['var<uniform>: u32', 'var<storage>: u32'];
const [TEXTURE, SAMPLER, EXTERNAL] = [
  'var: texture_2d<f32>',
  'var: sampler',
  'var: texture_external',
];
const STORAGE_TEXTURE = 'var: texture_storage_2d<r32uint, read>';

/** @typedef {[limit: string, variant: string, make: (needed: number) => string]} Boundary */

/**
 * @param {string} limit
 * @param {string} type
 * @returns {Boundary[]}
 */
const counted = (limit, type, stages = Object.keys(STAGES)) =>
  stages.map((stage) => [limit, stage, (n) => using(stage, Array(n).fill(type))]);

/**
 * @param {string} limit
 * @param {string} type
 * @param {number} share Of the external texture.
 * @returns {Boundary}
 */
const besideExternal = (limit, type, share) => [
  limit,
  'with an external texture',
  (n) => using('compute', [EXTERNAL, ...Array(n - share).fill(type)]),
];

/**
 * @param {string} limit
 * @param {string} space
 * @returns {Boundary[]}
 */
function sized(limit, space) {
  const type = (/** @type {number} */ n) => `array<vec4u, ${Math.ceil(n / 16)}>`;
  const view = (/** @type {number} */ n) => compute(`_ = bufferView<${type(n)}>(&b, 0)[0];`);
  return [
    [limit, 'array', (/** @type {number} */ n) => using('compute', [`var<${space}>: ${type(n)}`])],
    [limit, 'view', (/** @type {number} */ n) => view(n) + variable('b', `var<${space}>: buffer`)],
  ]
    .slice(0, space === 'storage' ? 2 : 1)
    .map((row) => /** @type {Boundary} */ (row));
}

/** @param {number} count */
const locations = (count) => repeat(count, (i) => `@location(${i}) m${i}: f32,`);
const COUNTED_BUILTINS = Object.entries({
  front_facing: 'bool',
  sample_index: 'u32',
  sample_mask: 'u32',
  primitive_index: 'u32',
  subgroup_invocation_id: 'u32',
  subgroup_size: 'u32',
}).map(([name, type]) => `@builtin(${name}) ${name}: ${type},`);
const INTER_STAGE = 'maxInterStageShaderVariables';

/** @type {Boundary[]} */
const BOUNDARIES = [
  ['maxBindGroups', '', (n) => compute('_ = u;') + variable('u', UNIFORM, n - 1)],
  ['maxBindingsPerBindGroup', '', (n) => compute('_ = u;') + variable('u', UNIFORM, 0, n - 1)],
  ...counted('maxSampledTexturesPerShaderStage', TEXTURE),
  ...counted('maxSamplersPerShaderStage', SAMPLER),
  ...counted('maxUniformBuffersPerShaderStage', UNIFORM),
  ...counted('maxStorageBuffersPerShaderStage', STORAGE, ['compute', 'both']),
  ...counted('maxStorageBuffersInVertexStage', STORAGE, ['vertex']),
  ...counted('maxStorageBuffersInFragmentStage', STORAGE, ['fragment']),
  ...counted('maxStorageTexturesPerShaderStage', STORAGE_TEXTURE, ['compute', 'both']),
  ...counted('maxStorageTexturesInVertexStage', STORAGE_TEXTURE, ['vertex']),
  ...counted('maxStorageTexturesInFragmentStage', STORAGE_TEXTURE, ['fragment']),
  besideExternal('maxSampledTexturesPerShaderStage', TEXTURE, 4),
  besideExternal('maxSamplersPerShaderStage', SAMPLER, 1),
  besideExternal('maxUniformBuffersPerShaderStage', UNIFORM, 1),
  ...sized('maxUniformBufferBindingSize', 'uniform'),
  ...sized('maxStorageBufferBindingSize', 'storage'),
  [
    'maxImmediateSize',
    '',
    (n) => `struct S { @size(${n}) a: u32 } var<immediate> s: S; ${compute('_ = s;')}`,
  ],
  ['maxVertexAttributes', 'location', (n) => render({ attributes: `@location(${n - 1}) a: f32` })],
  [
    'maxVertexAttributes',
    'count',
    (n) => render({ attributes: `@builtin(vertex_index) i: u32, ${locations(n)}` }),
  ],
  ['maxColorAttachments', '', (n) => render({ color: n - 1 })],
  [INTER_STAGE, 'location', (n) => render({ outputs: `@location(${n - 1}) a: f32` })],
  [
    INTER_STAGE,
    'count',
    (n) =>
      render({ outputs: locations(n), inputs: `@builtin(position) p: vec4f, ${locations(n)}` }),
  ],
  ...[1, 4, 5, 8].map(
    (count) =>
      /** @type {Boundary} */ ([
        INTER_STAGE,
        `${count} clip distances`,
        (n) =>
          render({
            outputs: `@builtin(clip_distances) d: array<f32, ${count}>, @location(${n - 1 - Math.ceil(count / 4)}) a: f32`,
          }),
      ]),
  ),
  ...[...COUNTED_BUILTINS.map((one) => [one]), COUNTED_BUILTINS].map(
    (builtins) =>
      /** @type {Boundary} */ ([
        INTER_STAGE,
        builtins.join(''),
        (n) =>
          render({
            outputs: locations(n - builtins.length),
            inputs: builtins.join('') + locations(n - builtins.length),
          }),
      ]),
  ),
  [
    'maxComputeWorkgroupStorageSize',
    '',
    (n) =>
      `var<workgroup> a: u32; var<workgroup> b: array<u32, ${Math.ceil(n / 4) - 4}>; ${compute('_ = a + b[0];')}`,
  ],
  ['maxComputeInvocationsPerWorkgroup', '', (n) => compute('', `${Math.ceil(n / 2)}, 2`)],
  ['maxComputeWorkgroupSizeX', '', (n) => compute('', `${n}`)],
  ['maxComputeWorkgroupSizeY', '', (n) => compute('', `1, ${n}`)],
  ['maxComputeWorkgroupSizeZ', '', (n) => compute('', `1, 1, ${n}`)],
];

/**
 * @param {Record<string, number>} limits
 * @returns {Case[]}
 */
export function limitCases(limits) {
  return BOUNDARIES.flatMap(([limit, variant, make]) =>
    [limits[limit], limits[limit] + 1].map((needed) => ({
      name: `${limit} ${needed} ${variant}`,
      isValid: needed === limits[limit],
      source: make(needed),
    })),
  );
}

/**
 * A case for each pair of items, which is valid if they are of one group.
 * @param {string[][]} groups
 * @param {(vertex: string, fragment: string) => string} make
 * @returns {Case[]}
 */
function pairs(groups, make) {
  const items = groups.flatMap((group) => group.map((text) => ({ group, text })));
  return items.flatMap((a) =>
    items.map((b) => ({
      name: `'${a.text}' to '${b.text}'`,
      isValid: a.group === b.group,
      source: make(a.text, b.text),
    })),
  );
}

const PASSED = [
  [
    'a: vec2f',
    'b: vec2<f32>',
    '@interpolate(perspective) a: vec2f',
    '@interpolate(perspective, center) a: vec2f',
  ],
  ['a: vec3f'],
  ['a: f32'],
  ['@interpolate(perspective, centroid) a: vec2f'],
  ['@interpolate(perspective, sample) a: vec2f'],
  ['@interpolate(linear) a: vec2f', '@interpolate(linear, center) a: vec2f'],
  ['@interpolate(flat) a: vec2f', '@interpolate(flat, first) a: vec2f'],
  ['@interpolate(flat, either) a: vec2f'],
  ['@interpolate(flat) a: vec2u'],
  ['@interpolate(flat) a: vec2i'],
];

const BOUND = [
  [UNIFORM, 'var<uniform>: mat4x4f'],
  [STORAGE, 'var<storage, read>: vec4f'],
  ...[TEXTURE, SAMPLER, EXTERNAL, STORAGE_TEXTURE].map((type) => [type]),
  ...['2d<u32>', '3d<f32>', 'multisampled_2d<f32>', 'depth_2d', 'storage_2d<r32sint, read>'].map(
    (type) => [`var: texture_${type}`],
  ),
  ['var: sampler_comparison'],
];

/**
 * @param {string} a
 * @param {string} b
 */
const sharing = (a, b) =>
  render({ vertex: '_ = a;', fragment: '_ = b;' }) + variable('a', a) + variable('b', b);

/** @type {Case[]} */
export const STAGE_CASES = [
  ...pairs(PASSED, (a, b) => render({ outputs: `@location(3) ${a}`, inputs: `@location(3) ${b}` })),
  ...pairs(BOUND, sharing),
  {
    name: 'an output that is not read',
    isValid: true,
    source: render({ outputs: locations(3), inputs: locations(2) }),
  },
  {
    name: 'an input that is not written',
    isValid: false,
    source: render({ outputs: locations(2), inputs: locations(3) }),
  },
  ...[STORAGE, STORAGE_TEXTURE].map((type) => ({
    name: `'${type}' to one that can be written`,
    isValid: false,
    source: sharing(type, type.replace('storage>', 'storage, read>').replace('read', 'read_write')),
  })),
];
