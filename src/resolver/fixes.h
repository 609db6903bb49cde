#pragma once

#include <span>

#include "absl/functional/function_ref.h"
#include "src/resolver/context.h"

// Replacements that mend the commonest type errors. Each is offered only if it would type-check.
namespace sheen::resolver {

// Offers to wrap the value `id` in a constructor of `type`. False if no constructor would take it.
bool OfferConversion(Context& context, ast::ExprId id, const sem::Type* type,
                     diag::Diagnostic& error);

// Offers to put the unary operator `op` before `id`.
void OfferPrefix(Context& context, ast::ExprId id, std::string_view op, diag::Diagnostic& error);

// Offers the fewest conversions and splats after which `fits` takes the operands' `types`. An
// operand without an id stays as it is. False if it finds none.
bool OfferOperandConversions(Context& context, std::span<const ast::ExprId> operands,
                             std::span<const sem::Type* const> types,
                             absl::FunctionRef<bool(std::span<const sem::Type* const>)> fits,
                             diag::Diagnostic& error);

// Reports `e.name()`, where `e` is or points to a `type`.
void ReportMethodCall(Context& context, ast::ExprId id, const sem::Type* type);

}  // namespace sheen::resolver
