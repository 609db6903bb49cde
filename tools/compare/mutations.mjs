// Small random changes to a shader.
/** @import { Random } from '../random.mjs' */

const TOKEN = /\d[\w.]*|[\p{L}_][\p{L}\p{N}_]*|->|&&|\|\||\+\+|--|<<=?|[-+*/%&|^<>=!]=?|\S/gu;

/** Words that can stand for one another without a syntax error, most of the time. */
const KINDS = [
  'bool i32 u32 f32 f16 vec2f vec3f vec4f vec2i vec3u vec4u mat2x2f atomic<u32> array<f32> buffer',
  'vec2 vec3 vec4 mat2x2 mat3x3 mat4x4 mat2x3 array atomic',
  'const override let var',
  'function private workgroup uniform storage immediate',
  'read write read_write',
  'break continue return discard',
  'if while switch',
  'vertex fragment compute must_use invariant',
  'align size location id group binding blend_src workgroup_size',
  'flat linear perspective center centroid sample first either',
  'error warning info off',
  `position vertex_index instance_index front_facing frag_depth sample_index sample_mask
   local_invocation_id local_invocation_index global_invocation_id workgroup_id num_workgroups`,
  `texture_1d texture_2d texture_2d_array texture_3d texture_cube texture_cube_array
   texture_multisampled_2d`,
  `sampler sampler_comparison texture_external texture_depth_2d texture_depth_2d_array
   texture_depth_cube texture_depth_multisampled_2d`,
  'texture_storage_1d texture_storage_2d texture_storage_2d_array texture_storage_3d',
  'rgba8unorm rgba8uint r32uint r32sint r32float rg11b10ufloat',
  `textureSample textureSampleBias textureSampleLevel textureSampleGrad textureSampleCompare
   textureGather textureLoad textureStore textureDimensions textureNumLevels`,
  'abs sign sqrt length normalize dpdx countOneBits all subgroupAdd arrayLength atomicLoad',
  'min max pow dot cross ldexp step atomicAdd atomicStore subgroupShuffleUp',
  'clamp mix select smoothstep fma extractBits',
  'x y z w xy xyz rgba',
  '+ - * / % & | ^ << >> && || == != < <= >',
  '= += -= *= /= %= &= |= <<= >>=',
  'true false 0 1 -1 2 3 4 16 32 256 0u 1u 1i 0.0 1.0 1f 1h 2147483648 1e39',
].map((words) => words.split(/\s+/));

const INSERTIONS = [
  ...'& * - ! ~ . , ; ( ) [0] [4] .x .xy () <f32> @align(16) @size(4) @location(0)'.split(' '),
  ...['@interpolate(flat)', '@diagnostic(off, derivative_uniformity)', '@must_use'],
];
const STATEMENTS = `break; continue; return; discard; workgroupBarrier(); _=dpdx(1f);`;

/**
 * Each changes `tokens` at or near `at`.
 * @type {((tokens: string[], at: number, random: Random) => void)[]}
 */
const MUTATIONS = [
  replaceByKind,
  replaceByKind,
  replaceByKind,
  replaceName,
  replaceName,
  (tokens, at) => tokens.splice(at, 1),
  (tokens, at, random) => tokens.splice(at, 0, random.pick(INSERTIONS)),
  (tokens, at) => tokens.splice(...statementAt(tokens, at)),
  (tokens, at, random) => tokens.splice(statementAt(tokens, at)[0], 0, random.word(STATEMENTS)),
  copyStatement,
  removeAttribute,
];

/**
 * The index of the first token from `at` on that passes `test`, or else `at`.
 * @param {string[]} tokens
 * @param {number} at
 * @param {(token: string) => unknown} test
 */
const seek = (tokens, at, test) => at + Math.max(0, tokens.slice(at).findIndex(test));

/** @param {string} token */
const kindOf = (token) => KINDS.find((kind) => kind.includes(/^\d/.test(token) ? '0' : token));

/** @type {(typeof MUTATIONS)[number]} */
function replaceByKind(tokens, at, random) {
  at = seek(tokens, at, kindOf);
  tokens[at] = random.pick(kindOf(tokens[at]) ?? tokens);
}

/** @type {(typeof MUTATIONS)[number]} */
function replaceName(tokens, at, random) {
  /** @param {string} token */
  const isName = (token) => /^\p{L}/u.test(token) && !kindOf(token) && token !== 'fn';
  tokens[seek(tokens, at, isName)] = tokens[seek(tokens, random.below(tokens.length), isName)];
}

/** @type {(typeof MUTATIONS)[number]} */
function copyStatement(tokens, at, random) {
  const [start, count] = statementAt(tokens, random.below(tokens.length));
  tokens.splice(statementAt(tokens, at)[0], 0, ...tokens.slice(start, start + count));
}

/** @type {(typeof MUTATIONS)[number]} */
function removeAttribute(tokens, at) {
  at = seek(tokens, at, (token) => token === '@');
  tokens.splice(at, tokens[at + 2] === '(' ? tokens.indexOf(')', at) + 1 - at : 2);
}

/**
 * The start and length of the next statement that ends in a semicolon.
 * @param {string[]} tokens
 * @param {number} at
 * @returns {[number, number]}
 */
function statementAt(tokens, at) {
  const end = seek(tokens, at, (token) => token === ';');
  let start = end;
  while (start > 0 && !';{}'.includes(tokens[start - 1])) --start;
  return [start, end + 1 - start];
}

/**
 * @param {Random} random
 * @param {string} source
 */
export function mutate(random, source) {
  /** @type {string[]} */
  const tokens = source.replace(/\/\/.*|\/\*[^]*?\*\//g, ' ').match(TOKEN) ?? [];
  do random.pick(MUTATIONS)(tokens, random.below(tokens.length), random);
  while (random.oneIn(4));
  return tokens
    .join(' ')
    .replace(/> >/g, '>>')
    .replace(/([;{}]) /g, '$1\n');
}
