// RUN: check FILE
// RUN: check FILE --disable-feature buffer_view 2>&1 | grep error:
alias ReadOnlyAtomic = ptr<storage, atomic<u32>>;
fn takes_flag(flag: ptr<uniform, bool>) {}

// No variable has this type, but a view of a buffer can.
alias View = ptr<workgroup, array<u32>>;
