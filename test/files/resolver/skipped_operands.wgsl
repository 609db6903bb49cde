// Only the last two functions are wrong.
enable subgroups;
const n = 0;
override on = true;

// A constant guards the whole of its chain.
fn remainder(x: i32) -> bool { return n > 0 && on && (x > 0 && x < 9) && x % n == 0; }
fn element(x: i32, a: array<i32, 4>) -> bool { return (n <= 0 || x > 0) || a[n - 1] == 0; }
fn in_range() -> bool { return true || quadBroadcast(1, 1 + 2) == 0; }

// The other operator starts another chain.
fn unguarded(x: i32) -> bool { return (n > 0 && x > 0) || x % n == 0; }

// An argument that must be constant is evaluated even so.
fn out_of_range() -> bool { return true || quadBroadcast(1, 2 + 3) == 0; }
