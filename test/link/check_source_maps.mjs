// Checks with another reader of source maps that each name in linked, folded and minified output
// leads back to its source.
//
//   check_source_maps.mjs SHEEN READER_PREFIX [LIST...]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readProjects } from '../../tools/projects.mjs';

const [sheen, prefix, ...lists] = process.argv.slice(2).map((path) => resolve(path));
const { TraceMap, originalPositionFor } = createRequire(join(prefix, 'package.json'))(
  '@jridgewell/trace-mapping',
);

const WORD = /(?<![\p{XID_Continue}])[\p{XID_Start}_]\p{XID_Continue}*/gu;
const DECLARATION = /\b(?:fn|struct|alias|const|let|override|var(?:<[^>]*>)?)\s*$/;
const KEYWORDS = new Set(
  `_ alias break case const const_assert continue continuing default diagnostic discard else enable
  false fn for if let loop override requires return struct switch true var while`.split(/\s+/),
);

/** @param {string} path */
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
const OWN = [
  { folder: beside('projects/wesl'), args: ['main.wesl', '-DFOG', '-DDENSITY=0.25'] },
  { folder: beside('projects/macros'), args: ['main.wgsl', '--preprocess', '-DELEMENT=f32'] },
  { folder: beside('../../examples'), args: ['blur.wgsl'] },
].map((project) => ({ name: project.args[0], ...project }));

/**
 * Each name outside comments and numbers, with whether it is being declared.
 * @param {string} text
 */
function* namesIn(text) {
  const code = text.replace(/\/\/.*|\/\*[^]*?\*\/|(?<![\p{XID_Continue}])\d[\w.]*/gu, (skipped) =>
    skipped.replace(/./g, ' '),
  );
  for (const [index, line] of code.split('\n').entries()) {
    for (const { 0: word, index: column } of line.matchAll(WORD)) {
      if (KEYWORDS.has(word)) continue;
      const before = line.slice(Math.max(0, column - 40), column);
      const after = line.slice(column + word.length, column + word.length + 2);
      const isTyped = /^ ?:/.test(after) && /(^|[(){,])\s*$/.test(before);
      const declares = DECLARATION.test(before) || isTyped;
      yield {
        word,
        line: index + 1,
        column,
        declares,
        isTyped,
        isCall: after[0] === '(',
        isMember: before.endsWith('.'),
      };
    }
  }
}

/**
 * Gives how many names the output has, and what is wrong with their mappings.
 * @param {string} output
 * @param {string} mapPath
 * @param {string} command
 */
function check(output, mapPath, command) {
  const map = new TraceMap(readFileSync(mapPath, 'utf8'), mapPath);
  /** @type {Map<string, string[]>} */
  const sources = new Map();
  const aliases = new Set();
  map.resolvedSources.forEach((/** @type {string} */ path, /** @type {number} */ i) => {
    const text = /<.*>$/.test(path) ? map.sourcesContent[i] : readFileSync(path, 'utf8');
    sources.set(path, text.split(/\r?\n/));
    for (const [, alias] of text.matchAll(/\bas (\w+)/g)) aliases.add(alias);
  });
  const names = [...namesIn(output)].map((use) => ({
    ...use,
    from: originalPositionFor(map, use),
  }));
  const declared = new Set(names.filter((use) => use.declares).map((use) => use.word));
  const callable = new Set(
    names.filter((use) => use.declares && !use.isTyped).map((use) => use.word),
  );
  const pairs = new Set(
    names.filter((use) => use.declares).map((use) => `${use.word} ${use.from.name}`),
  );

  /** @param {(typeof names)[number]} use */
  const faultOf = ({ word, isCall, isMember, from: { source, line, column, name } }) => {
    const written = sources.get(source)?.[line - 1]?.slice(column);
    if (!written) return 'has no source';
    // Folding writes builtins and swizzles that the author did not.
    if (name === null)
      return command === 'link' || ((isCall ? callable : declared).has(word) && !isMember)
        ? 'has no name'
        : '';
    if (written.match(WORD)?.[0] !== name || !written.startsWith(name))
      return `is not at '${name}'`;
    if (word === name || word.startsWith(`${name}_`) || aliases.has(name)) return '';
    // A short name must lead where one of its declarations does.
    return command.includes('minify') && pairs.has(`${word} ${name}`) ? '' : `is named '${name}'`;
  };
  const faults = names.flatMap((use) =>
    faultOf(use) ? `${use.line}:${use.column + 1}: '${use.word}' ${faultOf(use)}` : [],
  );
  return { count: names.length, faults };
}

const scratch = mkdtempSync(join(tmpdir(), 'sheen-maps-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
const projects = [...OWN, ...lists.flatMap(readProjects)];
for (const command of ['link', 'fold', 'fold --minify']) {
  let names = 0;
  let wrong = 0;
  for (const { name, folder, args } of projects) {
    const [output, map] = [join(scratch, 'out.wgsl'), join(scratch, 'out.map')];
    const all = [...command.split(' '), ...args, '-o', output, '--source-map', map];
    execFileSync(sheen, all, { cwd: folder, stdio: 'pipe' });
    const { count, faults } = check(readFileSync(output, 'utf8'), map, command);
    if (faults.length > 0) console.error(`${command} ${name}: ${faults.slice(0, 3).join('; ')}`);
    names += count;
    wrong += faults.length;
  }
  console.log(`${command}: ${names} names in ${projects.length} shaders, ${wrong} wrongly mapped`);
  if (wrong > 0 || names === 0) process.exitCode = 1;
}
