// Random constant expressions, over every operator, constructor and `@const` builtin.
/** @import { Random } from '../random.mjs' */

/**
 * `pattern` has a `$` for each operand.
 * @typedef {{pattern: string, operands: Expression[]}} Expression
 */

const FLOAT = 'float f32 f16';
const BITS = 'i32 u32';
const INTEGER = `int ${BITS}`;
const NUMBER = `${INTEGER} ${FLOAT}`;
const ANY = `bool ${NUMBER}`;
const CONCRETE = 'bool i32 u32 f32 f16';

/**
 * @param {string} names
 * @param {string} pattern With `#` for a name.
 */
const each = (names, pattern) => names.split(/\s+/).map((name) => pattern.replace('#', name));

const ONE_FLOAT = `acos acosh asin asinh atan atanh ceil cos cosh degrees exp exp2 floor fract
  inverseSqrt log log2 radians round saturate sin sinh sqrt tan tanh trunc`;
const ONE_WORD = `countLeadingZeros countOneBits countTrailingZeros firstLeadingBit
  firstTrailingBit reverseBits`;

/**
 * Each row has the scalar types and shapes that it can give, then its patterns. `int` and `float`
 * are abstract. A shape is a size, or a matrix's columns and rows.
 *
 * An operand is `{SHAPE}`, of the result's scalar type, or `{SHAPE:TYPE}`. In a shape, T is the
 * result's, C and R are its columns and rows, N is some vector size and V some size. The type K
 * is some number, and W some 32-bit number. `TYPE` spells the result's type.
 * @type {[string, RegExp, ...string[]][]}
 */
