// Calls each overload of each texture builtin in builtins.def, on each kind of texture that it takes.
import { readFileSync } from 'node:fs';
import { COVER, ONE_TRIANGLE, SIDE, texture, zeroedBuffer } from './job.mjs';

/** @typedef {import('./job.mjs').Job} Job */
/** @typedef {import('./job.mjs').Resource} Resource */
/** @typedef {{name: string, type: string, isOptional: boolean}} Parameter */
/** @typedef {{text: string, result: string | undefined}} Call */

const TABLE = readFileSync(new URL('../../src/intrinsics/builtins.def', import.meta.url), 'utf8');
const LAYERS = 3;
const WORDS_PER_CALL = SIDE * SIDE * 4;

/** @type {Record<string, GPUTextureFormat[]>} For sampling, and for storage. */
const FORMATS = {
  f32: ['rgba8unorm', 'r32float'],
  i32: ['rgba8sint', 'r32sint'],
  u32: ['rgba8uint', 'r32uint'],
};

/** Each overload, as its builtin, its parameters and its result. */
function readOverloads() {
  const rows = TABLE.replace(/"\n +"(?!\()/g, '').split('SHEEN_BUILTIN(');
  return rows.flatMap((row) => {
    const builtin = row.match(/^\w+, "(texture(?!Barrier)\w+)"/)?.[1];
    const signatures = builtin ? [...row.matchAll(/"\(([^)]*)\)(?: -> ([^ "]+))?/g)] : [];
    return signatures.map(([, list, result]) => {
      const parameters = list.split(/, (?=\w+\??:)/).map((text) => {
        const [name, type] = text.split(': ');
        return { name: name.replace('?', ''), type, isOptional: name.endsWith('?') };
      });
      return { builtin, parameters, result };
    });
  });
}

/**
 * The types that a pattern such as `texture_1d|texture_2d` or `texture_storage_1d<S, read>` fits.
 * @param {string} pattern
 */
function textureTypes(pattern) {
  const [, kinds, scalar = 'S', accesses = 'read|write|read_write'] =
    pattern.match(/^([\w|]+)(?:<(\w+)(?:, (.*))?>)?$/) ?? [];
  const scalars = scalar === 'S' ? Object.keys(FORMATS) : [scalar];
  return kinds.split('|').flatMap((kind) => {
    if (/depth|external/.test(kind)) return kind;
    if (!kind.includes('storage')) return scalars.map((it) => `${kind}<${it}>`);
    return accesses.split('|').flatMap((access) => {
      const formats = scalars.map((it) => FORMATS[it][access === 'read_write' ? 1 : 0]);
      if (access === 'write') formats.push('bgra8unorm');
      return formats.map((format) => `${kind}<${format}, ${access}>`);
    });
  });
}

/** @param {string} type Of a texture. */
const scalarOf = (type) => (/i32|sint/.test(type) ? 'i32' : /u32|uint/.test(type) ? 'u32' : 'f32');

/**
 * An argument that differs from pixel to pixel. Only a load stays inside the texture, as it has
 * several allowed results outside. No two pixels store to one texel.
 * @param {Parameter} parameter
 * @param {string} integer The type to use where either will do.
 * @param {string} textureType
 * @param {string | undefined} builtin
 */
function argument({ name, type }, integer, textureType, builtin) {
  const scalar = type.includes('f32') ? 'f32' : integer;
  const width = Number(type.match(/vec(\d)/)?.[1] ?? 1);
  /** @param {string[]} lanes */
  const of = (...lanes) => {
    const converted = lanes.slice(0, width).map((lane) => `${scalar}(${lane})`);
    return width === 1 ? converted[0] : `vec${width}(${converted.join(', ')})`;
  };
  const level = textureType.includes('1d') ? '0' : 'p.x % 2';
  switch (name) {
    case 't':
      return name;
    case 's':
      return type === 'sampler' ? 'filtering' : 'comparing';
    case 'component':
      return integer === 'i32' ? '1i' : '2u';
    case 'coords':
      if (builtin === 'textureStore')
        return of(width === 1 ? 'n - 4' : 'p.x * 2 - 3', 'p.y - 1', 'p.x - 3');
      return scalar === 'f32'
        ? of('uv.x', 'uv.y', 'uv.x * uv.y - 0.3')
        : of('p.x / 2', 'p.y / 4', 'n % 2');
    case 'array_index':
      if (builtin === 'textureLoad') return of(`p.y % ${LAYERS}`);
      // Lavapipe takes the largest u32 as -1, and clamps it to the first layer.
      return of(integer === 'u32' ? 'p.y % 5' : 'p.y % 5 - 1');
    case 'level':
      return of(scalar === 'f32' ? 'uv.x + 1' : level);
    case 'sample_index':
      return of('n % 4');
    case 'depth_ref':
      return 'f32(n) / 64';
    case 'bias':
      return 'uv.y * 2';
    case 'ddx':
    case 'ddy':
      return name === 'ddx' ? of('uv.x / 2', '0.01', '0.02') : of('0.02', 'uv.y / 3', '0.01');
    case 'offset':
      return `vec${width}(${[-3, 2, 1].slice(0, width).join(', ')})`;
    case 'value':
      return `vec4<${scalarOf(textureType)}>(vec4(f32(n), 7, uv + 1) / ${scalarOf(textureType) === 'f32' ? 64 : 1})`;
    default:
      throw new Error(`the test has no value for the parameter '${name}'`);
  }
}

