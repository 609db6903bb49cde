// Times the npm package's `check`. It takes and gives what time_peer.mjs does.
import { readFileSync, writeFileSync } from 'node:fs';
import { load } from '../web/src/sheen.mjs';

const [input, output] = process.argv.slice(2);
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

writeFileSync(output, JSON.stringify(JSON.parse(readFileSync(input, 'utf8')).map(timeCopies)));
