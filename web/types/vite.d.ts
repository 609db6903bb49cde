import type { Plugin } from 'vite';
import type { Options } from './sheen.js';

/** These win over the options in a shader's `sheen.toml`. Folders start from Vite's root. */
export interface PluginOptions extends Options {
  /** By default, true where Vite's `build.minify` applies. */
  minify?: boolean;
}

/** Makes a `.wgsl` or `.wesl` file a module that gives its linked `code` and its `reflection`. */
export default function sheen(options?: PluginOptions): Plugin;
