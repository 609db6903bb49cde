// Requests and replies have the fields of Sheen's batch protocol.

/** Compiles the WebAssembly, which by default is the package's own `sheen.wasm`. */
export function load(wasm?: URL | WebAssembly.Module): Promise<Sheen>;

/**
 * Each call is synchronous, and independent of the others. A wrong shader gives a reply with
 * errors. A wrong request throws a `TypeError`, and running out of memory an `Error`.
 */
export interface Sheen {
  /** For `load` in a worker, which then need not compile it again. */
  readonly wasm: WebAssembly.Module;
  check(request: string | (Shader & { bounds?: boolean })): Reply<{ bounds?: IndexBounds[] }>;
  /** The value of an expression, alone or in a shader's scope, where it may call functions. */
  eval(
    request: string | ((Shader | Options) & ExecutionOptions & { expression: string }),
  ): Reply<Evaluated>;
  /** What is known of the expression or declaration at a place. Null if there is none. */
  describe(request: Shader & { at: Position }): Reply<Description> | null;
  link(request: string | (Shader & LinkOptions)): Reply<Written>;
  fold(request: string | (Shader & FoldOptions)): Reply<Written & { stats?: Statistics }>;
  reflect(shader: string | Shader): Reply<Reflection>;
  hostCode(request: Shader & HostCodeOptions): Reply<{ code: string }>;
  compile(request: string | (Shader & CompileOptions)): Reply<{ modules: SpirvModule[] }>;
  /** Runs a compute shader on the CPU. The data that is given does not change. */
  run(request: Shader & RunOptions): Reply<Ran>;
}

/** `ok` is true exactly when no diagnostic is an error. */
export type Reply<Fields> = { diagnostics: Diagnostic[] } & (
  | ({ ok: true } & Fields)
  | ({ ok: false } & Partial<Fields>)
);

/** One text, or the texts of a project by their paths, with the root's `path`. */
export type Shader = Options &
  ({ source: string; path?: string } | { files: Record<string, string>; path: string });

export interface Options {
  /** New text for the value of a `const` or the type of an `alias`. */
  defines?: Record<string, string>;
  /** By name or by `@id`. */
  overrides?: Record<string, number | boolean>;
  /** One entry point, or a vertex and a fragment one. */
  entry?: string | readonly string[];
  /** Numbers by WebGPU's names. `adapter.limits` will do. */
  limits?: object;
  target?: 'latest' | 'baseline';
  disable_features?: readonly string[];
  /** By a warning's code, or `all`. */
  warnings?: Record<string, 'allow' | 'warn' | 'deny'>;
  /** WESL's conditions, or the preprocessor's macros. */
  conditions?: Record<string, string | number | boolean>;
  /** The folder of each WESL package. */
  packages?: Record<string, string>;
  preprocess?: boolean;
  include_dirs?: readonly string[];
}

export interface LinkOptions {
  source_map?: boolean;
  no_check?: boolean;
}

export interface FoldOptions {
  minify?: boolean;
  /** For every function, or for those that are named. */
  finite_math?: boolean | readonly string[];
  source_map?: boolean;
  stats?: boolean;
}

export interface HostCodeOptions {
  format: 'c' | 'ts' | 'rust';
  prefix?: string;
}

export interface CompileOptions {
  debug_info?: boolean;
  fold?: boolean;
  ir?: boolean;
  stats?: boolean;
}

export interface ExecutionOptions {
  no_checks?: boolean;
  stop_on_nan?: boolean;
  max_steps?: number;
  /** Records the values that one invocation computes on a line. */
  trace?: { line: number; path?: string; invocation?: readonly number[] };
}

/** A variable, by its name or by its attributes. */
export type Slot = { name: string } | { group: number; binding: number };
export type Bytes = ArrayBufferLike | ArrayBufferView;

export interface RunOptions extends ExecutionOptions {
  /** Up to three counts of workgroups. */
  dispatch?: readonly number[];
  buffers?: readonly (Slot & { data: Bytes })[];
  textures?: readonly (Slot & Texture)[];
  samplers?: readonly (Slot & Sampler)[];
  subgroup_size?: number;
}

export interface Texture {
  size: readonly number[];
  format?: string;
  mip_level_count?: number;
  sample_count?: number;
  data?: Bytes;
}

export interface Sampler {
  address_mode_u?: string;
  address_mode_v?: string;
  address_mode_w?: string;
  mag_filter?: 'nearest' | 'linear';
  min_filter?: 'nearest' | 'linear';
  mipmap_filter?: 'nearest' | 'linear';
  lod_min_clamp?: number;
  lod_max_clamp?: number;
  compare?: string;
}

export interface Traced {
  trace?: (Place & { stored: boolean; type: string; value: Value })[];
  trace_cut_short?: boolean;
}

export interface Ran extends Traced {
  buffers: (Slot & { data: Uint8Array<ArrayBuffer> })[];
  textures?: (Slot & { data: Uint8Array<ArrayBuffer> })[];
}

export interface IndexBounds extends Place {
  expression: string;
  result: 'proved' | 'unknown' | 'out';
  range?: string;
  count?: number;
}

