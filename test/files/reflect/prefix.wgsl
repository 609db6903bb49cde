// RUN: reflect FILE --format=c | grep -E '^typedef|_macro|^WGSL_INT'
// RUN: reflect FILE --format=c --no-prefix | grep ^typedef
// RUN: reflect FILE --format=c --prefix 'my light' | grep ^typedef
// RUN: reflect FILE --format=c --prefix time | grep ^WGSL_INT
// RUN: reflect FILE --format=c -o 2d-é.h && grep ^typedef 2d-é.h
// RUN: reflect - --format=c <FILE | grep ^typedef
// RUN: batch <<<'{"op": "reflect", "source": "const a = 1;", "format": "c", "prefix": "b"}' | grep -o 'int64_t, [a-z_]*'
// RUN: batch <<<'{"op": "reflect", "source": "const a = 1;", "format": "c", "path": "d/e.wesl"}' | grep -o 'int64_t, [a-z_]*'
// The standard headers have each of these names, and scene.wgsl has a Light too.
struct Light { I: f32, stdin: f32, EDOM: f32, M_E: f32, complex: f32, Position: f32 }
const y0 = 1;
const t = 2;
const RAND_MAX = 3;
const FILE = 4;
