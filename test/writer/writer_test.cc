#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "src/base/float_environment.h"
#include "src/base/warnings.h"
#include "src/parser/parse.h"
#include "src/resolver/resolve.h"
#include "src/writer/write.h"

namespace sheen::writer {
namespace {

void Parse(std::string_view source, ast::Tree& tree) {
  diag::List diagnostics;
  parser::ParseModule("test", source, {}, tree, diagnostics);
  ASSERT_FALSE(diagnostics.has_errors()) << source << diagnostics.TakeSorted({})[0].message;
}

std::string Rewritten(std::string_view source) {
  ast::Tree tree;
  Parse(source, tree);
  return Write(tree, tree.globals, Patch(tree.expressions), {FeaturesOf(tree)}).text;
}

// `expression`, in which each `_x` is replaced by `part`.
std::string Substituted(const std::string& expression, const std::string& part) {
  ast::Tree tree;
  Parse("const part = " + part + "; const whole = " + expression + ";", tree);
  Patch patch(tree.expressions);
  for (const ast::ExprId id : ast::ExprRange{ast::ExprId(0), tree.expressions.next_id()}) {
    if (tree.Text(id) == "_x") patch.Replace(id, tree.globals[0]->As<ast::Variable>().initializer);
  }
  const std::string text = Write(tree, std::span(tree.globals).last(1), patch, {}).text;
  EXPECT_EQ(Rewritten(text), text);
  const size_t start = text.find('=') + 2;
  return text.substr(start, text.rfind(';') - start);
}

std::string Minified(std::string_view source) {
  const ScopedFloatEnvironment float_environment;
  ast::Tree tree;
  Parse(source, tree);
  diag::List diagnostics;
  const auto program = resolver::Resolve(tree, {}, diagnostics);
  EXPECT_FALSE(diagnostics.has_errors());
  const ShortNames names(*program, ShortNames::Reuse::kMost);
  return Write(tree, tree.globals, Patch(tree.expressions), {FeaturesOf(tree), &names}).text;
}

TEST(Writer, LeavesItsOwnLayoutAsItIs) {
  constexpr std::string_view kEverything = R"(enable f16;
requires pointer_composite_access;
diagnostic(off, derivative_uniformity);

alias Row = array<f32, 4>;
const_assert 1 < 2;

struct Varying {
  @location(0) @interpolate(flat, either) id: u32,
}

@group(0) @binding(0) var<storage, read_write> rows: array<Row>;

@must_use
fn sum(p: ptr<function, i32>) -> i32 {
  @diagnostic(warning, a.b) if *p > 0 {
    discard;
  } else if *p < 0 {} else {
    _ = p;
  }

  switch *p {
    case 1, default: {
      break;
    }
  }
  for (var i = 0; i < 4; i++) {
    continue;
  }
  for (;;) {}
  while false {}
  loop {
    *p -= 1;
    continuing {
      break if *p == 0;
    }
  }
  return max(
    *p,
    1);
}
)";
  EXPECT_EQ(Rewritten(kEverything), kEverything);
}

TEST(Writer, KeepsCommentsAndParagraphs) {
  EXPECT_EQ(Rewritten("const a=1;/* x */const b=(2);\r\n\r\n  // Why.\r\nconst c=3;"),
            "const a = 1; /* x */\nconst b = 2;\n\n// Why.\nconst c = 3;\n");
}

TEST(Writer, AddsTheParenthesesThatPrecedenceNeeds) {
  EXPECT_EQ(Substituted("_x * c", "a + b"), "(a + b) * c");
  EXPECT_EQ(Substituted("_x + c", "a * b"), "a * b + c");
  EXPECT_EQ(Substituted("_x - _x", "a - b"), "a - b - (a - b)");
  EXPECT_EQ(Substituted("_x | c", "a & b"), "(a & b) | c");
  EXPECT_EQ(Substituted("_x << c", "a * b"), "(a * b) << c");
  EXPECT_EQ(Substituted("_x || c", "a && b"), "(a && b) || c");
  EXPECT_EQ(Substituted("_x == c", "a < b"), "(a < b) == c");
  EXPECT_EQ(Substituted("-_x", "-a"), "-(-a)");
  EXPECT_EQ(Substituted("_x.y[_x]", "*p"), "(*p).y[*p]");
}

TEST(Writer, MakesNoTemplateListByAccident) {
  EXPECT_EQ(Substituted("f(_x, c > d)", "a < b"), "f((a < b), c > d)");
  EXPECT_EQ(Substituted("f(_x, c > d)", "e && a < b"), "f((e && a < b), c > d)");
  EXPECT_EQ(Substituted("a < _x", "b >> c"), "a < (b >> c)");
  EXPECT_EQ(Substituted("array<f32, _x>()", "a >> b"), "array<f32, (a >> b)>()");
}

TEST(Minify, KeepsTokensApart) {
  EXPECT_EQ(Minified("fn f(p: ptr<function, f32>) -> f32 { return 1 / *p - -*p; }"),
            "fn E(e:ptr<function,f32>)->f32{return 1/ *e- -*e;}\n");
}

TEST(Minify, KeepsTheNamesThatAHostSees) {
  EXPECT_EQ(Minified(R"(struct Shared { a: f32 }
                        struct Hidden { long_name: f32 }
                        override b = 1f;
                        @group(0) @binding(0) var<uniform> data: Shared;
                        @compute @workgroup_size(1) fn main() {
                          let value = Hidden(data.a * b).long_name;
                        })"),
            "struct Shared{a:f32}struct A{e:f32}override b=1f;@group(0)@binding(0)var<uniform>"
            "data:Shared;@compute@workgroup_size(1)fn main(){let e=A(data.a*b).e;}\n");
}

}  // namespace
}  // namespace sheen::writer
