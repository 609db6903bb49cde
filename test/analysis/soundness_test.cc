// Each fact about a random function is written into it as a check, and the function is then run on
// ConstEval. Memory safety rests on some of these facts, and every warning on others.

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <memory>
#include <regex>
#include <string>
#include <tuple>
#include <vector>

#include "src/analysis/analyze.h"
#include "src/ast/walk.h"
#include "src/base/float_environment.h"
#include "src/frontend/frontend.h"
#include "src/resolver/resolve.h"
#include "src/simplify/prover/probe.h"
#include "src/simplify/prover/translator.h"
#include "test/fold/random_function.h"

namespace sheen {
namespace {

struct Arguments {
  int64_t a;
  int64_t b;
  bool c;
};
constexpr Arguments kArguments[] = {{0, 0, false}, {1, 1, true},    {2, -1, true},
                                    {3, 8, false}, {16, -4, false}, {UINT32_MAX, INT32_MAX, true}};

// `$0` is a type.
constexpr const char* kValueChecks = R"(
fn within_$0(x: $0, least: u32, span: u32, modulus: u32, zeros: u32, ones: u32,
             bad: ptr<function, u32>) -> $0 {
  let offset = u32(x) - least;
  if offset > span || offset % modulus != 0u || (u32(x) & zeros) != 0u || (~u32(x) & ones) != 0u {
    *bad += 1u;
  }
  return x;
}
fn nonzero_$0(x: $0, bad: ptr<function, u32>) -> $0 { *bad += u32(!bool(x)); return x; }
fn never_$0(x: $0, bad: ptr<function, u32>) -> $0 { *bad += 1u; return x; }
)";
constexpr const char* kDriver = R"(
fn index(i: u32, count: u32, is_in: bool, is_out: bool, bad: ptr<function, u32>) -> u32 {
  *bad += u32(select(is_in, is_out, i < count));
  return min(i, count - 1u);
}
fn count_wrong_facts(a: u32, b: i32, c: bool) -> u32 {
  var bad = 0u;
  _ = f(a, b, c, &bad);
  return bad;
}
)";

// A module, and expressions in its scope.
class Compiled {
 public:
  explicit Compiled(const std::string& source)
      : program_(frontend::Compile({"<random>", source}, tree_, diagnostics_)) {}

  bool is_valid() const { return !diagnostics_.has_errors(); }
  const sem::Program& program() const { return *program_; }

  simplify::ValueId Translate(simplify::Problem& problem, const std::string& text) {
    ast::Tree& tree = *query_trees_.emplace_back(std::make_unique<ast::Tree>(&tree_));
    const ast::ExprId root = parser::ParseExpression("<query>", text, tree, diagnostics_);
    queries_.push_back(resolver::ResolveExpression(tree, root, *program_, diagnostics_));
    return simplify::Translator(problem).Translate(*queries_.back(), root);
  }

  // Nothing if the call takes too many steps.
  std::optional<int64_t> Call(std::string_view function, const Arguments& given) {
    Arena arena;
    simplify::Problem problem(arena);
    const simplify::ValueId result = Translate(
        problem,
        Format("$0($1u, $2i, $3)", function, given.a, given.b, given.c ? "true" : "false"));
    const sem::Constant value = problem.graph()[result].constant();
    return value ? std::optional(value.scalar().as_int()) : std::nullopt;
  }

 private:
  ast::Tree tree_;
  diag::List diagnostics_;
  std::unique_ptr<sem::Program> program_;
  std::vector<std::unique_ptr<ast::Tree>> query_trees_;
  std::vector<std::unique_ptr<sem::Program>> queries_;
};

// Writes the facts about `f` into its text.
class Instrumenter {
 public:
  Instrumenter(const sem::Program& program, std::map<std::string, int>& counts)
      : program_(program),
        syntax_(program.tree.expressions),
        f_(*program.FindGlobal("f")->TryAs<sem::Function>()),
        facts_(analysis::FindRanges(program)),
        guards_(analysis::FindIdleGuards(program, f_)),
        counts_(counts) {}

