// Makes a whole random compute shader, and what to fold it and run it with.
import { ShaderRandom } from './random.mjs';
import { Statements, TYPES } from './statements.mjs';

const LANES = 64;
const WORDS_PER_LANE = 7;

const PRELUDE = `
struct Pair { low: i32, high: u32 }
struct Box { pair: Pair, items: array<u32, 4>, is_set: bool }
struct Lane { x: i32, y: i32, z: u32, w: u32, cell: u32, ticket: atomic<u32>, result: u32 }
@group(0) @binding(0) var<storage, read_write> lanes: array<Lane, ${LANES}>;
var<workgroup> board: array<u32, ${LANES}>;
var<private> trace: u32;
var<private> spare: u32;
const TABLE = array(3, -1, 4, 2147483647);
fn emit(word: u32) { trace = (trace ^ word) * 16777619u + 1u; }
fn finish(lane: u32) { lanes[lane].result = trace + u32(tally) + spare * 31u; }
fn next() -> i32 { tally += 3; return tally; }
fn poke(p: ptr<function, vec2<i32>>) -> u32 { *p += vec2(5, 9); return u32((*p).x) & 1u; }
fn same_i32(x: i32) -> i32 { return x; }
fn same_u32(x: u32) -> u32 { return x; }
fn same_vec2i32(x: vec2<i32>) -> vec2<i32> { return x; }
fn same_vec3u32(x: vec3<u32>) -> vec3<u32> { return x; }`;

export class Shader extends Statements {
  globals() {
    this.scope.push(
      { name: 'LIMIT', type: 'i32', kind: 'early' },
      { name: 'knob_i32', type: 'i32', kind: 'early' },
      { name: 'knob_u32', type: 'u32', kind: 'early' },
      { name: 'knob_bool', type: 'bool', kind: 'early' },
      { name: 'derived', type: 'u32', kind: 'early' },
      { name: 'next', type: 'i32', kind: 'value', text: 'next()' },
      { name: 'tally', type: 'i32', kind: 'memory', space: 'private' },
    );
    return `
const LIMIT = ${this.literal('i32')};
override width = ${LANES / 2}u;
override knob_i32 = ${this.literal('i32')};
override knob_u32: u32;
override knob_bool = ${this.literal('bool')};
override derived = knob_u32 % 8u + 1u;
var<private> tally = knob_i32 & ${this.literal('i32')};`;
  }

  /** @param {string} name */
  helper(name) {
    const { random } = this;
    const result = random.chance(85) ? random.pick(TYPES) : undefined;
    const parameters = Array.from({ length: 1 + random.below(2) }, () => random.pick(TYPES));
    const pointee = random.chance(45) ? random.pick(TYPES) : undefined;
    // Only main names `spare`, the one private u32, so a pointer to it has no alias.
    const space = pointee === 'u32' && random.chance(40) ? 'private' : undefined;
    const isPure = !pointee && random.chance(60);
    const globals = this.scope;
    this.scope = globals.filter(({ kind }) => !isPure || kind === 'early');
    this.callsLeft = 1;
    this.branchesLeft = random.below(3);
    const text = this.scoped(() => {
      const list = parameters.map((type) => `${this.declare({ type, kind: 'value' })}: ${type}`);
      if (pointee) {
        const pointer = this.declare({ type: pointee, kind: 'memory', text: '(*#)', space });
        this.focus = { type: pointee, text: `(*${pointer})` };
        list.unshift(`${pointer}: ptr<${space ?? 'function'}, ${pointee}>`);
      }
      const exit = () => `return ${result ? this.value(result) : ''};`;
      const store = pointee ? this.assignment() : '';
      const body = store + this.sequence({ depth: 1, jumps: [], exit }, 1 + random.below(3));
      const kept = isPure ? body.replaceAll('emit(', '_ = (') : body;
      return `fn ${name}(${list.join(', ')}) ${result ? `-> ${result}` : ''} {\n${kept}\n${exit()}\n}`;
    });
    this.scope = globals;
    this.callees.push({ name, result, parameters, pointee, space });
    return text;
  }

  main() {
    this.callsLeft = 3;
    this.branchesLeft = 4;
    this.blockStart = this.scope.length;
    this.scope.push(
      { name: 'cell', type: 'u32', kind: 'memory', text: 'lanes[lane].cell', space: 'storage' },
      { name: 'ticket', type: 'u32', kind: 'value', text: 'atomicAdd(&lanes[lane].ticket, 1u)' },
      { name: 'spare', type: 'u32', kind: 'memory', space: 'private' },
      { name: 'id', type: 'vec3<u32>', kind: 'value' },
      { name: 'lane', type: 'u32', kind: 'value' },
      { name: 'x', type: 'i32', kind: 'value' },
      { name: 'y', type: 'i32', kind: 'memory' },
      { name: 'z', type: 'u32', kind: 'memory' },
      { name: 'w', type: 'u32', kind: 'value' },
    );
    // Another invocation changes what this one has just stored.
    const exchange = `board[lane] = 1u; workgroupBarrier(); board[lane ^ 1u] = w;
      workgroupBarrier(); z = board[lane];`;
    const exit = () => 'finish(lane); return;';
    return `@compute @workgroup_size(width, 2)
fn main(@builtin(local_invocation_index) lane: u32, @builtin(local_invocation_id) id: vec3<u32>) {
let x = lanes[lane].x; var y = lanes[lane].y;
var z = lanes[lane].z; let w = lanes[lane].w;
${this.random.chance(3) ? exchange : ''}
${this.sequence({ depth: 0, jumps: [], exit }, 7)}
emit(u32(y)); emit(z);
${exit()}
}`;
  }
}

/**
 * @param {number} seed
 * @param {typeof Shader} [Maker]
 */
export function makeCase(seed, Maker = Shader) {
  const random = new ShaderRandom(seed);
  const shader = new Maker(random);
  const parts = [PRELUDE, shader.globals()];
  for (let i = random.below(3); i > 0; i--) parts.push(shader.helper(`helper${i}`));
  parts.push(shader.main());

  // An override is given to the fold, or left for the pipeline, or left at its default.
  /** @type {Record<string, number>[]} */
  const [folded, kept] = [{}, {}];
  const values = {
    width: LANES / 2,
    knob_i32: shader.number('i32'),
    knob_u32: shader.number('u32'),
    knob_bool: random.below(2),
  };
  for (const [name, value] of Object.entries(values)) {
    if (name === 'knob_u32' || random.chance(85)) (random.chance(60) ? folded : kept)[name] = value;
  }
  return {
    source: `${parts.join('\n')}\n`,
    folded,
    kept,
    options: {
      finite_math: random.chance(30),
      entry: random.chance(30) ? 'main' : undefined,
      minify: random.chance(10),
    },
    words: Uint32Array.from({ length: LANES * WORDS_PER_LANE }, () => random.edgyWord()),
  };
}
