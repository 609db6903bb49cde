var<private> seed: u32;

fn sync() { workgroupBarrier(); }
fn step_all() { sync(); }
fn sync_if(wanted: bool) { if wanted { workgroupBarrier(); } }
fn sync_if_set(flag: ptr<function, u32>) { if *flag != 0 { workgroupBarrier(); } }
fn random() -> u32 { return seed; }
fn fill(p: ptr<function, u32>) { *p = random(); }

fn call_site() {
  if random() > 1 { step_all(); }
}

fn parameter() {
  sync_if(seed > 1);
}

fn pointer_contents() {
  var flag = 0u;
  fill(&flag);
  sync_if_set(&flag);
}
