// Edits the root file of a real project, and times each change until its diagnostics and then a
// hover have come. The hover is on a number known only at run time, so ranges are worked out too.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { readProjects } from '../tools/projects.mjs';
import { fail, median, printTable, scratchPath } from './measure.mjs';
import { Editor, positionOf } from './server_client.mjs';

const EDITS = Number(process.env.EDITS ?? 10000);
const [list, name = 'bevy/bevy_pbr/render/pbr:mesh'] = process.argv.slice(2);
if (!list) fail('give a list of projects');
const project =
  readProjects(list).find((each) => each.name === name) ?? fail(`no '${name}' in ${list}`);

/**
 * The arguments that start with `option`, as a TOML table.
 * @param {string} option
 */
function table(option) {
  const given = project.args.filter((word) => word.startsWith(option));
  const pairs = new Map(
    given
      .map((word) => word.slice(option.length).split(/=(.*)/))
      .map(([key, value]) => [key, value]),
  );
  return [...pairs].map(([key, value]) => `${key} = ${JSON.stringify(value ?? true)}\n`).join('');
}

const folder = scratchPath('project');
fs.cpSync(project.folder, folder, { recursive: true });
const preprocess = `preprocess = ${project.args.includes('--preprocess')}\n`;
fs.writeFileSync(
  join(folder, 'sheen.toml'),
  `${preprocess}[packages]\n${table('--package=')}[conditions]\n${table('-D')}`,
);
const path = join(folder, project.args[0]);
const text = `${fs.readFileSync(path, 'utf8')}\nfn edited(x: u32) -> u32 { let low = x & 10000000u; return low; }\n`;
const [number, position] = [positionOf(text, '10000000u'), positionOf(text, 'low;')];

const editor = new Editor();
await editor.open(path, text);
const times = [];
const sizes = [];
for (let edit = 1; edit <= EDITS; edit++) {
  // One edit in ten leaves a syntax error.
  const isBroken = edit % 10 === 5;
  const start = performance.now();
  const { diagnostics } = await editor.change(
    number,
    8,
    isBroken ? '* * * * ' : `${10000000 + edit}`,
  );
  const hover = await editor.ask('hover', { position });
  times.push(performance.now() - start);
  const error = diagnostics.find((/** @type {{severity: number}} */ each) => each.severity === 1);
  if (isBroken !== Boolean(error)) fail(`edit ${edit} gave ${error?.message ?? 'no error'}`);
  if (!hover?.contents.value.includes(isBroken ? 'low' : 'Range'))
    fail(`edit ${edit} gave a wrong hover`);
  if (edit % (EDITS / 10) === 0) sizes.push(editor.size().toFixed(1));
}
await editor.close();
times.sort((a, b) => a - b);
console.log(`## ${EDITS} edits of ${name}\n`);
printTable([
  ['median ms', '95th percentile', 'slowest', 'MB after each tenth'],
  [
    ...[median(times), times[Math.ceil(EDITS * 0.95) - 1], times[EDITS - 1]].map((ms) =>
      ms.toFixed(1),
    ),
    sizes.join(', '),
  ],
]);
