#!/usr/bin/env node
import { startTool } from './tool.mjs';

const tool = await startTool();
// Emscripten keeps a mask of its own, which would leave a new file with no permissions.
const mask = process.umask(0);
process.umask(mask);
tool._umask(mask);
try {
  process.exitCode = tool.callMain(process.argv.slice(2));
} catch (error) {
  console.error(`sheen: error: stopped, most likely for lack of memory or stack (${error})`);
  process.exitCode = 2;
}
