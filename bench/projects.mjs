// Times projects of several files: as they grow, and beside npm's wesl and the C preprocessor.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readArguments } from '../tools/arguments.mjs';
import { readProjects } from '../tools/projects.mjs';
import { hyperfine, median, peakMemory, printTable, scratchPath, SHEEN } from './measure.mjs';

/**
 * @typedef {import('../tools/projects.mjs').Project} Project
 * @typedef {ReturnType<typeof requestFor>} Request
 */

const ROUNDS = 5;
// With 30 functions in each, this many modules are about the size of Bevy's shaders.
const MODULES = 170;

/** @param {number} count @param {(i: number) => string} line */
const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');

/**
 * Every module uses the next, and all declare the same names.
 * @param {number} m
 * @param {boolean} isLast
 */
const weslModule = (m, isLast) =>
  `${isLast ? '' : `import package::m${m + 1} as next;`}
${lines(
  30,
  (f) => `
// Step ${f} of module ${m}, with about as much comment as a real function has.
fn f${f}(x: f32) -> f32 {
  @if(FAST) let y = x * ${f}.5;
  @else let y = sqrt(x) + ${m}.0;
  return ${f < 29 ? `f${f + 1}(y)` : isLast ? 'y' : 'next::f0(y)'};
}`,
)}`;

/** @param {number} m */
const header = (m) =>
  `#pragma once
#define SCALE_${m}(x) ((x) * ${m}.5)
${lines(
  30,
  (f) => `
// Step ${f} of header ${m}, with about as much comment as a real function has.
fn f${m}_${f}(x: f32) -> f32 {
#ifdef FAST
  return SCALE_${m}(x);
#else
  return sqrt(x) + SCALE_${m}(x + ${f});
#endif
}`,
)}`;

/** @type {Record<string, (count: number) => {files: string[][], options: string[]}>} */
const GROWING = {
  WESL: (count) => ({
    files: [
      ['main.wesl', 'fn main() -> f32 { return package::m0::f0(1); }'],
      ...Array.from({ length: count }, (_, m) => [`m${m}.wesl`, weslModule(m, m + 1 === count)]),
    ],
    options: [],
  }),
  preprocessor: (count) => ({
    files: [
      ['main.wgsl', lines(count, (m) => `#import m${m}`)],
      ...Array.from({ length: count }, (_, m) => [`m${m}.wgsl`, header(m)]),
    ],
    options: ['--preprocess'],
  }),
};

function measureGrowth() {
  const rows = [['project', 'files', 'MB', 'ms', 'ms a MB', 'peak MB', 'peak MB a MB']];
  for (const [name, make] of Object.entries(GROWING)) {
    for (const count of [MODULES, 10 * MODULES]) {
      const { files, options } = make(count);
      const folder = scratchPath(`${name}-${count}`);
      mkdirSync(folder);
      for (const [path, text] of files) writeFileSync(join(folder, path), text);
      const command = [SHEEN, 'check', join(folder, files[0][0]), ...options];
      const size = files.reduce((sum, [, text]) => sum + text.length, 0) / 1e6;
      const [time] = hyperfine(ROUNDS, [command]);
      const peak = peakMemory(command) / 1e6;
      const figures = [size, time, time / size, peak, peak / size];
      rows.push([name, `${files.length}`, ...figures.map((figure) => figure.toFixed(1))]);
    }
  }
  printTable(rows);
}

/**
 * A batch request that holds just the files which the project reads.
 * @param {Project} project
 */
function requestFor({ folder, args }) {
  const depfile = scratchPath('depfile');
  const link = ['link', ...args, '-o', scratchPath('linked'), '--depfile', depfile];
  execFileSync(SHEEN, link, { cwd: folder, stdio: 'pipe' });
  const paths = readFileSync(depfile, 'utf8').match(/(?<=\s)[^\s\\:]+(?=\s)/g) ?? [];
  /** @param {RegExp} pattern */
  const given = (pattern) =>
    args.map((arg) => pattern.exec(arg)).flatMap((match) => (match ? [match] : []));
  return {
    op: 'check',
    path: args[0],
    files: Object.fromEntries(
      paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]),
    ),
    conditions: Object.fromEntries(given(/^-D(\w+)(?:=(.*))?/).map((m) => [m[1], m[2] ?? true])),
    packages: Object.fromEntries(given(/^--package=(\w+)=(.*)/).map((m) => [m[1], m[2]])),
    include_dirs: given(/^-I(.*)/).map((m) => m[1]),
    preprocess: args.includes('--preprocess'),
  };
}

/**
 * The milliseconds of one process, from its start to its end.
 * @param {string} command
 * @param {string[]} input Its lines.
 */
