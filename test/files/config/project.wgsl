// RUN: check
// RUN: check --depfile stamp -DFAST && head -n 7 stamp
// RUN: check shaders/sum.wgsl -DWIDTH=512
// RUN: check shaders/sum.wgsl -DWIDTH=512 --limit maxComputeWorkgroupSizeX=256 -DFAST
// RUN: check shaders/sum.wgsl --no-config
// RUN: check shaders
// RUN: check shaders/old/broken.wgsl
// RUN: eval shaders/sum.wgsl -e width
// RUN: link shaders/sum.wgsl -o '{WIDTH}.out' && grep '^const' *.out
// RUN: --version >/dev/null && cd shaders/old && sheen check && sheen eval ../sum.wgsl -e width -DWIDTH=8
// RUN: eval shaders/plain.wgsl --config other.toml
// FILE: sheen.toml
include = ["shaders/**/*.wgsl"]
exclude = ["**/old"]
include_dirs = ["include"]
preprocess = true
limits_file = "device.json"

[conditions]
NEVER_TESTED = true

[limits]
maxComputeWorkgroupSizeX = 1024

[variants]
FAST = [false, true]

[[shaders]]
files = ["shaders/sum.wgsl"]
entry = "main"
variants = { WIDTH = [64, 1024] }
// FILE: other.toml
defines = { plain = "2" }
// FILE: device.json
{"maxComputeInvocationsPerWorkgroup": 1024, "maxTextureDimension2D": 16384}
// FILE: include/width.wgsl
#ifdef FAST
const width = WIDTH / 2;
#else
const width = WIDTH;
#endif
// FILE: shaders/sum.wgsl
#import width
@compute @workgroup_size(width) fn main() {}
// FILE: shaders/plain.wgsl
const plain = 1;
// FILE: shaders/old/broken.wgsl
const broken = 1 / 0;
