import { deepEqual, doesNotMatch, equal, match, rejects } from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build, createServer, preview } from 'vite';
import { openDawn } from '../../tools/webgpu.mjs';
import { launchChromium, LOOPBACK, project } from './setup.mjs';

/** @type {import('vite').InlineConfig} */
const config = { root: project, logLevel: 'silent', server: LOOPBACK, preview: LOOPBACK };
const browser = await launchChromium();
const page = await browser.newPage();
after(() => browser.close());

const motion = join(project, 'shaders/motion.wesl');
const original = readFileSync(motion, 'utf8');
const pageCode = (/** @type {string} */ text) =>
  page.locator('#code', { hasText: text }).textContent();

test('a build has minified code, its reflection and the library', async (context) => {
  await build(config);
  const server = await preview(config);
  context.after(() => server.close());
  await page.goto(server.resolvedUrls?.local[0] ?? '');
  doesNotMatch((await pageCode('fn advance(')) ?? '', /next_velocity|\n./);
  equal(await page.locator('#value:not(:empty)').textContent(), '42 9223372036854775807');
});

test('a TypeScript program runs a shader on Dawn', async () => {
  await build({ ...config, build: { ssr: 'simulate.ts', outDir: 'for-node', minify: true } });
  const { features, simulate } = await import(
    pathToFileURL(join(project, 'for-node/simulate.js')).href
  );
  const device = await openDawn('vulkan', { features });
  const particles = [0, 1, 2].map((x) => ({ position: [x, 0, 0], velocity: [8, 0, 0], age: x }));
  const expected = [0, 1, 2].map((x) => ({
    position: [x + 3, -2.5, 0],
    velocity: [2, -3, 0],
    age: x + 2,
  }));
  try {
    deepEqual(await simulate(device, particles), expected);
  } finally {
    device.destroy();
  }
});

test('an error in an imported file fails a build', async (context) => {
  context.after(() => writeFileSync(motion, original));
  writeFileSync(motion, original.replace('.age + 1', '.age + 1.5'));
  await rejects(build(config), /motion\.wesl:6/);
});

test('a page reloads when an imported file changes, and shows its errors', async (context) => {
  const server = await (await createServer(config)).listen();
  context.after(() => server.close());
  await page.goto(server.resolvedUrls?.local[0] ?? '');
  await pageCode('next_velocity *= 0.5');
  await page.locator('#value', { hasText: '42' }).waitFor();

  writeFileSync(motion, original.replace('0.5', '0.25'));
  await pageCode('next_velocity *= 0.25');

  writeFileSync(motion, original.replace('0.5', 'package::air::drag'));
  match((await page.locator('vite-error-overlay .file').textContent()) ?? '', /motion\.wesl:5:/);
  match(
    (await page.locator('vite-error-overlay .message-body').textContent()) ?? '',
    /package::air::drag/,
  );

  // The file that was missing is watched too.
  writeFileSync(join(project, 'shaders/air.wesl'), 'const drag = 0.125;');
  await pageCode('drag = 0.125');
});
