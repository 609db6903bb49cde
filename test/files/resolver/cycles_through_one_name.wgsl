// Each function closes another cycle through 'first', which is reported once.
fn first() { second(); }
fn second() { third(); first(); }
fn third() { first(); }
