#include "sheen/lint.h"

#include <algorithm>
#include <optional>

#include "src/analysis/analyze.h"
#include "src/analysis/lint/lint.h"
#include "src/api/pipeline.h"
#include "src/base/float_environment.h"
#include "src/link/origins.h"

namespace sheen {
namespace {

IndexBounds BoundsOf(const api::SyntaxPtr& syntax, const sem::Program& program,
                     const analysis::FactTable& facts, ast::ExprId access) {
  const ast::Expressions& expressions = program.tree.expressions;
  const ast::ExprId index = ast::Expressions::right(access);
  IndexBounds bounds{api::Bridge::Wrap(syntax, expressions[access].span)};
  bounds.count = WithoutPointer(program[expressions.left(access)].type)->count;
  if (!facts.IsEvaluated(access)) {
    bounds.verdict = Bounds::kProved;
    bounds.range = "never computed";
    return bounds;
  }
  if (facts.IsInBounds(access)) bounds.verdict = Bounds::kProved;
  if (facts.IsOutOfBounds(access)) bounds.verdict = Bounds::kOut;
  const sem::Constant constant = program[index].value();
  const std::optional<simplify::Facts> range =
      constant ? simplify::Facts::Of(constant) : facts.RangeOf(index);
  if (range) bounds.range = ToText(*range);
  return bounds;
}

}  // namespace

std::vector<Diagnostic> Lint(const Module& module) {
  if (module.has_errors()) return {};
  const ScopedFloatEnvironment float_environment;
  const api::CompilationPtr& owner = api::Bridge::Unwrap(module);
  const sem::Program& program = api::ProgramWithOverrides(*owner);
  const link::Origins* origins = owner->syntax->origins.get();
  diag::List diagnostics;

  std::optional<std::vector<uint32_t>> offsets;
  const auto is_conditional = [&](Span span) {
    if (origins == nullptr) return false;
    if (!offsets) offsets = origins->ConditionalOffsets();
    const auto first = std::ranges::lower_bound(*offsets, span.begin);
    return first != offsets->end() && *first < span.end;
  };
  analysis::WarnOfFaults(program, is_conditional, diagnostics);

  if (owner->syntax->warning_policy.TurnsOn("unused-declaration")) {
    // Other shaders may use the rest of a file that this one includes.
    const auto is_in_root = [&](Span name) {
      return origins == nullptr ||
             origins->ReadingAt(origins->Shown(name).begin).file == origins->root().file;
    };
    analysis::WarnOfUnusedDeclarations(program, is_in_root, diagnostics);
  }
  return api::Publish(owner->syntax, diagnostics);
}

std::string_view ToString(Bounds bounds) {
  if (bounds == Bounds::kProved) return "proved";
  return bounds == Bounds::kOut ? "out" : "unknown";
}

std::vector<IndexBounds> CheckBounds(const Module& module) {
  if (module.has_errors()) return {};
  const ScopedFloatEnvironment float_environment;
  const api::CompilationPtr& owner = api::Bridge::Unwrap(module);
  const sem::Program& program = api::ProgramWithOverrides(*owner);
  const ast::Expressions& expressions = program.tree.expressions;
  std::vector<ast::ExprId> accesses;
  for (const sem::Function* function : program.functions) {
    for (const ast::ExprId id : function->integer_uses) {
      if (expressions[id].kind == ast::ExprKind::kIndex) accesses.push_back(id);
    }
  }
  std::ranges::sort(accesses, {}, [&](ast::ExprId id) {
    return std::pair(expressions[id].span.begin, expressions[id].span.end);
  });
  const analysis::FactTable facts = analysis::FindRanges(program);
  std::vector<IndexBounds> list;
  list.reserve(accesses.size());
  for (const ast::ExprId id : accesses) list.push_back(BoundsOf(owner->syntax, program, facts, id));
  return list;
}

}  // namespace sheen