const FORMS = [
  [NUMBER, /^.$/, ...each('+ - * / %', '({T} # {T})'), ...each('min max', '#({T}, {T})')],
  [NUMBER, /^[234]$/, ...each('+ - * / %', '({T} # {1})'), ...each('+ - * / %', '({1} # {T})')],
  [NUMBER, /^.$/, 'abs({T})', 'clamp({T}, {T}, {T})'],
  [NUMBER, /^1$/, 'dot({N}, {N})'],
  [`int i32 ${FLOAT}`, /^.$/, '(- {T})', 'sign({T})'],
  [INTEGER, /^.$/, '(~{T})', ...each('& | ^', '({T} # {T})'), ...each('<< >>', '({T} # {T:u32})')],
  [BITS, /^.$/, ...each(ONE_WORD, '#({T})'), 'extractBits({T}, {1:u32}, {1:u32})'],
  [BITS, /^.$/, 'insertBits({T}, {T}, {1:u32}, {1:u32})'],
  [FLOAT, /^.$/, ...each(ONE_FLOAT, '#({T})'), ...each('atan2 pow step', '#({T}, {T})')],
  [FLOAT, /^.$/, ...each('fma mix smoothstep', '#({T}, {T}, {T})'), 'ldexp({T}, {T:i32})'],
  [FLOAT, /^.$/, 'frexp({T}).fract', 'modf({T}).fract', 'modf({T}).whole'],
  [FLOAT, /^1$/, 'length({V})', 'distance({V}, {V})', 'determinant({NN})'],
  [FLOAT, /^[234]$/, 'normalize({T})', 'reflect({T}, {T})', 'refract({T}, {T}, {1})'],
  [FLOAT, /^[234]$/, 'faceForward({T}, {T}, {T})', 'mix({T}, {T}, {1})'],
  [FLOAT, /^[234]$/, '({NT} * {N})', '({N} * {TN})', '{NT}[{1:u32}]'],
  [FLOAT, /^3$/, 'cross({T}, {T})'],
  [FLOAT, /^..$/, ...each('+ -', '({T} # {T})'), '({T} * {1})', '({1} * {T})', '({NR} * {CN})'],
  [FLOAT, /^..$/, 'transpose({RC})'],
  ['f32 f16', /^..$/, ...each(FLOAT, 'TYPE({T:#})')],
  ['f16', /^.$/, '({T} * 0.25)', '(3 - {T})'],
  ['f32', /^.$/, 'quantizeToF16({T})'],
  ['int', /^.$/, 'frexp({T:float}).exp'],
  ['i32', /^.$/, 'frexp({T:f32}).exp', 'frexp({T:f16}).exp'],
  ['bool', /^.$/, ...each('== != < <= > >=', '(({T:K}) # ({T:K}))'), '(!{T})'],
  ['bool', /^.$/, ...each('== != & |', '({T} # {T})')],
  ['bool', /^1$/, ...each('&& ||', '({T} # {T})'), 'all({V})', 'any({V})'],
  [CONCRETE, /^.$/, 'TYPE({T:K})', 'TYPE({T:K})', 'TYPE({T:bool})', 'TYPE()'],
  [ANY, /^.$/, 'select({T}, {T}, {1:bool})', 'select({T}, {T}, {T:bool})'],
  [ANY, /./, 'array({T}, {T})[u32({1:bool})]'],
  [ANY, /^1$/, '{N}.y', '{4}[{1:i32}]'],
  [ANY, /^2$/, '{3}.zx', 'vec2({1})'],
  [ANY, /^3$/, '{4}.abg', 'vec3({2}, {1})', 'vec3({1}, {2})'],
  [ANY, /^4$/, '{2}.yxxy', 'vec4({2}, {2})', 'vec4({1}, {3})', 'vec4({1}, {2}, {1})'],
  ['i32 u32 f32', /^.$/, 'bitcast<TYPE>({T:W})'],
  ['i32 u32 f32', /^1$/, 'bitcast<TYPE>({2:f16})'],
  ['i32 u32 f32', /^2$/, 'bitcast<TYPE>({4:f16})'],
  ['f16', /^2$/, 'bitcast<TYPE>({1:W})'],
  ['f16', /^4$/, 'bitcast<TYPE>({2:W})'],
  ['u32', /^1$/, ...each('snorm unorm', 'pack4x8#({4:f32})'), 'dot4U8Packed({1}, {1})'],
  ['u32', /^1$/, ...each('snorm unorm float', 'pack2x16#({2:f32})')],
  ['u32', /^1$/, ...each('I8 I8Clamp', 'pack4x#({4:i32})'), ...each('U8 U8Clamp', 'pack4x#({4})')],
  ['i32', /^1$/, 'dot4I8Packed({1:u32}, {1:u32})'],
  ['f32', /^4$/, ...each('snorm unorm', 'unpack4x8#({1:u32})')],
  ['f32', /^2$/, ...each('snorm unorm float', 'unpack2x16#({1:u32})')],
  ['i32', /^4$/, 'unpack4xI8({1:u32})'],
  ['u32', /^4$/, 'unpack4xU8({1})'],
];

/** Values at the edges of each type, and of the operations on it. @type {Record<string, string>} */
const EDGES = {
  int: `63 64 2147483647 2147483648 -2147483648 4294967295 4294967296 9007199254740993
    9223372036854775807 (-9223372036854775807-1)`,
  i32: '31i 32i 127i 128i -129i 65504i 16777217i 2147483647i i32(-2147483648)',
  u32: '31u 32u 33u 255u 0x7c00u 0x7f800000u 0x7fffffffu 0x80000000u 0xffffffffu',
  float: `-0.0 1e-300 1e300 0x1p-1022 0x1.fffffffffffffp1023 0x1.fffffep127 65504.0 2147483648.0
    4294967296.0 1e-46`,
  f32: '-0f 1e-20f 1e20f 0x1p-149f 0x1p-126f 0x1.fffffep127f 65504f 65505f 2147483648f -3e9f',
  f16: '-0h 0x1p-24h 0x1p-14h 255.5h 2048h 65504h -65504h',
};
/** @type {Record<string, string>} */
const SUFFIXES = { int: '', i32: 'i', u32: 'u', float: '', f32: 'f', f16: 'h' };
/**
 * What may stand for a type. Tint truncates to f16, so such a conversion is a step of its own.
 * @type {Record<string, string>}
 */
