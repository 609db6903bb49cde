// RUN: check
// RUN: check --config - <<<'include = ['
// RUN: check FILE --config missing.toml
// RUN: check FILE --config a.toml --no-config
// RUN: check --config - <<<'inclde = ["a"]'
// RUN: check --config - <<<'include = "a"'
// RUN: check --config - <<<'include = ["shaders/*.wgsl"]'
// RUN: check --config - <<<'include = ["/a"]'
// RUN: check --config - <<<'exclude = ["*"]'
// RUN: check --config - <<<'limits.maxBindGroup = 4'
// RUN: check --config - <<<'warnings.nope = "allow"'
// RUN: check --config - <<<'variants.A = []'
// RUN: check --config - <<<'conditions.A = 1979-05-27'
// RUN: check --config - <<<'shaders = [{ entry = "main" }]'
// RUN: check --config - <<<'shaders = [{ files = ["*"], exclude = [] }]'
// RUN: check --config - <<<'limits_file = "mistakes.wgsl"'