function timeOn(command, input) {
  const path = scratchPath('input');
  writeFileSync(path, `${input.join('\n')}\n`);
  return hyperfine(ROUNDS, [['sh', '-c', `exec ${command} <'${path}'`]])[0];
}

/**
 * A host of the library reads each file once, and fails if a project does. Each batch request
 * carries its own files.
 * @param {Project[]} projects
 */
function timeSheen(projects) {
  const list = projects.map(({ folder, args }) => [folder, ...args].join('\t'));
  const requests = projects.map((project) => JSON.stringify(requestFor(project)));
  return [timeOn(`'${process.env.CHECK_PROJECTS}'`, list), timeOn(`'${SHEEN}' batch`, requests)];
}

/** @param {Request} request */
function weslParametersFor({ path, files, conditions, packages }) {
  /** @param {string} folder */
  const modulesIn = (folder) =>
    Object.fromEntries(
      Object.entries(files).flatMap(([file, text]) =>
        file.startsWith(`${folder}/`) ? [[file.slice(folder.length + 1), text]] : [],
      ),
    );
  const folders = Object.entries(packages);
  const [packageName, root] = folders.find(([, folder]) => path.startsWith(`${folder}/`)) ?? [
    'package',
    dirname(path),
  ];
  /** @type {[string, string | boolean][]} */
  const given = Object.entries(conditions);
  return {
    weslSrc: modulesIn(root),
    rootModuleName: path.slice(root.length + 1),
    packageName,
    libs: folders.flatMap(([name, folder]) =>
      folder === root ? [] : { name, edition: '2026_pre', modules: modulesIn(folder) },
    ),
    conditions: Object.fromEntries(given.map(([name]) => [name, true])),
    constants: Object.fromEntries(given.filter(([, value]) => value !== true)),
  };
}

/** @param {() => unknown} job */
async function timeRounds(job) {
  const times = [];
  for (let round = 0; round < ROUNDS; ++round) {
    const start = performance.now();
    await job();
    times.push(performance.now() - start);
  }
  return median(times);
}

/**
 * wesl is loaded, and has its files in memory. Neither side is timed on what wesl cannot link.
 * @param {Project[]} projects
 */
async function raceWesl(projects) {
  const main = join(process.env.WESL_PREFIX ?? '', 'node_modules/wesl/dist/index.js');
  const { link } = await import(pathToFileURL(main).href);
  /** @type {Project[]} */
  const accepted = [];
  let firstPass = 0;
  for (const project of projects) {
    const parameters = weslParametersFor(requestFor(project));
    const start = performance.now();
    if (
      await link(parameters).then(
        () => false,
        () => true,
      )
    )
      continue;
    firstPass += performance.now() - start;
    accepted.push(project);
  }
  const all = accepted.map(requestFor).map(weslParametersFor);
  const peer = await timeRounds(async () => {
    for (const parameters of all) await link(parameters);
  });
  const shared = { count: accepted.length, sheen: timeSheen(accepted) };
  return [
    { name: 'npm wesl, first pass', peer: firstPass, ...shared },
    { name: 'npm wesl, warm', peer, ...shared },
  ];
}

/**
 * cpp has no `#import NAME`, so it is not timed on projects that it refuses.
 * @param {Project[]} projects
 */
function raceCpp(projects) {
  /** @param {Project} project */
  const commandFor = ({ folder, args }) => {
    const words = args.filter((arg) => arg !== '--preprocess').map((arg) => `'${arg}'`);
    return `cd '${folder}' && cpp -P -w -undef -nostdinc ${words.join(' ')}`;
  };
  const accepted = projects.filter(
    (project) => spawnSync('sh', ['-c', commandFor(project)], { stdio: 'ignore' }).status === 0,
  );
  const script = scratchPath('cpp.sh');
  writeFileSync(script, accepted.map(commandFor).join('\n'));
  const [peer] = hyperfine(ROUNDS, [['sh', script]]);
  return {
    name: 'cpp for each',
    count: accepted.length,
    peer,
    sheen: timeSheen(accepted),
  };
}

const { positionals } = readArguments('bench-projects [LIST]', { allowPositionals: true });
measureGrowth();
for (const list of positionals) {
  const projects = readProjects(list);
  const races = [
    ...(await raceWesl(projects.filter(({ args }) => args[0].endsWith('.wesl')))),
    raceCpp(projects.filter(({ args }) => args.includes('--preprocess'))),
  ];
  printTable([
    ['peer', 'shaders', 'peer links, ms', 'library, ms', 'ratio', 'batch, ms', 'ratio'],
    ...races.map(({ name, count, peer, sheen }) => [
      name,
      `${count}`,
      peer.toFixed(0),
      ...sheen.flatMap((time) => [time.toFixed(0), (peer / time).toFixed(1)]),
    ]),
  ]);
}
