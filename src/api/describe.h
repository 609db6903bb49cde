#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sheen/editor.h"
#include "src/api/linked_names.h"

// Declarations and expressions in words. Offsets and spans are in the text that was compiled.
namespace sheen::api {

// As in `var<private> seed: u32`, with the type even if that was inferred.
std::string HeadOf(const CompilationPtr& module, const sem::Decl& declaration);
// The comments that belong to the declaration or the member at `span`.
std::string DocumentationOf(const Syntax& syntax, Span span);
std::vector<CallForm> CallFormsOf(const CompilationPtr& module, const LinkedName& callee);

// The call whose callee is `id`, if there is one.
ast::ExprId CallOf(const ast::Expressions& expressions, ast::ExprId id);

std::optional<Hover> DescribeAt(const CompilationPtr& module, const LinkedNames& names,
                                uint32_t offset);
// Without its `code`.
Hover DescribeExpression(const Expression& expression);

}  // namespace sheen::api
