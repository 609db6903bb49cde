// RUN: link FILE -DFOG -DTAPS=4
// RUN: eval FILE -e 'scale + half' -DTAPS=4
// RUN: eval FILE --at lighting/sun.wesl:12:29 -DTAPS=4
// RUN: check FILE -DFOGG -DTAPS=4
import package::lighting::sun::{shade as lit, scale as half};

@if(FOG)
import package::fog::*;

const scale = 2.0;

@fragment
fn main(@location(0) normal: vec3f) -> @location(0) vec4f {
  var colour = lit(normal) * scale * half;
  @if(FOG) {
    let amount = fog(f32(constants::TAPS));
    colour *= amount;
  }
  @else
  colour *= f32(constants::TAPS);
  return vec4f(colour, 1);
}
// FILE: lighting/sun.wesl
// Copyright the Sun's authors.

const scale = 0.5;

@group(0) @binding(0) var<uniform> direction: vec3f;

// Nothing calls this.
fn unused() {}

// Lambert's law.
fn shade(normal: vec3f) -> vec3f {
  return vec3f(dot(normal * scale, direction));
}
// FILE: fog.wgsl
@!wildcardable;

public fn fog(depth: f32) -> f32 { return exp(-depth); }
