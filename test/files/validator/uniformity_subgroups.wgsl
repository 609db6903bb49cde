// RUN: check FILE
// RUN: check FILE --disable-feature subgroup_uniformity 2>&1 | grep error:
enable subgroups;

@compute @workgroup_size(64)
fn main(@builtin(subgroup_id) subgroup: u32, @builtin(subgroup_invocation_id) lane: u32) {
  if subgroup == 0 { _ = subgroupAdd(1); }
  if subgroup == 1 { workgroupBarrier(); }
  if subgroupElect() { _ = subgroupMax(lane); }
  _ = subgroupShuffleXor(1, lane);
  _ = subgroupShuffleUp(lane, subgroup);
}
