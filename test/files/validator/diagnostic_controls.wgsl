diagnostic(off, derivative_uniformity);
diagnostic(off, derivative_uniformity);
diagnostic(warning, derivative_uniformity);
diagnostic(off, subgroup_uniformty);
diagnostic(off, another_tool.its_rule);

@diagnostic(off, subgroup_uniformity) @diagnostic(off, subgroup_uniformity)
fn twice() {}

@diagnostic(off, subgroup_uniformity) @diagnostic(info, derivative_uniformity)
fn two_rules() @diagnostic(error, subgroup_uniformity) {}