/** Both count from 1, and a column counts code points. */
export interface Position {
  line: number;
  column: number;
  path?: string;
}

export interface Place extends Position {
  /** A path, or a name in angle brackets such as `<source>`. */
  file: string;
  /** In bytes of UTF-8. Both are 0 if no one place is at fault. */
  offset: number;
  length: number;
}

export interface Diagnostic extends Place {
  severity: 'error' | 'warning' | 'info';
  phase: 'shader-creation' | 'pipeline-creation' | 'execution';
  code: string;
  message: string;
  notes: ({ message: string } & Partial<Place>)[];
  fixes: { message: string; edits: (Place & { text: string })[] }[];
}

/** An integer that a number cannot hold exactly is a `bigint`. */
export type Value = boolean | number | bigint | Value[] | { [member: string]: Value };

export interface Evaluated extends Traced {
  type: string;
  value: Value;
  /** An expression with the same type and value. No expression is an infinity or a NaN. */
  wgsl?: string;
}

export interface Description {
  expression?: string;
  declaration?: string;
  type?: string;
  stage?: string;
  value?: Value;
  range?: string;
  bounds?: {
    min: number | null;
    max: number | null;
    may_be_nan: boolean;
    modulus: number;
    remainder: number;
  };
}

export interface Written {
  source: string;
  source_map?: { version: 3; sources: string[]; names: string[]; mappings: string };
}

export type Statistics = Record<string, unknown>;
export type Stage = 'vertex' | 'fragment' | 'compute';

export interface SpirvModule {
  entry: string;
  stage: Stage;
  spirv: Uint32Array<ArrayBuffer>;
  ir?: string;
  stats?: Statistics;
}

export interface Reflection {
  constants: { name: string; type: string; value: Value | null }[];
  overrides: Override[];
  structs: Struct[];
  bindings: Binding[];
  entry_points: EntryPoint[];
  /** The layout of the whole pipeline, if `entry` is given. */
  bind_groups?: BindGroup[];
}

export interface Override {
  name: string;
  id: number | null;
  type: string;
  default: number | boolean | null;
  value: number | boolean | null;
}

/** Of an array or a matrix. A runtime-sized array has a `count` of null. */
export interface Elements {
  stride?: number;
  count?: number | null;
}

export interface Member extends Elements {
  name: string;
  type: string;
  offset: number;
  size: number;
  align: number;
}

export interface Struct {
  name: string;
  size: number;
  align: number;
  members: Member[];
}

export interface Binding extends Elements {
  group: number;
  binding: number;
  name: string;
  type: string;
  kind: string;
  address_space: 'uniform' | 'storage' | 'handle';
  access: 'read' | 'write' | 'read_write';
  min_size?: number;
  stages: Stage[];
  layout: LayoutEntry;
}

/** A `GPUBindGroupLayoutEntry`. */
export interface LayoutEntry {
  binding: number;
  visibility: number;
  buffer?: { type: 'uniform' | 'storage' | 'read-only-storage'; minBindingSize: number };
  sampler?: { type: 'filtering' | 'non-filtering' | 'comparison' };
  texture?: {
    viewDimension: ViewDimension;
    sampleType: 'float' | 'unfilterable-float' | 'depth' | 'sint' | 'uint';
    multisampled: boolean;
  };
  storageTexture?: {
    viewDimension: ViewDimension;
    access: 'read-only' | 'write-only' | 'read-write';
    format: TexelFormat;
  };
  externalTexture?: {};
}

export type ViewDimension = '1d' | '2d' | '2d-array' | '3d' | 'cube' | 'cube-array';
export type TexelFormat =
  | `${'r' | 'rg' | 'rgba'}${`${8 | 16}${'unorm' | 'snorm'}` | `${8 | 16 | 32}${'uint' | 'sint'}` | `${16 | 32}float`}`
  | 'bgra8unorm'
  | 'rgb10a2unorm'
  | 'rgb10a2uint'
  | 'rg11b10ufloat';

export type DeviceFeature =
  | 'atomic-vec2u-min-max'
  | 'bgra8unorm-storage'
  | 'clip-distances'
  | 'dual-source-blending'
  | 'primitive-index'
  | 'shader-f16'
  | 'subgroup-size-control'
  | 'subgroups'
  | 'texture-formats-tier1'
  | 'texture-formats-tier2';

export interface BindGroup {
  group: number;
  entries: LayoutEntry[];
}

export interface StageVariable {
  name: string | null;
  type: string;
  builtin?: string;
  location?: number;
  blend_src?: number;
  interpolation?: string;
  sampling?: string;
  depth_mode?: string;
  invariant?: boolean;
}

export interface EntryPoint {
  name: string;
  stage: Stage;
  workgroup_size: [number | null, number | null, number | null] | null;
  subgroup_size: number | null;
  workgroup_memory: number | null;
  immediate_size: number;
  inputs: StageVariable[];
  outputs: StageVariable[];
  overrides: string[];
  bindings: string[];
  bind_groups: BindGroup[];
  features: DeviceFeature[];
}
