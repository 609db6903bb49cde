#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "src/sem/program.h"

namespace sheen::analysis {

// A place that may deserve a warning. The table of facts decides whether it does.
struct Suspect {
  enum class Kind : uint8_t {
    kIndex,          // `expression` is the access.
    kDivisor,        // `expression` is the divisor.
    kComparison,     // `expression` is one that its type makes constant.
    kLoop,           // `statement` is the loop.
    kCodeAfterExit,  // `statement` follows `cause` in a block.
    kBranch,         // `statement` is a block of `cause`, and `expression` chooses the block.
  };

  Kind kind;
  const sem::Function* function;
  ast::ExprId expression = {};
  const ast::Stmt* statement = nullptr;
  const ast::Stmt* cause = nullptr;
  // The text in which a macro, an `#if` or an `@if` would show that the code is meant.
  Span context = {};
};

// One quick pass over a valid module with rough ranges. Working out facts takes longer than all the
// rest of a check, and most modules have no suspect and so need none.
std::vector<Suspect> FindSuspects(const sem::Program& program);

// The result of a comparison of integers with a literal at the limit of their type, as in
// `count >= 0u`. Nothing for any other comparison.
std::optional<bool> ResultFixedByType(const sem::Program& program, ast::ExprId comparison);

}  // namespace sheen::analysis