  std::string Rewrite(std::string text) {
    for (const ast::ExprId id : f_.node().expressions) CheckExpression(id);
    ForEachStatement(*f_.node().body, [&](const ast::Stmt& one) { CheckStatement(one); });
    const uint32_t parameters_end = f_.node().parameters.back()->span.end;
    Wrap({parameters_end, parameters_end}, ", bad: ptr<function, u32>", "");
    Wrap(f_.node().body->statements[0]->span, "var laps = 0u; ", "");
    std::ranges::sort(insertions_, std::greater());
    for (const auto& [offset, order, inserted] : insertions_) text.insert(offset, inserted);
    for (const char* type : {"u32", "i32", "bool"}) text += Format(kValueChecks, type);
    return text + kDriver;
  }

 private:
  // A later one goes around an earlier one.
  void Wrap(Span span, std::string before, std::string after) {
    const auto order = static_cast<int>(insertions_.size());
    insertions_.emplace_back(span.begin, INT32_MAX - order, std::move(before));
    insertions_.emplace_back(span.end, order, std::move(after));
  }
  void Check(const std::string& kind, ast::ExprId id, const std::string& arguments = "") {
    ++counts_[kind];
    Wrap(syntax_[id].span, Format("$0_$1(", kind, program_[id].type), arguments + ", bad)");
  }

  void CheckExpression(ast::ExprId id) {
    const sem::Expr& expr = program_[id];
    if (syntax_[id].kind == ast::ExprKind::kIndex) CheckIndex(id);
    if (!expr.is_value() || !expr.type->is_scalar() || expr.stage != sem::Stage::kRuntime) return;
    if (!facts_.IsEvaluated(id)) Check("never", id);
    if (facts_.IsSafeDivisor(id) || guards_.IsSafeDivisor(id)) Check("nonzero", id);
    if (facts_.IsZeroDivisor(id)) {
      ++counts_["zero divisor"];
      Check("within", id, ", 0u, 0u, 1u, 0u, 0u");
    }
    if (const std::optional<simplify::Facts> range = facts_.RangeOf(id)) {
      const simplify::IntFacts& known = range->integer;
      Check("within", id,
            Format(", $0u, $1u, $2u, $3u, $4u", static_cast<uint32_t>(known.min),
                   known.max - known.min, std::max<int64_t>(known.modulus, 1), known.zeros,
                   known.ones));
    }
  }

  void CheckIndex(ast::ExprId access) {
    const ast::ExprId index = ast::Expressions::right(access);
    if (program_[index].has_value()) return;
    const bool is_in = facts_.IsInBounds(access) || guards_.IsInBounds(access);
    const bool is_out = facts_.IsOutOfBounds(access);
    counts_["in bounds"] += is_in ? 1 : 0;
    counts_["out of bounds"] += is_out ? 1 : 0;
    Wrap(syntax_[index].span, "index(",
         Format(", $0u, $1, $2, bad)", program_[syntax_.left(access)].type->count,
                is_in ? "true" : "false", is_out ? "true" : "false"));
  }

  void CheckStatement(const ast::Stmt& statement) {
    if (const auto* block = statement.TryAs<ast::Block>()) {
      for (const ast::Stmt* inner : block->statements) {
        if (facts_.IsReachable(*inner) && guards_.IsReachable(*inner)) continue;
        ++counts_["unreachable"];
        Wrap(inner->span, "*bad += 1u; ", "");
      }
    }
    if (!ast::IsLoop(statement.kind)) return;
    std::string at_start = " laps++; if laps > 24u { return 0u; } ";
    if (facts_.IsEndless(statement)) {
      const std::string flag = Format("entered$0", ++counts_["endless"]);
      at_start += flag + " = true; ";
      Wrap(statement.span, Format("var $0 = false; ", flag), Format(" *bad += u32($0); ", flag));
    }
    const uint32_t start = ast::LoopParts::Of(statement).body->span.begin + 1;
    Wrap({start, start}, "", at_start);
  }

