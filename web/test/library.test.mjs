import { deepEqual, equal, match, ok, throws } from 'node:assert/strict';
import { test } from 'node:test';
import { installed } from './setup.mjs';

const sheen = await installed.load();
const COMPUTE = '@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32)';

test('check places an error after text that is not ASCII', () => {
  const comment = `// ${'光𝒙'.repeat(500)}\n`;
  const { ok, diagnostics } = sheen.check(`${comment}const é = 1 / 0;`);
  equal(ok, false);
  deepEqual([diagnostics[0].line, diagnostics[0].column], [2, 11]);
  equal(diagnostics[0].offset, Buffer.byteLength(`${comment}const é = `));
  deepEqual(sheen.check(''), { ok: true, diagnostics: [] });
});

test('eval keeps every bit', () => {
  deepEqual(sheen.eval('vec2(9223372036854775807, 5)').value, [2n ** 63n - 1n, 5]);
  deepEqual(
    sheen.eval('vec3(-0.0, 1e18, 1234567890123456.5)').value,
    [-0, 1e18, 1234567890123456.5],
  );
  const source = 'override a: f32; const b = 3;';
  equal(sheen.eval({ source, expression: 'a * b', overrides: { a: 0.5 } }).wgsl, '1.5f');
});

test('eval calls functions, which can give what no constant is', () => {
  const source = 'fn over(x: f32) -> vec2f { return vec2(-1, 0) / x; }';
  deepEqual(sheen.eval({ source, expression: 'over(0)' }).value, [-Infinity, NaN]);
});

test('describe gives what is at a place, or null', () => {
  const source = 'const a = 2 * 3;\n\n';
  equal(sheen.describe({ source, at: { line: 1, column: 13 } })?.value, 6);
  equal(sheen.describe({ source, at: { line: 2, column: 1 } }), null);
});

test('link, fold, reflect and hostCode take a project', () => {
  const files = {
    'wesl.toml': '[package]\nedition = "2026_pre"\nroot = "."\n[other]\nscale = 1.5\ncount = 2',
    'main.wesl': `import package::size::N; var<workgroup> a: array<u32, N * 2>; ${COMPUTE} { a[i] = N; }`,
    'size.wesl': '@if(BIG) const N = 8u; @else const N = 2u;',
  };
  const shader = { files, path: 'main.wesl', conditions: { BIG: true } };
  match(sheen.link(shader).source ?? '', /N = 8u/);
  match(sheen.fold({ ...shader, minify: true }).source ?? '', /array<u32,16>.*\]=8;/);
  equal(sheen.reflect(shader).entry_points?.[0].workgroup_memory, 64);
  match(sheen.hostCode({ ...shader, format: 'c' }).code ?? '', /main_main_workgroup_size/);
});

test('compile gives words', () => {
  equal(sheen.compile(`${COMPUTE} {}`).modules?.[0].spirv[0], 0x07230203);
});

test('run gives new buffers', () => {
  const source = `@group(0) @binding(0) var<storage, read_write> a: array<u32>; ${COMPUTE} { a[i] *= 3; }`;
  const data = new Uint32Array([9, 1, 0x50000000]).subarray(1);
  const reply = sheen.run({
    source,
    entry: 'main',
    dispatch: [1, 1, 1],
    buffers: [{ group: 0, binding: 0, data }],
  });
  ok(reply.ok);
  deepEqual([...new Uint32Array(reply.buffers[0].data.buffer)], [3, 0xf0000000]);
  equal(data[0], 1);
});

test("limits can be a device's, whose fields are inherited", () => {
  const shader = { source: '@compute @workgroup_size(512) fn main() {}', entry: 'main' };
  const limits = Object.create({
    maxComputeWorkgroupSizeX: 512,
    maxComputeInvocationsPerWorkgroup: 512,
  });
  deepEqual([sheen.check(shader).ok, sheen.check({ ...shader, limits }).ok], [false, true]);
});

test('a wrong request throws, and the next is answered', () => {
  throws(() => sheen.check(/** @type {any} */ ({ source: 1 })), /'source' must be a string/);
  throws(() => sheen.check({ source: '', overrides: { a: NaN } }), /'overrides.a' must be finite/);
  match(sheen.check(' '.repeat(65 << 20)).diagnostics[0].message, /limit/);
  equal(sheen.eval('1 + 1').value, 2);
});
