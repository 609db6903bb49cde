// usage: compare_interfaces.mjs SHEEN PATH...
// Checks that folding keeps what a host sees of each shader.
import { isDeepStrictEqual } from 'node:util';
import { readArguments } from '../../tools/arguments.mjs';
import { askSheen } from '../../tools/batch.mjs';
import { readNamedShaders } from '../../tools/shaders.mjs';

/** @typedef {{name: string, source: string, entry?: string}} Shader */

const [sheen, ...paths] = readArguments('test-interfaces [PATH...]', {
  allowPositionals: true,
}).positionals;

/**
 * What a host sees, by name. Only workgroup memory is left out: a fold may need less.
 * @param {any} reflection
 * @param {string} [entry] The only entry point that the fold keeps.
 */
function interfaceOf({ constants, overrides, structs, bindings, entry_points }, entry) {
  /** @type {Record<string, unknown>} */
  const parts = entry ? {} : { constants, overrides, structs, bindings };
  for (const { name, workgroup_memory: _, ...fields } of entry_points) {
    if (entry && entry !== name) continue;
    for (const key in fields) parts[`${key} of ${name}`] = fields[key];
  }
  return parts;
}

/**
 * A fold may need fewer device features, but no other ones.
 * @type {(key: string, was: any, is: any) => boolean}
 */
const isKept = (key, was, is) =>
  key.startsWith('features of ')
    ? is?.every((/** @type {string} */ feature) => was?.includes(feature))
    : isDeepStrictEqual(was, is);

/** @param {{source?: string}[]} shaders */
function reflect(shaders) {
  const requests = shaders.map(({ source }) => ({ op: 'reflect', source }));
  return askSheen(sheen, requests);
}

/**
 * @param {Shader[]} shaders
 * @returns {string[]} A line for each shader that fails.
 */
function compare(shaders) {
  const requests = shaders.map(({ source, entry }) => ({ op: 'fold', source, entry }));
  const folds = askSheen(sheen, requests);
  const [before, after] = [reflect(shaders), reflect(folds)];
  return shaders.flatMap(({ name, entry }, i) => {
    const label = entry ? `${name} --entry ${entry}` : name;
    const refusal = [before[i], folds[i], after[i]].find(({ ok }) => !ok);
    if (refusal) return `${label}: ${refusal.error ?? refusal.diagnostics[0].message}`;
    const [was, is] = [interfaceOf(before[i], entry), interfaceOf(after[i])];
    const keys = Object.keys(entry ? was : { ...was, ...is });
    const changed = keys.filter((key) => !isKept(key, was[key], is[key]));
    return changed.length > 0 ? `${label}: folding changes ${changed.join(', ')}` : [];
  });
}

/**
 * Leaves out what the tool rejects, or WebGPU makes no pipeline of, whatever its overrides are.
 * @param {Shader[]} shaders
 * @param {string} what
 */
function keepValid(shaders, what) {
  const requests = shaders.map(({ source, entry }) => ({ op: 'check', source, entry }));
  /** @param {{severity: string, message: string}} diagnostic */
  const isFatal = ({ severity, message }) =>
    severity === 'error' && !/has no default/.test(message);
  const replies = askSheen(sheen, requests);
  const valid = shaders.filter((_, i) => !replies[i].diagnostics.some(isFatal));
  console.log(`${shaders.length - valid.length} of ${shaders.length} ${what} are not valid`);
  return valid;
}

const modules = keepValid(paths.flatMap(readNamedShaders), 'modules');
const declared = reflect(modules).flatMap(({ entry_points = [] }, i) =>
  entry_points.map((/** @type {Shader} */ { name }) => ({ ...modules[i], entry: name })),
);
const entryPoints = keepValid(declared, 'entry points');
const faults = [...compare(modules), ...compare(entryPoints)];
for (const fault of faults) console.log(fault);
console.log(
  `${modules.length} modules, ${entryPoints.length} entry points: ${faults.length} failed`,
);
// The tool chooses what is left out, so it must not pass by rejecting everything.
const isEmpty = modules.length === 0 || (declared.length > 0 && entryPoints.length === 0);
if (isEmpty) console.log('every module or every entry point was left out');
process.exitCode = faults.length > 0 || isEmpty ? 1 : 0;
