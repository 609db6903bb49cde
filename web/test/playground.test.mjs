// With SCREENSHOTS set to a folder, this also leaves pictures of the page there.
import { deepEqual, equal, match, ok } from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { deflateRawSync } from 'node:zlib';
import { preview } from 'vite';
import { launchChromium, LOOPBACK } from './setup.mjs';

const outDir = fileURLToPath(new URL('../../build/playground', import.meta.url));
const server = await preview({ build: { outDir }, base: '/some/folder/', preview: LOOPBACK });
const home = server.resolvedUrls?.local[0] ?? '';
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 860 } });

/** Exceptions, and requests to anywhere but the page's own server. @type {string[]} */
const faults = [];
page.on('pageerror', (error) => faults.push(error.message));
await page.route(
  (url) => !url.href.startsWith(home),
  (route) => (faults.push(route.request().url()), route.abort()),
);
after(async () => {
  await Promise.all([browser.close(), server.close()]);
  deepEqual(faults, []);
});

/**
 * Waits until a part of the page holds a text.
 * @param {string} selector
 * @param {string} hasText
 */
const shows = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/** @param {string} text */
async function type(text) {
  await page.getByLabel('WGSL source').focus();
  await page.keyboard.press('Control+A');
  await page.keyboard.insertText(text);
}

/** @param {string} url */
async function open(url) {
  await page.goto('about:blank');
  await page.goto(url);
}

/** @param {object} state */
const linkTo = (state) => `${home}#${deflateRawSync(JSON.stringify(state)).toString('base64url')}`;

/** @param {string} name */
async function screenshot(name, fullPage = false) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage });
}

test('the first example shows values, layouts and folded text', async () => {
  await open(home);
  await shows('#verdict', 'None');
  await shows('#value', 'vec3');
  await shows('figcaption', 'Light 48 bytes, 8 of padding');
  await shows('figcaption', 'Scene 80 bytes, 32 of padding');
  await shows('#fold-note', 'bytes');
  await page.locator('#editor').getByText('normalize').first().hover();
  await shows('.hover', '= (0.33333334, 0.6666667, 0.6666667)');
  await screenshot('desktop');
  await page.emulateMedia({ colorScheme: 'dark' });
  await screenshot('dark');
  await page.emulateMedia({ colorScheme: 'light' });
});

test('an override changes values and the folded text', async () => {
  await open(home);
  await page.getByLabel('exposure').fill('2.5');
  await page.getByLabel('Expression').fill('exposure * 2');
  await shows('#value', '5.0f');
  await page.getByLabel('Minify').check();
  await shows('#folded', '*2.5');
});

test('each example opens, and a fix mends a mistake', async () => {
  await open(home);
  await page.getByLabel('Open an example').selectOption('Gaussian blur');
  await shows('#value', 'vec4');
  await page.getByLabel('Open an example').selectOption('Colour grading');
  await shows('#value', '2.0f');
  await page.getByLabel('Open an example').selectOption('Some mistakes');
  await shows('#verdict', '3 errors');
  await page.locator('.cm-lintRange', { hasText: 'normalise' }).hover();
  await shows('.cm-diagnosticAction', 'normalize');
  await screenshot('mistakes');
  await page.locator('.cm-diagnosticAction').click();
  await shows('#verdict', '2 errors');
});

test('the keyboard reaches a problem and a value', async () => {
  await type('/* 𝒙é */ const a = 6 * 7; const b = c;');
  await shows('#verdict', '1 error');
  equal(await page.locator('.cm-lintRange').textContent(), 'c');
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  for (const key of ['Delete', 'a', 'ArrowLeft']) await page.keyboard.press(key);
  await shows('#cursor', 'a: abstract-int = 42');
});

test('a picture has the padding inside members, and cuts a long array short', async () => {
  await type(
    'enable f16; struct A { a: f16, b: u32 } struct B { c: array<array<A, 2>, 1000000>, @size(32) d: array<mat2x3h, 1> }',
  );
  await shows('figcaption', 'B 16,000,032 bytes, 4,000,020 of padding');
  await shows('.skip', '15,999,936 more bytes');
});

test('HTML in a shader and in a shared link stays text', async () => {
  const html = '<img src=x onerror="document.title=1"><script>document.title=1</script>';
  await open(
    linkTo({
      source: `const a = 1 /*${html}*/ + 1;\n${html}`,
      expression: html,
      overrides: { [html]: html },
    }),
  );
  await shows('#verdict', 'error');
  await shows('#editor', html);
  await page.locator('#editor').getByText('+').hover();
  await shows('.hover', '1 /*<img src=x');
  equal(await page.getByLabel('Expression').inputValue(), html);
  equal(await page.locator('body :is(img[src], script)').count(), 0);
  equal(await page.title(), 'Sheen playground');
});

test('a link keeps the text, the expression and the overrides', async () => {
  await open(home);
  await type('override é = 1;');
  await page.getByLabel(/^é/).fill('20');
  await page.getByLabel('Expression').fill('é + 1');
  await page.getByText('Share').click();
  await shows('#notice', 'The link is');
  await open(page.url());
  await shows('#value', '21i');
});

test('a link that is damaged or vast is refused', async () => {
  await open(`${home}#abc`);
  await shows('#notice', 'cut short or damaged');
  await open(linkTo({ source: ' '.repeat(50 << 20), expression: '', overrides: {} }));
  await shows('#notice', 'at most 1 MiB');
});

test('a worker that does not answer is replaced', async () => {
  await open(home);
  await shows('#fold-note', 'bytes');
  // As a shader that takes for ever would.
  const [worker] = page.workers();
  await worker.evaluate('onmessage = () => { for (;;); }; 0');
  await page.getByLabel('Expression').fill('1');
  await shows('#value', 'Stopped after 3 seconds');
  await type('const a = b;');
  await shows('#verdict', '1 error');
  ok(page.workers().at(-1) !== worker);
});

test("it fits a phone's width", async () => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(home);
  await shows('#fold-note', 'bytes');
  equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  match((await page.locator('#value').textContent()) ?? '', /vec3/);
  await screenshot('phone', true);
});
