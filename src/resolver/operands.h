#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "src/resolver/context.h"
#include "src/resolver/predeclared.h"

// The ways in which an expression that has been resolved is put to use. Each reports an expression
// that does not fit, and says nothing of one that is already an error.
namespace sheen::resolver {

// For an error, as in "the type 'f32'" or "a value of type 'i32'".
std::string Describe(Context& context, ast::ExprId id);

[[gnu::cold]] void ReportNotAValue(Context& context, ast::ExprId id);

// Applies the load rule. Gives the value's type, or null.
inline const sem::Type* Load(Context& context, ast::ExprId id) {
  sem::Expr& expr = context[id];
  if (expr.is_value()) return expr.type;
  if (expr.category == sem::Category::kReference &&
      (expr.type->is_constructible() || expr.type->is_handle())) {
    expr.category = sem::Category::kLoadedReference;
    return expr.type;
  }
  ReportNotAValue(context, id);
  return nullptr;
}

// Loads each operand. Gives the latest of their stages if all are values.
inline std::optional<sem::Stage> LoadAll(Context& context, std::span<const ast::ExprId> operands) {
  sem::Stage stage = sem::Stage::kConst;
  bool all_values = true;
  for (const ast::ExprId operand : operands) {
    all_values &= Load(context, operand) != nullptr;
    stage = std::max(stage, context[operand].stage);
  }
  return all_values ? std::optional(stage) : std::nullopt;
}

// Converts an abstract value to a type that it converts to automatically.
void Materialize(Context& context, ast::ExprId id, const sem::Type* type);

// Converts a value automatically. Leaves the reporting of a type that does not convert to the
// caller, who knows what was wanted.
inline bool TryConvert(Context& context, ast::ExprId id, const sem::Type* type) {
  if (context[id].type == type) return true;
  if (!sem::ConvertsAutomatically(context[id].type, type)) return false;
  Materialize(context, id, type);
  return true;
}

// Reports that `what` must have `type`, and how to convert the value if that can be done.
[[gnu::cold]] diag::Diagnostic& ReportWrongType(Context& context, ast::ExprId id,
                                                const sem::Type* type, std::string_view what);

// Makes a value concrete, and gives its type.
inline const sem::Type* Concretize(Context& context, ast::ExprId id) {
  const sem::Type* type = context.types.Concretize(context[id].type);
  TryConvert(context, id, type);
  return type;
}

// The type of least rank that all the values convert to, or null.
const sem::Type* CommonType(Context& context, std::span<const ast::ExprId> values);

// Whether a value is known by the `latest` stage. `what` is the subject of the error.
bool RequireStage(Context& context, ast::ExprId id, sem::Stage latest, std::string_view what);

// Loads an i32 or a u32 that is known by the `latest` stage.
bool RequireInteger(Context& context, ast::ExprId id, sem::Stage latest, std::string_view what);

// The type that an expression denotes, or null.
const sem::Type* AsType(Context& context, ast::ExprId id);

std::optional<sem::Access> AsAccess(Context& context, ast::ExprId id);
std::optional<sem::AddressSpace> AsAddressSpace(Context& context, ast::ExprId id);
std::optional<sem::TexelFormat> AsTexelFormat(Context& context, ast::ExprId id);

// The access mode of a variable or a pointer type, given the one written, which may be absent.
std::optional<sem::Access> AccessIn(Context& context, sem::AddressSpace space, ast::ExprId written);

}  // namespace sheen::resolver
