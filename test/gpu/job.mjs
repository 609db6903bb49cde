// A job is some resources and the passes that use them. Dawn and vulkan_run.cc both run one.
import { Random } from '../../tools/random.mjs';

/**
 * @typedef {object} Resource Its position in the job is its binding in group 0.
 * @property {'uniform' | 'storage' | 'texture' | 'sampler'} kind
 * @property {number[]} [words] What it holds at first. Only one that has these is read back.
 * @property {GPUTextureFormat} [format]
 * @property {GPUTextureViewDimension} [dimension]
 * @property {number[]} [size] The width, the height, and the depth or the layers.
 * @property {number} [levels]
 * @property {number} [samples]
 * @property {boolean} [isStorage]
 * @property {boolean} [isLinear] Of a sampler, which repeats.
 * @property {boolean} [compares]
 */
/**
 * @typedef {object} Pass One workgroup, or one draw into cleared targets.
 * @property {string} source
 * @property {string} [reference] What Dawn runs, where `source` has several allowed results.
 * @property {Record<string, number>} [overrides]
 * @property {number[]} [bindings] The resources that it uses.
 * @property {number[]} [immediates]
 * @property {number[]} [draw] The vertices, the instances, and the first of each.
 * @property {number} [color]
 * @property {number} [depth]
 * @property {number} [attribute] A buffer with a `vec4f` for each vertex, at location 0.
 * @property {boolean} [drawsPoints]
 * @property {boolean} [blendsTwoSources]
 */
/**
 * @typedef {object} Job
 * @property {string} name
 * @property {Resource[]} resources
 * @property {Pass[]} passes
 * @property {(word: number) => string} [explain] What wrote that word of the first resource.
 * @property {number} [tolerance] How far two runs may differ in a float of the first resource.
 */

export const SIDE = 8;

/** @param {GPUTextureFormat | undefined} format */
export const texelBytes = (format) =>
  format === 'depth16unorm' ? 2 : format === 'rgba32float' ? 16 : 4;

/** @param {Resource} texture */
export const levelSizes = ({ size = [], levels = 1, dimension }) =>
  Array.from({ length: levels }, (_, level) =>
    size.map((count, axis) => (axis < 2 || dimension === '3d' ? count >> level || 1 : count)),
  );

/**
 * Words that are finite and normal, whether they are read as f32 or as two f16.
 * @param {number} length
 */
export function noise(length) {
  const random = new Random(length);
  return Array.from({ length }, () => ((random.bits() & 0xbfffbfff) | 0x30003000) >>> 0);
}

/**
 * @param {number} length In words.
 * @returns {Resource}
 */
export const zeroedBuffer = (length) => ({ kind: 'storage', words: Array(length).fill(0) });

/**
 * A texture of random texels. A multisampled one gets them only from a pass.
 * @param {GPUTextureFormat} format
 * @param {Partial<Resource>} [options]
 * @returns {Resource}
 */
export function texture(format, options) {
  /** @type {Resource} */
  const made = { kind: 'texture', format, dimension: '2d', size: [SIDE, SIDE, 1], ...options };
  const texels = levelSizes(made).reduce((sum, [x, y, z]) => sum + x * y * z, 0);
  if (made.samples) return made;
  const random = new Random(texels);
  const length = (texels * texelBytes(format)) / 4;
  const isFloat = format.endsWith('float');
  return { ...made, words: isFloat ? noise(length) : Array.from({ length }, () => random.bits()) };
}

/** A vertex shader whose three vertices cover the target. */
export const COVER = `
@vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4f(f32(i & 1) * 4 - 1, f32(i >> 1) * 4 - 1, 0.5, 1);
}`;
export const ONE_TRIANGLE = [3, 1, 0, 0];

/** @param {number} word */
export const floatOf = (word) => new Float32Array(Uint32Array.of(word).buffer)[0];

/**
 * Describes the first difference between two runs of a job, if there is one.
 * @param {Job} job
 * @param {number[][]} actual
 * @param {number[][]} expected
 */
export function firstDifference({ resources, explain, tolerance = 0 }, actual, expected) {
  if (resources.every(({ words = [] }, i) => `${words}` === `${expected[i]}`)) {
    return 'the job changes nothing';
  }
  for (const [i, words] of expected.entries()) {
    /** @type {(a: number, b: number) => boolean} */
    const agree = (a, b) => a === b || (i === 0 && Math.abs(floatOf(a) - floatOf(b)) < tolerance);
    const at = words.findIndex((word, position) => !agree(word, actual[i][position]));
    if (at < 0) continue;
    const [got, wanted] = [actual[i][at], words[at]].map((word) => `0x${word.toString(16)}`);
    const cause = i === 0 && explain ? `, from ${explain(at)}` : '';
    return `word ${at} of resource ${i} is ${got}, not ${wanted}${cause}`;
  }
  return undefined;
}
