// Compares Sheen with Tint on generated cases. docs/testing.md describes the options.
import { readArguments, refuse, wholeNumber } from '../arguments.mjs';
import { Random } from '../random.mjs';
import { OWN_FOLDERS, readShaders } from '../shaders.mjs';
import { explain } from './differences.mjs';
import { randomExpression } from './expressions.mjs';
import { randomFlow } from './flows.mjs';
import { mutate } from './mutations.mjs';
import { sheenErrors, tintErrors } from './peers.mjs';
import { agrees, compareExpressions } from './values.mjs';

/** @import { Outcome } from './differences.mjs' */

// Tint keeps every module, so each round gets a new process.
const CASES_IN_A_ROUND = 4000;
// A change to a long shader finds no more than a change to a short one.
const LONGEST_SEED = 5000;

const USAGE = 'compare [--cases=N] [--seed=N] [--only=NAME] [PATH...]';
const { values: options, positionals: paths } = readArguments(USAGE, {
  allowPositionals: true,
  options: {
    cases: { type: 'string', default: '5000' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string' },
  },
});

/**
 * A shader with overrides goes on to pipeline creation, where Tint can do that.
 * @param {string} source
 */
const withEntry = (source) => ({
  source,
  entry: /\boverride\b/.test(source) ? source.match(/@ ?compute\b[^;{]*?fn (\w+)/)?.[1] : undefined,
});

/**
 * @param {string[]} sources
 * @returns {Outcome[][]}
 */
function compareShaders(sources) {
  const shaders = sources.map(withEntry);
  const [sheen, tint] = [sheenErrors(shaders), tintErrors(shaders)];
  return sources.map((text, i) => [{ text, sheen: sheen[i], tint: tint[i] }]);
}

function validSeeds() {
  const sources = [...OWN_FOLDERS, ...paths].flatMap(readShaders);
  const short = sources.filter((source) => source.length <= LONGEST_SEED);
  const errors = sheenErrors(short.map(withEntry));
  return short.filter((_, i) => !errors[i]);
}

const seeds = validSeeds();

/** @type {Record<string, (random: Random, cases: unknown[]) => Outcome[][]>} */
const GENERATORS = {
  expressions: (random, cases) => compareExpressions(cases.map(() => randomExpression(random))),
  mutations: (random, cases) => compareShaders(cases.map(() => mutate(random, random.pick(seeds)))),
  flows: (random, cases) => compareShaders(cases.map(() => randomFlow(random))),
};

/** @param {Outcome} outcome */
function show({ text, sheen, tint, mismatch }) {
  const verdicts = `Sheen: ${sheen || 'valid'}\nTint: ${tint.match(/error: .*/)?.[0] || tint || 'valid'}`;
  console.log(`--- unexplained\n${text}\n${mismatch ?? verdicts}\n`);
}

/**
 * What to count a case as.
 * @param {Outcome[]} outcomes
 */
function judge(outcomes) {
  if (agrees(outcomes[0])) return outcomes[0].sheen ? 'both reject' : 'both accept';
  const names = outcomes.map(explain);
  if (!names.includes(undefined)) return `known: ${names[0]}`;
  show(outcomes[names.indexOf(undefined)]);
  process.exitCode = 1;
  return 'unexplained';
}

const cases = wholeNumber(USAGE, 'cases', options.cases, 1);
const seed = wholeNumber(USAGE, 'seed', options.seed, 0);
const known = Object.keys(GENERATORS);
const names = options.only === undefined ? known : [options.only];
if (!known.includes(names[0])) refuse(USAGE, `'${names[0]}' is not one of ${known.join(', ')}`);
for (const name of names) {
  const random = new Random(seed);
  /** @type {Record<string, number>} */
  const counts = { unexplained: 0 };
  for (let left = cases; left > 0; left -= CASES_IN_A_ROUND) {
    const round = GENERATORS[name](
      random,
      Array.from({ length: Math.min(left, CASES_IN_A_ROUND) }),
    );
    for (const verdict of round.map(judge)) counts[verdict] = (counts[verdict] ?? 0) + 1;
  }
  console.log(`${cases} ${name}${name === 'mutations' ? ` of ${seeds.length} shaders` : ''}`);
  for (const [verdict, count] of Object.entries(counts).sort()) {
    console.log(`${String(count).padStart(8)}  ${verdict}`);
  }
}
