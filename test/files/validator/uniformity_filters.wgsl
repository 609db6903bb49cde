diagnostic(warning, derivative_uniformity);

@diagnostic(off, derivative_uniformity)
fn quiet(x: f32) -> f32 { return dpdx(x); }

@fragment fn main(@location(0) x: f32) {
  if x > 0 { _ = dpdx(x); }
  @diagnostic(info, derivative_uniformity) if x > 1 { _ = dpdy(x); }
  @diagnostic(error, derivative_uniformity) if x > 2 {
    @diagnostic(off, derivative_uniformity) { _ = fwidth(x); }
    _ = quiet(x);
  }
}