  const sem::Program& program_;
  const ast::Expressions& syntax_;
  const sem::Function& f_;
  analysis::FactTable facts_;
  analysis::FactTable guards_;
  std::map<std::string, int>& counts_;
  std::vector<std::tuple<uint32_t, int, std::string>> insertions_;
};

// With --gtest_shuffle, --gtest_random_seed chooses other functions.
uint32_t FirstSeed() {
  return GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() * 1000 : 0;
}

TEST(Facts, HoldWhenRandomFunctionsRun) {
  constexpr uint32_t kFunctions = 300;
  const ScopedFloatEnvironment float_environment;
  // `t` has four elements, so most of these end at or just past its bounds.
  constexpr const char* kIndices[] = {"$1",          "$1",          "min($1, 3u)",
                                      "min($1, 4u)", "max($1, 3u)", "max($1, 4u)"};
  const std::regex term(R"(3u \+ (u32\(.*\));\n)");
  std::map<std::string, int> counts;
  for (uint32_t seed = FirstSeed(); seed < FirstSeed() + kFunctions; ++seed) {
    const std::string index = kIndices[seed % std::size(kIndices)];
    const std::string source =
        std::regex_replace(RandomFunction(seed), term, "3u + t[" + index + "];\n");
    const Compiled plain(source);
    if (!plain.is_valid()) continue;
    const std::string text = Instrumenter(plain.program(), counts).Rewrite(source);
    Compiled checked(text);
    ASSERT_TRUE(checked.is_valid()) << text;
    for (const Arguments& arguments : kArguments) {
      ASSERT_EQ(checked.Call("count_wrong_facts", arguments), 0)
          << "seed " << seed << ", a = " << arguments.a << "\n"
          << text;
    }
  }
  for (const char* kind : {"within", "never", "nonzero", "zero divisor", "in bounds",
                           "out of bounds", "unreachable", "endless"}) {
    EXPECT_GT(counts[kind], 0) << kind;
    RecordProperty(kind, counts[kind]);
  }
}

// With constant arguments only one side of each branch is taken, so nothing is merged.
TEST(Translator, GivesForVariablesWhatItGivesForConstants) {
  constexpr uint32_t kFunctions = 60;
  const ScopedFloatEnvironment float_environment;
  const std::regex loop_start(R"((for \(.*|loop) \{)");
  uint32_t compared = 0;
  for (uint32_t seed = FirstSeed(); seed < FirstSeed() + kFunctions; ++seed) {
    const std::string source = std::regex_replace(RandomFunction(seed), loop_start,
                                                  "$& hit += 2u; if hit > 9u { break; }");
    Compiled module(source + "var<private> p: u32; var<private> q: i32; var<private> r: bool;" +
                    "var<private> result: u32;");
    if (!module.is_valid()) continue;
    Arena arena;
    simplify::Problem problem(arena);
    for (const char* name : {"p", "q", "r", "result"}) {
      problem.AddVariable(*module.program().FindGlobal(name));
    }
    const simplify::Goal goals[] = {{module.Translate(problem, "f(p, q, r) == result")}};
    simplify::Probe probe(problem, goals, simplify::Probe::Semantics::kRuntime);
    for (const auto& given : kArguments) {
      using sem::Scalar;
      const std::optional<int64_t> result = module.Call("f", given);
      if (!result) break;
      const std::optional<bool> agrees = probe.Check({Scalar::Int(given.a), Scalar::Int(given.b),
                                                      Scalar::Bool(given.c), Scalar::Int(*result)});
      ASSERT_NE(agrees, false) << "seed " << seed << ", a = " << given.a << "\n" << source;
      compared += agrees ? 1 : 0;
    }
  }
  EXPECT_GT(compared, kFunctions * std::size(kArguments) / 2);
}

}  // namespace
}  // namespace sheen
