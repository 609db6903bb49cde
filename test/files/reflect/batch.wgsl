// RUN: batch <<<'{"op": "reflect", "source": "override a: f32; override b = a * 2;", "overrides": {"a": 4}}'
// RUN: batch <<<'{"op": "reflect", "source": "const a = 1;", "defines": {"a": "2.5"}, "format": "ts"}'
// RUN: batch <<<'{"op": "reflect", "source": "const a = b;"}'
// RUN: batch <<<'{"op": "reflect", "source": "", "format": "go"}'
