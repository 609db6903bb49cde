// Random control flow, whose verdict is up to the behaviour, alias and uniformity analyses.
/** @import { Random } from '../random.mjs' */

const PRELUDE = `enable subgroups;
var<private> own: u32;
var<workgroup> common_value: array<u32, 4>;
@group(0) @binding(0) var<uniform> fixed: vec4u;
`;

/**
 * Each rule's alternatives. A rule's name in capitals stands for one of them, and those before
 * the first `null` need no further nesting.
 * @type {Record<string, (string | null)[]>}
 */
const RULES = {
  PLACE: ['a', 'a', 'b', 'v.x', '*p', '*q', '*r', null, 'v[VALUE % 2]', 'own'],
  POINTER: ['&a', '&b', 'p', 'q', 'r'],
  VALUE: [
    ...['1u', '1u', 'a', 'a', 'b', 'b', 'v.y', '*p', '*q', '*r', 'm', 'n', 'fixed.x', null],
    ...['(VALUE + VALUE)', 'u32(TEST)', 'CALL', 'fixed[VALUE % 4]', 'own', 'SUBGROUP'],
  ],
  SUBGROUP: [
    ...['subgroupAdd(VALUE)', 'subgroupInclusiveAdd(VALUE)', 'subgroupShuffleUp(1u, VALUE)'],
    'workgroupUniformLoad(&common_value[VALUE % 4])',
  ],
  CALL: ['CALLEE(POINTER, POINTER, VALUE, VALUE)'],
  TEST: ['VALUE == 0', null, 'VALUE == 0', '(TEST && TEST)', '(TEST || TEST)'],
  EXIT: ['return VALUE;', 'BREAK', 'BREAK', 'CONTINUE'],
  BLOCK: ['', 'STATEMENT', 'STATEMENT STATEMENT', 'EXIT', 'STATEMENT EXIT', 'EXIT STATEMENT'],
  STATEMENT: [
    ...['PLACE = VALUE;', 'PLACE = VALUE;', 'PLACE += VALUE;', 'v = vec2(VALUE);', '_ = CALL;'],
    ...['if TEST { workgroupBarrier(); }', 'workgroupBarrier();', null],
    ...['if TEST { BLOCK }', 'if TEST { BLOCK } else { BLOCK }', '{ var a = VALUE; BLOCK }'],
    'if TEST { BLOCK } else if TEST { BLOCK }',
    'switch VALUE { case 1 { BLOCK } default { BLOCK } }',
    'loop { STATEMENT if TEST { break; } BLOCK }',
    'loop { BLOCK continuing { PLACE = VALUE; break if TEST; } }',
    'while TEST { BLOCK }',
    'for (PLACE = VALUE; TEST; PLACE = VALUE) { BLOCK }',
    '{ let r = &common_value[VALUE % 4]; a = workgroupUniformLoad(r); }',
  ],
};

/**
 * @param {Random} random
 * @param {string} text
 * @param {number} depth
 * @param {Record<string, string>} words What CALLEE, BREAK and CONTINUE stand for here.
 * @returns {string}
 */
function expand(random, text, depth, words) {
  if (/^(loop|while|for|switch)/.test(text)) words = { ...words, BREAK: 'break;' };
  if (/^(loop|while|for)/.test(text)) words = { ...words, CONTINUE: 'continue;' };
  return text.replace(/\b[A-Z]{4,}\b/g, (name) => {
    if (name in words) return words[name];
    const rule = RULES[name];
    const isLeaf = rule.includes(null) && random.below(4) >= depth;
    const choices = isLeaf ? rule.slice(0, rule.indexOf(null)) : rule;
    return expand(random, random.pick(choices.flatMap((text) => text ?? [])), depth - 1, words);
  });
}

/** @param {Random} random */
export function randomFlow(random) {
  /**
   * @param {string} name
   * @param {string} statements
   * @param {string} callee
   */
  const declare = (name, statements, callee) => {
    const words = { CALLEE: callee, BREAK: '', CONTINUE: '' };
    return `fn ${name}(p: ptr<function, u32>, q: ptr<function, u32>, m: u32, n: u32) -> u32 {
  var a = 0u; var b = 0u; var v = vec2u(); let r = &b;
  ${expand(random, statements, 4, words)}
}\n`;
  };
  const varying = random.word('local_invocation_index subgroup_id num_subgroups');
  const functions = [
    declare('leaf', 'return m;', ''),
    declare('inner', 'STATEMENT return VALUE;', 'leaf'),
    declare('outer', 'STATEMENT STATEMENT STATEMENT return VALUE;', 'inner'),
  ];
  return `${PRELUDE}${functions.join('')}
@compute @workgroup_size(64) fn main(@builtin(${varying}) id: u32) {
  var a = ${random.word('0u 0u id')}; var b = 0u;
  let result = outer(&a, &b, ${random.word('0u id')}, 0u);
  if ${random.word('a b result 0')} == 0 { workgroupBarrier(); }
}\n`;
}
