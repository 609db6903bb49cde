// RUN: check FILE
// RUN: check FILE --allow all
// RUN: check FILE --warn unknown-diagnostic-rule --deny all
// RUN: check FILE --allow nope
// RUN: check FILE --allow unknown-diagnostic-rule --limits device.json
// RUN: check FILE --allow all --entry wide --limits device.json --limit maxComputeWorkgroupSizeX=300
// RUN: check FILE --limit maxTextureDimension2D=1
// RUN: check FILE --limit maxBindGroups=-1
// RUN: check FILE --limits - <<<'[]'
// RUN: check FILE --limits - <<<'{"maxBindGroups": "8"}'
// RUN: check FILE --allow all --entry vertex --entry wrong_fragment
// RUN: reflect FILE --allow all --entry fragment --entry vertex | sed -n '/^  "bind_groups/,$p'
// RUN: fold FILE --allow all --entry vertex --entry fragment | grep -o '^fn [a-z_]*'
// RUN: eval FILE --allow all --entry wide --limits device.json -e width
diagnostic(off, no_such_rule);
override width = 512;
@group(0) @binding(0) var<uniform> shared_color: vec4f;
@group(1) @binding(0) var<uniform> tint: vec4f;
struct Varyings { @builtin(position) position: vec4f, @location(0) uv: vec2f }

@compute @workgroup_size(width) fn wide() {}
@vertex fn vertex() -> Varyings { return Varyings(shared_color, vec2f()); }
@fragment fn fragment(@location(0) uv: vec2f) -> @location(0) vec4f { return shared_color * tint; }
@fragment fn wrong_fragment(@location(0) uv: vec3f) {}
// FILE: device.json
{"maxComputeWorkgroupSizeX": 1024, "maxComputeInvocationsPerWorkgroup": 1024, "vendor": "any"}
