#include "src/sem/swizzle_view.h"

#include <bit>
#include <span>

namespace sheen::sem {
namespace {

bool IsSwizzleReference(const Program& program, ast::ExprId id) {
  return program.tree.expressions[id].kind == ast::ExprKind::kMember &&
         program[id].is_reference() &&
         WithoutPointer(program[ast::Expressions::operand(id)].type)->is_vector();
}

}  // namespace

bool SwizzleView::has_repeats() const {
  uint32_t selected = 0;
  for (const uint8_t component : std::span(swizzle.components, swizzle.count)) {
    selected |= 1U << component;
  }
  return std::popcount(selected) != swizzle.count;
}

std::optional<SwizzleView> SwizzleViewOf(const Program& program, ast::ExprId id) {
  const ast::Expressions& syntax = program.tree.expressions;
  id = syntax.WithoutParentheses(id);
  if (!IsSwizzleReference(program, id)) return std::nullopt;

  const ast::ExprId base = ast::Expressions::operand(id);
  SwizzleView view{base, program[id].swizzle()};
  for (id = syntax.WithoutParentheses(base); IsSwizzleReference(program, id);
       id = syntax.WithoutParentheses(view.vector)) {
    const Swizzle inner = program[id].swizzle();
    for (uint8_t& component : std::span(view.swizzle.components, view.swizzle.count)) {
      component = inner.components[component];
    }
    view.vector = ast::Expressions::operand(id);
  }
  if (view.swizzle.count == 1 && view.vector == base) return std::nullopt;
  return view;
}

}  // namespace sheen::sem
