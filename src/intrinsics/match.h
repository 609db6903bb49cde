#pragma once

#include <array>
#include <span>

#include "src/ast/operator.h"
#include "src/base/diagnostics.h"
#include "src/intrinsics/overload.h"
#include "src/sem/type_table.h"

namespace sheen::intrinsics {

struct CallTypes {
  // After the load rule. There may be any number of them.
  std::span<const sem::Type* const> arguments;
  const sem::Type* template_argument = nullptr;  // The T of `bitcast<T>`.
  // Unless every argument is a const-expression, no parameter is abstract.
  bool all_const = false;
};

struct Match {
  sem::OverloadId overload;
  const sem::Type* result;  // Null if the overload returns nothing.
  std::array<const sem::Type*, kMaxParameters> parameters;
};

// Overload resolution. Each fills `match` and returns true, or returns false if nothing fits.
bool MatchOperator(ast::Operator op, const CallTypes& call, Match& match);
bool MatchBuiltin(Builtin builtin, const CallTypes& call, sem::TypeTable& types, Match& match);

// Adds notes that list the closest overloads, and say which argument does not fit each.
void ExplainMismatch(ast::Operator op, const CallTypes& call, diag::Diagnostic& diagnostic);
void ExplainMismatch(Builtin builtin, const CallTypes& call, diag::Diagnostic& diagnostic);

}  // namespace sheen::intrinsics
