// Counts the instructions of each command as one dimension of a shader grows, and fails if they
// grow faster than it does. A busy machine does not change the counts.
import { readFileSync } from 'node:fs';
import { fail, printTable, run, scratchPath, SHEEN } from './measure.mjs';
import { chooseDimensions, COMMANDS, REQUESTS, ScaledShader, START } from './scaled_commands.mjs';
import { Editor } from './server_client.mjs';

const SCALES = [2, 16];
// Sorting and hash tables take a little more than their share. A quadratic pass would give 64.
const MOST_GROWTH = 9.5;

const report = scratchPath('instructions');
const COUNTED_SHEEN = [
  ...['valgrind', '--tool=cachegrind', '--cache-sim=no', `--cachegrind-out-file=${report}`],
  ...[`--log-file=${scratchPath('valgrind')}`, SHEEN],
];

/** @param {ScaledShader} shader */
async function serve(shader) {
  const editor = new Editor(COUNTED_SHEEN);
  await editor.open(shader.path, shader.text);
  await editor.change(START, 0, '');
  for (const method of REQUESTS) {
    if (!(await editor.ask(method, shader.requestParameters()))) fail(`${method} gave no answer`);
  }
  await editor.close();
}

/**
 * @param {string} command
 * @param {ScaledShader} shader
 */
async function countInstructions(command, shader) {
  if (command === 'lsp') await serve(shader);
  else run([...COUNTED_SHEEN, ...shader.argumentsOf(command)], shader.status);
  return Number(readFileSync(report, 'utf8').match(/^summary: (\d+)/m)?.[1]);
}

const rows = [['dimension', ...COMMANDS, 'lsp']];
const faults = [];
for (const name of chooseDimensions(process.argv.slice(2))) {
  const [small, large] = SCALES.map((scale) => new ScaledShader(name, scale));
  const row = [name];
  for (const command of rows[0].slice(1)) {
    const growth =
      (await countInstructions(command, large)) / (await countInstructions(command, small));
    if (!(growth <= MOST_GROWTH)) faults.push(`${command} on ${name}`);
    row.push(growth.toFixed(1));
  }
  rows.push(row);
}
console.log(`## Growth in instructions, for ${SCALES[1] / SCALES[0]} times the input\n`);
printTable(rows);
if (faults.length > 0) fail(`these grew more than ${MOST_GROWTH} times: ${faults.join(', ')}`);
