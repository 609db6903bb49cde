// The commands and the server's requests whose growth is measured.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fail, scratchPath } from './measure.mjs';
import { DIMENSIONS } from './scaled_shaders.mjs';
import { positionOf } from './server_client.mjs';

export const COMMANDS = ['check', 'link', 'fold', 'minify', 'compile', 'run'];
export const REQUESTS = [
  'hover',
  'definition',
  'references',
  'rename',
  'completion',
  'signatureHelp',
  'documentSymbol',
  'semanticTokens/full',
  'inlayHint',
  'codeAction',
];
export const START = { line: 0, character: 0 };

const PROBE = '\nfn probe(x: u32) -> u32 { return max(x, probed); }\nconst probed = 1u;\n';

/**
 * The dimensions that the command line names, or all.
 * @param {string[]} names
 */
export function chooseDimensions(names) {
  const known = Object.keys(DIMENSIONS);
  for (const name of names) {
    if (!known.includes(name)) fail(`'${name}' is not one of ${known.join(', ')}`);
  }
  return names.length > 0 ? names : known;
}

/** A shader on disk, at a multiple of a dimension's usual count. */
export class ScaledShader {
  /**
   * @param {string} name
   * @param {number} scale
   */
  constructor(name, scale) {
    const { usual, generate, modules, runOptions, invalid } = DIMENSIONS[name];
    const count = usual * scale;
    this.folder = scratchPath(`${name}-${scale}`);
    this.text = generate(count) + PROBE;
    this.runOptions = [`--zeros=data=${count}`, ...(runOptions?.(count) ?? [])];
    this.status = invalid ? 1 : 0;
    const root = modules ? 'main.wesl' : 'main.wgsl';
    this.path = `${this.folder}/${root}`;
    mkdirSync(this.folder, { recursive: true });
    for (const [file, text] of Object.entries({ [root]: this.text, ...modules?.(count) })) {
      writeFileSync(`${this.folder}/${file}`, text);
    }
  }

  /** @param {string} command One of COMMANDS. */
  argumentsOf(command) {
    if (command === 'minify') return ['fold', this.path, '--minify'];
    if (command === 'compile') return [command, this.path, '-o', `${this.folder}/main.spv`];
    if (command === 'run') return [command, this.path, '--jobs=1', ...this.runOptions];
    return [command, this.path];
  }

  /** What any of REQUESTS needs. */
  requestParameters() {
    const position = positionOf(this.text, 'probed)');
    return { position, newName: 'renamed', range: { start: START, end: position } };
  }
}
