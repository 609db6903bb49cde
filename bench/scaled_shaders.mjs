// Shaders that grow in one dimension at a time.

/**
 * @typedef {object} Dimension
 * @property {number} usual The count in a large real shader.
 * @property {(count: number) => string} generate
 * @property {(count: number) => Record<string, string>} [modules] What it imports, by file name.
 * @property {(count: number) => string[]} [runOptions] More options for `sheen run`.
 * @property {boolean} [invalid]
 */

/**
 * Padded, so that the text grows exactly as the count does.
 * @param {number} index
 */
const id = (index) => `${index}`.padStart(6, '0');

/**
 * @param {number} count
 * @param {(name: string, next: string) => string} line
 */
export const lines = (count, line) =>
  Array.from({ length: count }, (_, i) => line(id(i), id(i + 1))).join('\n');

/**
 * An entry point whose body turns `x`, which is only known at run time, into its result.
 * @param {string} body
 */
const main = (body) => `
@group(0) @binding(0) var<storage, read_write> data: array<u32>;

@compute @workgroup_size(64)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32) {
var x = group.x;
${body}
workgroupBarrier();
if index == 0 { data[group.y] = x; }
}
`;

/** @param {string} name */
const smallFunction = (name) => `fn f${name}(seed: u32) -> u32 {
  let direction = normalize(vec3f(f32(seed), 2.0 * 0.5, 3.0));
  if direction.x > 0.5 { return seed % 7u; }
  return seed * 3u + u32(dot(direction, direction.zyx));
}`;

/** @type {Record<string, Dimension>} */
export const DIMENSIONS = {
  functions: {
    usual: 200,
    generate: (n) => lines(n, smallFunction) + main(lines(n, (i) => `x = f${i}(x);`)),
  },
  statements: {
    usual: 500,
    generate: (n) =>
      main(lines(n, (i) => `let v${i} = x * (2u + 1u); if v${i} > 9u { x ^= v${i} >> 2u; }`)),
  },
  'locals-in-loops': {
    usual: 200,
    generate: (n) =>
      main(`${lines(n + 1, (i) => `var v${i} = x;`)}
for (var i = 0u; i < group.x; i++) { for (var j = 0u; j < i; j++) { for (var k = 0u; k < j; k++) {
${lines(n, (i, next) => `if v${next} > k { v${i} += v${next}; }`)}
workgroupBarrier();
} } }
x = v${id(0)};`),
  },
  'call-depth': {
    usual: 200,
    generate: (
      n,
    ) => `${lines(n, (i, next) => `fn f${i}(x: u32) -> u32 { return f${next}(x) ^ x; }`)}
fn f${id(n)}(x: u32) -> u32 { return x + 1u; }${main(`x = f${id(0)}(x);`)}`,
  },
  constants: {
    usual: 500,
    generate: (n) => `${lines(n, (i, next) => `const c${i} = max(c${next} * 5u, 3u) % 1021u;`)}
const c${id(n)} = 1u;${main(`x += c${id(0)};`)}`,
  },
  members: {
    // A hundred times this is still within Tint's limit of 16383 members.
    usual: 160,
    generate: (n) => `struct Wide {\n${lines(n, (i) => `m${i}: u32,`)}\n}
@group(0) @binding(1) var<storage> wide: Wide;${main(lines(n, (i) => `x += wide.m${i};`))}`,
    runOptions: () => ['--buffer=wide=Wide()'],
  },
  modules: {
    usual: 100,
    generate: (n) => main(lines(n, (i) => `x = package::m${i}::f(x);`)),
    // Each has a function of the same name, so all but one are renamed.
    modules: (n) =>
      Object.fromEntries(
        Array.from({ length: n }, (_, i) => [`m${id(i)}.wesl`, smallFunction('')]),
      ),
  },
  workgroups: {
    usual: 200,
    generate: () => main('for (var i = 0u; i < 9u; i++) { x = x * x + i; }'),
    runOptions: (n) => [`--dispatch=1,${n}`],
  },
  errors: {
    usual: 200,
    invalid: true,
    generate: (n) => lines(n, (i) => `fn f${i}() -> u32 { return missing${i} + 1u; }`),
  },
};
