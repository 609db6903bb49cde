// RUN: fold FILE
// RUN: eval FILE -e 'vec4(k, -1h / 1000h, 0x1p-24h, 65504h)'
enable f16;
const k = 1229h / 4096h;
const_assert k * 4096h == 1229h;
