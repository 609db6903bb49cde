#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "src/base/diagnostics.h"
#include "src/intrinsics/overload.h"
#include "src/sem/program.h"

namespace sheen::validator {

// What every rule reads, and where it reports.
struct Context {
  Context(const sem::Program& program, diag::List& diagnostics)
      : program(program),
        expressions(program.tree.expressions),
        diagnostics(diagnostics),
        features(program.features) {}

  template <typename... Args>
  diag::Diagnostic& Error(diag::Code code, Span span, std::string_view pattern,
                          const Args&... args) const {
    return diagnostics.Error(code, span, pattern, args...);
  }
  template <typename... Args>
  diag::Diagnostic& Warn(diag::Code code, Span span, std::string_view pattern,
                         const Args&... args) const {
    return diagnostics.Warn(code, span, pattern, args...);
  }
  bool Has(Feature feature) const { return features.Has(feature); }
  void Require(Feature feature, Span span, std::string_view what) const {
    features.Require(feature, span, what, diagnostics);
  }

  Span SpanOf(ast::ExprId id) const { return expressions[id].span; }
  Span CalleeSpan(ast::ExprId call) const { return SpanOf(expressions.callee(call)); }
  std::string_view CalleeName(ast::ExprId call) const {
    return program.tree.Text(expressions.name(expressions.callee(call)));
  }
  // Of a call to a builtin.
  const intrinsics::Overload& OverloadOf(ast::ExprId call) const {
    return intrinsics::GetOverload(program[call].overload());
  }
  // The size of a table that is indexed by DeclId.
  size_t declaration_count() const { return program.declarations.size(); }

  const sem::Program& program;
  const ast::Expressions& expressions;
  diag::List& diagnostics;
  mutable sem::FeatureGate features;  // Goes on from what the resolver has reported.
};

// Calls `add_note(step)` for each step of a trace, but leaves out the middle of a long one.
template <typename AddNote>
void AddTrace(diag::Diagnostic& diagnostic, size_t steps, AddNote add_note) {
  constexpr size_t kStepsAtEachEnd = 4;
  for (size_t step = 0; step < steps; ++step) {
    if (step == kStepsAtEachEnd && steps > 2 * kStepsAtEachEnd + 1) {
      diagnostic.AddNote(std::nullopt, "$0 steps are left out", steps - 2 * kStepsAtEachEnd);
      step = steps - kStepsAtEachEnd;
    }
    add_note(step);
  }
}

}  // namespace sheen::validator
