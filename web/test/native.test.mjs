// The WebAssembly build must give the native build's replies, to the last bit.
import { deepEqual, ok } from 'node:assert/strict';
import { test } from 'node:test';
import { askSheen } from '../../tools/batch.mjs';
import { randomExpression, write } from '../../tools/compare/expressions.mjs';
import { Random } from '../../tools/random.mjs';
import { OWN_FOLDERS, readShaders } from '../../tools/shaders.mjs';
import { startEngine } from '../src/engine.mjs';
import { installed, nativeTool } from './setup.mjs';

const answer = startEngine((await installed.load()).wasm);
const random = new Random(1);

/**
 * @param {import('node:test').TestContext} context
 * @param {object[]} requests
 */
function compare(context, requests) {
  const replies = askSheen(nativeTool, requests);
  requests.forEach((request, i) => {
    deepEqual(
      { request, reply: JSON.parse(answer(JSON.stringify(request))) },
      { request, reply: replies[i] },
    );
  });
  const valid = replies.filter((reply) => reply.ok).length;
  ok(valid > requests.length / 10);
  context.diagnostic(`${requests.length} replies agree, of which ${valid} have no error`);
}

/** @param {() => string} expression */
const evaluations = (expression) =>
  Array.from({ length: 10_000 }, () => ({ op: 'eval', expression: expression() }));

test('random constant expressions', (context) => {
  compare(
    context,
    evaluations(() => write(randomExpression(random))),
  );
});

// WebAssembly has its own code to read and to write these.
test('decimals', (context) => {
  const digits = (/** @type {number} */ count) =>
    Array.from({ length: count }, () => random.below(10)).join('');
  const whole = () => (random.oneIn(2) ? '0' : digits(1 + random.below(20)));
  compare(
    context,
    evaluations(
      () =>
        `${whole()}.${digits(random.below(22))}${random.pick(['', '', 'f', 'h', 'e-5', 'e19'])}`,
    ),
  );
  // Each lies half way between two floats of its type, or just past that.
  const ties = [
    () => `${2 ** 24 + 2 * random.below(1000) + 1}.0f`,
    () => `${2n ** 53n + BigInt(random.bits())}.00${random.below(2)}`,
  ];
  compare(
    context,
    evaluations(() => random.pick(ties)()),
  );
});

test('SPIR-V, folded text and reflection', (context) => {
  const folders = [
    ...OWN_FOLDERS,
    ...(process.env.MORE_SHADERS?.split('\n').filter(Boolean) ?? []),
  ];
  const sources = folders.flatMap(readShaders);
  for (const op of ['compile', 'fold', 'reflect'])
    compare(
      context,
      sources.map((source) => ({ op, source })),
    );
});

test('a run of a compute shader', (context) => {
  const formulas = [
    'sin(x) * exp(x)',
    'pow(abs(x), 1.7)',
    'min(x, sqrt(x))',
    'f32(i32(x * 1e9))',
    'fma(x, x, -1)',
    'x % 0.3',
  ];
  const data = Buffer.from(
    Float32Array.from({ length: 1024 }, () => random.bits() / 2 ** 28 - 8).buffer,
  ).toString('base64');
  const requests = formulas.map((formula) => ({
    op: 'run',
    source: `@group(0) @binding(0) var<storage, read_write> a: array<f32>;
      @compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
        let x = a[id.x]; a[id.x] = ${formula}; }`,
    ...{ dispatch: [16], threads: 2, buffers: [{ name: 'a', data }] },
  }));
  compare(context, requests);
});

test('the deepest nesting that is allowed, and deeper', (context) => {
  const nest = (
    /** @type {string[]} */ [before, open, middle, close, after],
    /** @type {number} */ depth,
  ) =>
    `@compute @workgroup_size(1) fn main() { var x = 1; ${before}${open.repeat(depth)}${middle}${close.repeat(depth)}${after} }`;
  const forms = [
    ['x = ', 'abs(', 'x', ')', ';'],
    ['x = ', '(x + ', 'x', ')', ';'],
    ['', 'if x > 0 {', 'x++;', '}', ''],
    ['var y: ', 'array<', 'u32', ', 1>', ';'],
  ];
  const sources = forms.flatMap((form) =>
    [14, 60, 125, 250, 500, 100_000].map((depth) => nest(form, depth)),
  );
  for (const op of ['compile', 'fold'])
    compare(
      context,
      sources.map((source) => ({ op, source })),
    );
});
