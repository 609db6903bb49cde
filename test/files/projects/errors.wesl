// RUN: check FILE
import package::shapes::{Shape as Theirs, aera};
import package::nowhere::thing;

struct Shape { side: f32 }

const fine = package::shapes::corners * 2;
const other = Theirs(1);
const mine: Shape = other;
const wrong = aera + thing + package::shapes::secret + package::shapes::wide;

fn f() { package::shapes::draw(); }
// FILE: shapes.wesl
import super::detail::paint;

struct Shape { radius: f32 }
const corners = 4;
const area = 1;
private const secret = 1;
@if(WIDE) const wide = 1;

fn draw() { paint(); }
// FILE: detail.wesl
fn paint() {
  let colour: u32 = 1.5;
  _ = corners;
}