/** The calls to make on each type of texture. */
function listCalls() {
  /** @type {Map<string, Map<string, string | undefined>>} The result of each, by its text. */
  const calls = new Map();
  for (const { builtin, parameters, result } of readOverloads()) {
    for (const type of textureTypes(parameters.find(({ name }) => name === 't')?.type ?? '')) {
      const own = calls.get(type) ?? new Map();
      calls.set(type, own);
      for (const integer of ['i32', 'u32']) {
        // The unsigned call leaves out what is optional.
        const given = parameters.filter(({ isOptional }) => !isOptional || integer === 'i32');
        const texts = given.map((it) => argument(it, integer, type, builtin));
        own.set(`${builtin}(${texts.join(', ')})`, result);
      }
    }
  }
  return calls;
}

/**
 * @param {string} type
 * @returns {Resource}
 */
function textureFor(type) {
  const dimension = /** @type {GPUTextureViewDimension} */ (
    type.match(/(\dd|cube)(_array)?/)?.[0].replace('_', '-') ?? '2d'
  );
  const faces = type.includes('cube') ? 6 : 1;
  const layers = faces * (type.includes('array') ? LAYERS : 1);
  const size = [8, dimension === '1d' ? 1 : faces > 1 ? 8 : 4, dimension === '3d' ? 4 : layers];
  const named = /** @type {GPUTextureFormat | undefined} */ (type.match(/<(\w+),/)?.[1]);
  if (named) return texture(named, { dimension, size, isStorage: true });
  const format = type.includes('depth') ? 'depth16unorm' : FORMATS[scalarOf(type)][0];
  if (type.includes('multisampled')) return texture(format, { size, samples: 4 });
  return texture(format, { dimension, size, levels: /1d|external/.test(type) ? 1 : 2 });
}

/**
 * Gives each sample of a multisampled texture its own value.
 * @param {string} type
 * @returns {import('./job.mjs').Pass}
 */
function fillSamples(type) {
  const scalar = scalarOf(type);
  const isDepth = type.includes('depth');
  const source = `${COVER}
    struct Out { @location(0) color: vec4<${scalar}>, ${isDepth ? '@builtin(frag_depth)' : '@location(1)'} depth: f32 }
    @fragment fn fill(@builtin(position) at: vec4f, @builtin(sample_index) i: u32) -> Out {
      let value = vec4(floor(at.xy), f32(i), 9);
      return Out(vec4<${scalar}>(value / ${scalar === 'f32' ? 16 : 1}), dot(value, vec4(1, 2, 16, 0)) / 64);
    }`;
  return { source, draw: ONE_TRIANGLE, ...(isDepth ? { color: 5, depth: 1 } : { color: 1 }) };
}

/**
 * @param {string} type
 * @param {Call[]} calls
 * @param {boolean} isCompute
 * @returns {Job}
 */
function jobFor(type, calls, isCompute) {
  const lines = calls.map(({ text, result }, i) => {
    if (!result) return `${text};`;
    const padding = ', 0'.repeat(4 - Number(result.match(/vec(\d)/)?.[1] ?? 1));
    return `results[${i}][n] = bitcast<vec4u>(vec4(${text}${padding}));`;
  });
  const body = lines.join('\n');
  const start = isCompute
    ? `@compute @workgroup_size(${SIDE}, ${SIDE}) fn main(@builtin(local_invocation_id) id: vec3u) {
      let at = vec2f(id.xy) + 0.5;`
    : `${COVER} @fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {`;
  const source = `
    @group(0) @binding(0) var<storage, read_write> results: array<array<vec4u, ${SIDE * SIDE}>>;
    @group(0) @binding(1) var t: ${type};
    @group(0) @binding(2) var filtering: sampler;
    @group(0) @binding(3) var comparing: sampler_comparison;
    ${start}
      let p = vec2i(at.xy);
      let n = p.y * ${SIDE} + p.x;
      let uv = at.xy * vec2(0.19, 0.27) - 0.7;
      _ = &results;
      ${body}
      ${isCompute ? '' : 'return vec4(uv, 0, 1);'}
    }`;
  const samplers = [2, 3].filter((i) => body.includes(i === 2 ? 'filtering' : 'comparing'));
  const pass = {
    source,
    bindings: [0, 1, ...samplers],
    ...(isCompute ? {} : { draw: ONE_TRIANGLE, color: 4 }),
  };
  return {
    name: `${type}, ${calls.length} calls`,
    resources: [
      zeroedBuffer(calls.length * WORDS_PER_CALL),
      textureFor(type),
      { kind: 'sampler', isLinear: scalarOf(type) === 'f32' && !type.includes('depth') },
      { kind: 'sampler', isLinear: true, compares: true },
      texture('rgba8unorm'),
      texture('rgba8unorm', { size: [8, 4, 1], samples: 4 }),
    ],
    passes: type.includes('multisampled') ? [fillSamples(type), pass] : [pass],
    explain: (word) => calls[Math.floor(word / WORDS_PER_CALL)].text,
  };
}

/**
 * @param {boolean} [isCompute] Keeps to what the executor can run, in place of a fragment shader.
 * @returns {Job[]}
 */
export function textureJobs(isCompute = false) {
  return [...listCalls()].flatMap(([type, results]) => {
    if (isCompute && type.includes('multisampled')) return [];
    const calls = [...results]
      .map(([text, result]) => ({ text, result }))
      .filter(({ text }) => !isCompute || !/^textureSample(Bias|Compare|Grad)?\(/.test(text));
    const reads = calls.filter(({ result }) => result);
    // Each store has a job of its own, so that it races with nothing.
    const stores = calls.filter(({ result }) => !result).map((call) => [call]);
    return [reads, ...stores].map((some) => jobFor(type, some, isCompute));
  });
}
