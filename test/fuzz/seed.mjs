// Writes a fuzz target's first inputs and its dictionary, from the project's own shaders.
//
//   seed.mjs check|batch|link CORPUS_FOLDER DICTIONARY
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { argv } from 'node:process';
import { OWN_FOLDERS, readShaders } from '../../tools/shaders.mjs';

const [target, corpus, dictionary] = argv.slice(2);

const BUFFERS = [0, 1].map((binding) => ({ group: 0, binding, data: 'AQAA'.repeat(32) }));

/**
 * One request of each kind about a shader.
 * @param {string} source
 */
function requestsAbout(source) {
  const entry = source.match(/@(?:compute|vertex|fragment)[^]*?fn (\w+)/)?.[1];
  const overrides = { [source.match(/override (\w+)/)?.[1] ?? 'none']: 3 };
  const constant = source.match(/const (\w+)/)?.[1] ?? 'none';
  return [
    { op: 'check', id: 1, source, entry, disable_features: ['unrestricted_pointer_parameters'] },
    { op: 'eval', id: 'a', source, expression: constant, defines: { [constant]: '2 + 2' } },
    { op: 'fold', source, entry, overrides, finite_math: true },
    { op: 'reflect', source, overrides },
    { op: 'compile', source, entry },
    { op: 'run', source, entry, dispatch: [2, 1, 1], buffers: BUFFERS },
  ];
}

const WITHOUT_SOURCE = [
  { op: 'eval', id: [null, { a: -1.5e3 }], expression: 'mat2x2(1, 2, 3, 4) * vec2f(0.5, 1e9)' },
  { op: 'eval', expression: 'array(frexp(1.5), frexp(0x1p-9))[u32(1 << 2 > 3)].exp % -7i' },
  { op: 'prove', variables: { x: 'u32' }, assume: ['x < 8'], claim: '((x * 4 + 1) & 3) == 1' },
  { op: 'prove', variables: { a: 'f32', v: 'vec2i' }, claim: 'abs(a) >= 0 || v.x / 2 < v.y' },
];

const shaders = OWN_FOLDERS.flatMap(readShaders).map((text) => text.replace(/^\/\/.*\n/gm, ''));
const requests = [...WITHOUT_SOURCE, ...shaders.flatMap(requestsAbout)];
const folder = new URL('../files/projects/', import.meta.url);
const projects = readdirSync(folder)
  .filter((name) => !name.endsWith('.out'))
  .map((name) => readFileSync(new URL(name, folder), 'utf8').replace(/^\/\/ RUN.*\n/gm, ''));
const seeds =
  { check: shaders, link: projects }[target] ?? requests.map((request) => JSON.stringify(request));
seeds.forEach((seed, index) => writeFileSync(join(corpus, `seed-${index}`), seed));

const builtins = new URL('../../src/intrinsics/builtins.def', import.meta.url);
const words = new Set(`${seeds} ${readFileSync(builtins)}`.match(/\b[a-z]\w{2,40}\b/g));
writeFileSync(dictionary, [...words].map((word) => `"${word}"\n`).join(''));