const ABSTRACT = { i32: 'int', u32: 'int', float: 'int', f32: 'float' };

/**
 * @param {Random} random
 * @param {string} scalar
 */
function scalarLiteral(random, scalar) {
  if (scalar === 'bool') return random.word('true false');
  if (random.oneIn(12)) return random.word(EDGES[scalar]);
  const sign = scalar !== 'u32' && random.oneIn(4) ? '-' : '';
  const magnitude = FLOAT.split(' ').includes(scalar)
    ? (random.below(random.pick([1000, 4000, 100_000])) / 1000).toFixed(random.pick([1, 3]))
    : random.below(random.pick([2, 4, 16, 16, 2 ** 31]));
  return `${sign}${magnitude}${SUFFIXES[scalar]}`;
}

/**
 * @param {Random} random
 * @param {string} scalar
 * @param {string} shape
 */
function literal(random, scalar, shape) {
  const [columns, rows = 1] = [...shape].map(Number);
  const lanes = Array.from({ length: columns * rows }, () => scalarLiteral(random, scalar));
  return shape === '1' ? lanes[0] : `${generatorName(shape)}(${lanes.join(', ')})`;
}

/** @param {string} shape */
const generatorName = (shape) => (shape[1] ? `mat${shape[0]}x${shape[1]}` : `vec${shape}`);

/**
 * @param {Random} random
 * @param {string} scalar
 * @param {string} shape
 * @param {number} depth
 * @returns {Expression}
 */
function generate(random, scalar, shape, depth) {
  if (depth <= 0) return { pattern: literal(random, scalar, shape), operands: [] };
  const form = random.pick(
    FORMS.flatMap(([scalars, shapes, ...patterns]) =>
      scalars.split(' ').includes(scalar) && shapes.test(shape) ? patterns : [],
    ),
  );
  /** @type {Record<string, string>} */
  const bound = { T: shape, C: shape[0], R: shape[1], N: random.word('2 3 4') };
  Object.assign(bound, { V: random.word('1 2 3 4'), K: random.word(NUMBER) });
  bound.W = random.word('i32 u32 f32');
  /** @param {string} text */
  const bind = (text) => text.replace(/[A-Z]/g, (name) => bound[name]);

  /** @type {Expression[]} */
  const operands = [];
  const pattern = form
    .replace('TYPE', shape === '1' ? scalar : `${generatorName(shape)}<${scalar}>`)
    .replace(/\{(\w+):?(\w*)\}/g, (_, size, type) => {
      const wanted = bind(type || scalar);
      const given = (random.oneIn(8) && ABSTRACT[wanted]) || wanted;
      operands.push(generate(random, given, bind(size), depth - 1 - random.below(2)));
      return '$';
    });
  return { pattern, operands };
}

/** @param {Random} random */
export function randomExpression(random) {
  const scalar = random.word(ANY);
  const isMatrix = FLOAT.split(' ').includes(scalar) && random.oneIn(12);
  const shape = isMatrix ? random.word('22 23 24 32 33 34 42 43 44') : random.word('1 1 1 2 3 4');
  return generate(random, scalar, shape, 1 + random.below(3));
}

/**
 * @param {Expression} expression
 * @param {(operand: Expression) => string} writeOperand
 * @returns {string}
 */
export function write({ pattern, operands }, writeOperand = (operand) => write(operand)) {
  const texts = operands.map(writeOperand);
  return pattern.replace(/\$/g, () => texts.shift() ?? '');
}

/**
 * The operations of an expression, each after its operands.
 * @param {Expression} expression
 * @returns {Expression[]}
 */
export function partsOf(expression) {
  return [...expression.operands.flatMap(partsOf), expression];
}
