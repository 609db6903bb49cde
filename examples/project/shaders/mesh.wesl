import package::lighting::{fog::apply_fog, lights::shade};
import package::view::view;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
}

@vertex
fn vertex(@location(0) position: vec3f, @location(1) normal: vec3f) -> Varyings {
  return Varyings(view.projection * vec4(position, 1), position, normal);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  var color = shade(in.position, normalize(in.normal));
  @if(FOG) {
    color = apply_fog(color, in.position);
  }
  return vec4(color, 1);
}
