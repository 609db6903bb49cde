// RUN: check FILE
// RUN: check FILE --entry allowed
// RUN: check FILE --entry refused
@group(0) @binding(0) var heights: texture_storage_2d<r32float, read_write>;
@group(0) @binding(1) var screen: texture_storage_2d<bgra8unorm, write>;
@group(0) @binding(2) var normals: texture_storage_2d<rgba8snorm, read>;
@group(0) @binding(3) var flow: texture_storage_2d<rg32float, read_write>;
@group(0) @binding(4) var last_screen: texture_storage_2d<bgra8unorm, read>;

@compute @workgroup_size(1) fn allowed() { _ = heights; _ = screen; _ = normals; }
@compute @workgroup_size(1) fn refused() { _ = flow; _ = last_screen; }
