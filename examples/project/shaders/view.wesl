struct View {
  projection: mat4x4f,
  eye: vec3f,
}

@group(0) @binding(0) var<uniform> view: View;
