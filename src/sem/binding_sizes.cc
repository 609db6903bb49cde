#include "src/sem/binding_sizes.h"

#include <algorithm>

namespace sheen::sem {
namespace {

bool IsUnsizedBuffer(const Type* type) {
  return type != nullptr && type->Is(TypeKind::kBuffer) && type->is_runtime_sized();
}

}  // namespace

BindingSizes::BindingSizes(const Program& program) {
  if (std::ranges::none_of(program.globals, IsUnsizedBuffer, &Decl::type)) return;
  const ast::Expressions& syntax = program.tree.expressions;
  std::vector<uint32_t> viewed_parameters(program.declarations.size());  // By DeclId.
  for (const Function* function : program.functions) {
    if (function->has_error) continue;
    const auto add_view = [&](ast::ExprId pointer, uint32_t bytes) {
      const Variable* root = program[pointer].root();
      if (root->Is(ast::VariableKind::kParameter)) {
        uint32_t& largest = viewed_parameters[root->id().index()];
        largest = std::max(largest, bytes);
      } else if (IsUnsizedBuffer(root->type)) {
        views_[function->id()].push_back({root, bytes});
      }
    };
    for (const ast::ExprId call : function->runtime_builtin_calls) {
      const Expr& result = program[call];
      // Only the builtins that make views return pointers.
      if (result.is_value() && result.type->is_pointer()) {
        add_view(syntax.arguments(call)[0], result.type->element->size);
      }
    }
    for (const ast::ExprId call : function->user_calls) {
      if (program[call].is_error()) continue;
      const std::span<const Variable* const> parameters = program.CalledFunction(call)->parameters;
      for (size_t i = 0; i < parameters.size(); ++i) {
        const uint32_t bytes = viewed_parameters[parameters[i]->id().index()];
        if (bytes != 0) add_view(syntax.arguments(call)[i], bytes);
      }
    }
  }
}

std::span<const BindingSizes::View> BindingSizes::ViewsIn(const Decl& function) const {
  const auto found = views_.find(function.id());
  return found != views_.end() ? found->second : std::span<const View>();
}

BindingSizes::Needed BindingSizes::Within(std::span<const Decl* const> declarations) const {
  Needed needed;
  for (const Decl* decl : declarations) {
    for (const View& view : ViewsIn(*decl)) {
      uint32_t& largest = needed.viewed_[view.buffer->id()];
      largest = std::max(largest, view.bytes);
    }
  }
  return needed;
}

}  // namespace sheen::sem
