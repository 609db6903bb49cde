// Times the npm package's `check`. It takes and gives what time_peer.mjs does, but first takes a
// number of passes to make over the files untimed, in which the engine optimises the code.
import { readFileSync, writeFileSync } from 'node:fs';
import { load } from '../web/src/sheen.mjs';

const [untimedPasses, input, output] = process.argv.slice(2);
const sheen = await load();

/** @param {string[]} paths */
function timeCopies(paths) {
  const texts = paths.map((path) => readFileSync(path, 'utf8'));
  if (!sheen.check(`${texts[0]}\n`).ok) return null;
  return texts.map((source) => {
    const start = performance.now();
    sheen.check(source);
    return performance.now() - start;
  });
}

/** @type {string[][]} */
const shaders = JSON.parse(readFileSync(input, 'utf8'));
for (let pass = 0; pass < Number(untimedPasses); pass++) shaders.forEach(timeCopies);
writeFileSync(output, JSON.stringify(shaders.map(timeCopies)));
