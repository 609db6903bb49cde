import color::luminance::luminance;

@fragment
fn main(@location(0) color: vec3f) -> @location(0) vec4f {
  @if(GREY) return vec4(vec3(luminance(color)), 1);
  @else return vec4(color, 1);
}
