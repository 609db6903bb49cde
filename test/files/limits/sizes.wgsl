// RUN: check /dev/zero
// RUN: check - < <(printf 'const a = '; head -c 17000000 /dev/zero | tr '\0' 1)
// RUN: eval FILE -e zeros --format=json
// RUN: eval FILE -e shared_parts
const zeros = array<u32, 100000000>();

const row = array(1u, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
const r2 = array(row, row, row, row, row, row, row, row, row, row, row, row, row, row, row, row);
const r3 = array(r2, r2, r2, r2, r2, r2, r2, r2, r2, r2, r2, r2, r2, r2, r2, r2);
const r4 = array(r3, r3, r3, r3, r3, r3, r3, r3, r3, r3, r3, r3, r3, r3, r3, r3);
const r5 = array(r4, r4, r4, r4, r4, r4, r4, r4, r4, r4, r4, r4, r4, r4, r4, r4);
const shared_parts = array(r5, r5, r5, r5, r5, r5, r5, r5);
