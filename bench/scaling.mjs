// Grows one dimension of a shader to 10 and 100 times its usual size. Time and memory should grow
// no faster than the input does.
import { fail, median, peakMemory, printTable, SHEEN, timeInTurns } from './measure.mjs';
import { chooseDimensions, COMMANDS, REQUESTS, ScaledShader, START } from './scaled_commands.mjs';
import { Editor } from './server_client.mjs';

const SCALES = [1, 10, 100];
const ROUNDS = 5;

/**
 * The figures at each scale, then the most that they grow from one scale to the next.
 * @param {number[]} figures
 */
function cells(figures) {
  const growth = Math.max(...figures.slice(1).map((figure, i) => figure / figures[i]));
  return [figures.map((figure) => figure.toFixed(1)).join(', '), growth.toFixed(1)];
}

/**
 * @param {string} command
 * @param {ScaledShader[]} shaders
 */
function measureCommand(command, shaders) {
  const commands = shaders.map((shader) => [SHEEN, ...shader.argumentsOf(command)]);
  const megabytes = commands.map((words) => peakMemory(words, shaders[0].status) / 1e6);
  return [...cells(timeInTurns(ROUNDS, commands, '--ignore-failure')), ...cells(megabytes)];
}

/**
 * The milliseconds of a change and one request of each kind after it, and the server's size in MB.
 * @param {ScaledShader} shader
 */
async function timeServer(shader) {
  const editor = new Editor();
  await editor.open(shader.path, shader.text);
  const parameters = shader.requestParameters();
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const before = performance.now();
    await editor.change(START, 0, '');
    for (const method of REQUESTS) {
      if (!(await editor.ask(method, parameters))) fail(`${method} gave no answer`);
    }
    times.push(performance.now() - before);
  }
  const megabytes = editor.size();
  await editor.close();
  return { milliseconds: median(times), megabytes };
}

/** @param {ScaledShader[]} shaders */
async function measureServer(shaders) {
  const runs = [];
  for (const shader of shaders) runs.push(await timeServer(shader));
  return [...cells(runs.map((it) => it.milliseconds)), ...cells(runs.map((it) => it.megabytes))];
}

for (const name of chooseDimensions(process.argv.slice(2))) {
  console.log(`## ${name}, at ${SCALES.join(', ')} times the usual count\n`);
  const shaders = SCALES.map((scale) => new ScaledShader(name, scale));
  printTable([
    ['command', 'ms', 'worst growth', 'peak MB', 'worst growth'],
    ...COMMANDS.map((command) => [command, ...measureCommand(command, shaders)]),
    ['lsp', ...(await measureServer(shaders))],
  ]);
}
