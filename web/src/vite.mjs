// The Vite plugin. src/wasm/bundle.cc finds a shader's options and files, as a command does.
import { existsSync, realpathSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { rewriteLargeIntegers, writeRequest } from './json.mjs';
import { startTool } from './tool.mjs';

/**
 * @typedef {object} Bundle
 * @property {import('sheen').Reply<{code: string, reflection: string}> & {error?: string}} reply
 * @property {string[]} texts Each diagnostic, as a command prints it.
 * @property {string[]} paths The files that were read or sought.
 */

/** @type {ReturnType<typeof startTool> | undefined} */
let started;

/**
 * @param {object} request
 * @returns {Promise<Bundle>}
 */
async function bundle(request) {
  const json = writeRequest(request);
  const tool = await (started ??= startTool());
  try {
    const address = tool.stringToNewUTF8(json);
    const answer = tool.UTF8ToString(tool._sheen_bundle(address));
    tool._free(address);
    return JSON.parse(answer);
  } catch (cause) {
    started = undefined;
    throw new Error(`Sheen stopped, most likely for lack of memory or stack (${cause})`, { cause });
  }
}

/**
 * @param {import('sheen/vite').PluginOptions} options
 * @param {import('vite').ResolvedConfig} config
 */
function requestFor({ minify, packages = {}, include_dirs = [], ...options }, config) {
  const folders = Object.entries(packages).map(([name, path]) => [
    name,
    resolve(config.root, path),
  ]);
  return {
    ...options,
    minify: minify ?? (config.command === 'build' && config.build.minify !== false),
    packages: Object.fromEntries(folders),
    include_dirs: include_dirs.map((path) => resolve(config.root, path)),
  };
}

/** @type {typeof import('sheen/vite').default} */
export default function sheen(options = {}) {
  /** @type {import('vite').ResolvedConfig} */
  let config;
  /** @type {import('vite').ViteDevServer | undefined} */
  let server;
  /** The files that each shader depends on, with those that it lacks. @type {Map<string, Set<string>>} */
  const dependencies = new Map();

  return {
    name: 'sheen',
    // If Vite pre-bundled the library, its relative URL of sheen.wasm would break.
    config: () => ({ optimizeDeps: { exclude: ['sheen'] } }),
    configResolved: (resolved) => void (config = resolved),
    configureServer: (running) => void (server = running),

    // Not `load`, so that Vite first decides whether the file may be served.
    async transform(_, id) {
      const [, path, query = ''] = /^([^\0?]+\.w[eg]sl)(\?.*)?$/.exec(id) ?? [];
      if (!path || /[?&](raw|url)\b/.test(query)) return null;
      const { reply, texts, paths } = await bundle({ ...requestFor(options, config), path });

      const sought = paths.map((file) => resolve(file));
      const found = sought.filter((file) => existsSync(file)).map((file) => realpathSync(file));
      dependencies.set(id, new Set([...sought, ...found]));
      if (server) server.watcher.add(found);
      else for (const file of found) this.addWatchFile(file);

      if (reply.error) return this.error(reply.error);
      const first = reply.diagnostics.find(({ severity }) => severity === 'error');
      if (first) {
        const loc = { file: resolve(first.path ?? path), line: first.line, column: first.column };
        // The texts quote the source, so a blank frame keeps Vite from doing so again.
        return this.error({ message: texts.join('').trimEnd(), id: loc.file, loc, frame: ' ' });
      }
      for (const text of texts) this.warn(text.trimEnd());
      const code = [
        `export const code = ${JSON.stringify(reply.code)};`,
        `export const reflection = ${rewriteLargeIntegers(reply.reflection ?? '', (digits) => `${digits}n`)};`,
        'export default { code, reflection };',
      ].join('\n');
      return { code, map: { mappings: '' }, moduleType: 'js' };
    },

    hotUpdate({ file, modules }) {
      const isSettings = basename(file) === 'sheen.toml';
      const shaders = [...dependencies]
        .filter(([, files]) => isSettings || files.has(file))
        .flatMap(([id]) => this.environment.moduleGraph.getModuleById(id) ?? []);
      if (shaders.length > 0) return [...new Set([...modules, ...shaders])];
    },
  };
}
