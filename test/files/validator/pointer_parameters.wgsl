// RUN: check FILE
// RUN: check FILE --disable-feature unrestricted_pointer_parameters
fn clear(p: ptr<function, u32>) {}
fn clear_own(p: ptr<private, u32>) {}
fn clear_shared(p: ptr<workgroup, u32>) {}
