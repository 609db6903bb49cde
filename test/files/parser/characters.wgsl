const a = 1 $ 2;
const b = a > 0 ? 1 : 2;
const c = "text; with a /* inside";
const d = “quoted”;
const e = 010 + 0x + 1.5u + 2f32;
/* /* nested */ and never closed
