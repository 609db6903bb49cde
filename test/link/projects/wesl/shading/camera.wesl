struct View { forward: vec3f }

@group(0) @binding(0) var<uniform> view: View;
