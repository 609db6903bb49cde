// RUN: eval app/shaders/main.wesl -e result
// RUN: eval FILE -e result --package lib=kit/src
// RUN: check app/shaders/lost.wesl
import lib::sizes::tile;
const result = tile * lib::version;
// FILE: app/wesl.toml
edition = "2026_pre"

[dependencies]
kit = { path = "../kit" }
noise = { package = "@acme/noise" }
gone = {}
// FILE: app/shaders/main.wesl
const result = kit::sizes::tile + noise::seed;
// FILE: app/shaders/lost.wesl
const a = gone::x + kitt::x + super::super::x;
// FILE: kit/wesl.toml
root = "src"
// FILE: kit/src/package.wesl
public const version = 2;
// FILE: kit/src/sizes.wesl
public const tile = 8 * super::version;
// FILE: node_modules/@acme/noise/dist/weslBundle.js
export const weslBundle = { name: "noise", modules: { "lib.wesl": "const seed = 100;" } };
