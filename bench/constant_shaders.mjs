// The constant-heavy workload: large tables of builtin calls on scalars, vectors and matrices.
// Each table is a shader of its own, so that a peer that cannot evaluate one is timed on the rest.

const ROWS = 1000;

/** A fixed sequence, so that every run has the same text. */
let state = 1;
const next = () => (state = (state * 48271) % 2147483647);

/** Between 0.1 and 0.9, which is in the domain of every function below. */
const f = () => `${(0.1 + (next() % 8000) / 10000).toFixed(4)}f`;
const u = () => `${next() % 65536}u`;
const v3 = () => `vec3f(${f()}, ${f()}, ${f()})`;
const v4 = () => `vec4f(${f()}, ${f()}, ${f()}, ${f()})`;
const u2 = () => `vec2u(${u()}, ${u()})`;
const m3 = () => `mat3x3f(${v3()}, ${v3()}, ${v3()})`;

/** Each table's element type, and the forms that its rows take in turn.
 * @type {Record<string, [string, ...(() => string)[]]>} */
const TABLES = {
  waves: [
    'f32',
    () => `sin(${f()}) * cos(${f()}) + tan(${f()})`,
    () => `atan2(${f()}, ${f()}) - asin(${f()})`,
    () => `exp(-${f()}) * sqrt(${f()}) + log2(${f()})`,
  ],
  colours: [
    'vec3f',
    () => `pow(${v3()}, vec3f(2.2f))`,
    () => `clamp(${v3()} * ${f()} + ${v3()}, vec3f(0f), vec3f(1f))`,
    () => `floor(max(${v3()}, ${v3()}) * 255f) / 255f`,
  ],
  directions: [
    'vec3f',
    () => `normalize(${v3()})`,
    () => `cross(${v3()}, ${v3()}) * dot(${v3()}, ${v3()})`,
    () => `${v3()} / length(${v4()}) * distance(${v3()}, ${v3()})`,
  ],
  shading: [
    'vec3f',
    () => `reflect(${v3()}, normalize(${v3()}))`,
    () => `mix(${v3()}, ${v3()}, smoothstep(0f, 1f, ${f()}))`,
    () => `unpack4x8unorm(pack4x8unorm(${v4()})).zyx`,
  ],
  transforms: [
    'mat3x3f',
    () => `${m3()} * ${m3()}`,
    () => `transpose(${m3()}) * determinant(${m3()})`,
    () => `mat3x3f(${m3()} * ${v3()}, ${v3()} * ${m3()}, ${v3()})`,
  ],
  masks: [
    'vec2u',
    () => `reverseBits(${u2()}) ^ countOneBits(${u2()})`,
    () => `(${u2()} << firstLeadingBit(${u2()} | vec2u(1u))) & ${u2()}`,
    () => `min(${u2()}, ${u2()}) + countTrailingZeros(${u2()})`,
  ],
};

/** @returns {import('./measure.mjs').Shader[]} */
export function constantShaders() {
  return Object.entries(TABLES).map(([name, [type, ...forms]]) => {
    const rows = Array.from({ length: ROWS }, (_, i) => `  ${forms[i % forms.length]()},`);
    const source = `const ${name} = array<${type}, ${ROWS}>(
${rows.join('\n')}
);

@group(0) @binding(0) var<storage, read_write> result: array<${type}>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  result[id.x] = ${name}[id.x];
}
`;
    return { name, source };
  });
}
