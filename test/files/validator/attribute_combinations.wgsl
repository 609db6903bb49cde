struct Padded {
  @size(16) @size(32) value: f32,
}

@must_use fn nothing() {}

@vertex @fragment fn both() {}

@compute fn no_size() {}

@id(7) override width: u32;
@id(7) override height: u32;

@group(0) var<uniform> no_binding: f32;
@binding(0) var no_group: sampler;
var<storage> neither: f32;
