fn one_too_many(c: bool) -> i32 {
  var x = 0;
  if c { x = 1; }}
  var a = x;
  let b = a;
  for (var i = 0; i < 2; i++) { x += i; }
  return b;
}

fn none_at_all(c: bool) {
  var x = 0;
  if (c) x = 1; else x = 2;
}
