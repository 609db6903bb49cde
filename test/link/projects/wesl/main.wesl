import package::shading::light::{Light, shade as lit};
import package::shading::camera;

const scale = 0.5;

@group(1) @binding(0) var<uniform> sun: Light;

@fragment
fn fragment(@location(0) normal: vec3f, @location(1) view: vec3f) -> @location(0) vec4f {
  /* 🌞 takes two UTF-16 units. */ let größe = dot(view, camera::view.forward) * scale;
  var colour = lit(sun, normal) + lit(package::shading::light::ambient, normal);
  @if(FOG) {
    let fog = exp(-größe * constants::DENSITY);
    colour *= fog;
  }
  return vec4f(colour, größe * größe);
}
