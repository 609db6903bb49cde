// What `./dev test-web` prepares for these tests.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const { PROJECT, SHEEN, CHROMIUM } = process.env;
if (!PROJECT || !SHEEN) throw new Error('run this through ./dev test-web');

/** A copy of `project`, outside the checkout, in which the tarball is installed. */
export const project = PROJECT;
export const nativeTool = SHEEN;

/** @type {typeof import('sheen')} */
export const installed = await import(
  pathToFileURL(createRequire(join(project, 'package.json')).resolve('sheen')).href
);

export const launchChromium = () => chromium.launch({ executablePath: CHROMIUM });

/** Where a server listens: any free port of this machine alone. */
export const LOOPBACK = { host: '127.0.0.1', port: 0 };
