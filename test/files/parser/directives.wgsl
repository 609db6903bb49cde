enable f61;
enable pointer_composite_access;
requires subgroups;
diagnostic(quiet, derivative_uniformity);
const a = 1;
enable f16;
