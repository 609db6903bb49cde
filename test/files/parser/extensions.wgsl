// RUN: check FILE
// RUN: batch <<< '{"op": "check", "source": "", "disable_features": ["f61"]}'
enable pointer_composite_access;
