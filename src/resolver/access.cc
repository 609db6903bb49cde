#include "src/resolver/access.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "src/ast/walk.h"
#include "src/base/spelling.h"
#include "src/resolver/fixes.h"
#include "src/resolver/operands.h"
#include "src/sem/swizzle_view.h"

namespace sheen::resolver {
namespace {

// What an index or a member is taken of.
struct Composite {
  const sem::Type* type = nullptr;      // Null after an error.
  const sem::Variable* root = nullptr;  // Null unless it is in memory.
};

Composite CompositeOf(Context& context, ast::ExprId base) {
  const sem::Expr& expr = context[base];
  if (expr.category == sem::Category::kReference) return {expr.type, expr.root()};
  const sem::Type* type = Load(context, base);
  if (type == nullptr || !type->is_pointer()) return {type};
  context.Require(Feature::kPointerCompositeAccess, context.SpanOf(base),
                  "reaching through a pointer without '*'");
  return {type->element, expr.root()};
}

void SetReference(sem::Expr& expr, const sem::Type* store_type, const sem::Variable* root) {
  expr.category = sem::Category::kReference;
  expr.type = store_type;
  expr.set_root(root);
}

constexpr std::string_view kSwizzleLetters = "xyzwrgba";

// Gives nothing unless `name` is one to four letters of one set, each naming a component.
std::optional<sem::Swizzle> ParseSwizzle(std::string_view name, uint32_t width) {
  static constexpr std::array<uint8_t, 256> kPositions = [] {
    std::array<uint8_t, 256> positions{};
    positions.fill(0xff);
    for (uint8_t i = 0; i < 8; ++i) positions[static_cast<uint8_t>(kSwizzleLetters[i])] = i;
    return positions;
  }();
  if (name.size() > 4) return std::nullopt;
  sem::Swizzle swizzle{static_cast<uint8_t>(name.size()), {}};
  const uint8_t set_start = kPositions[static_cast<uint8_t>(name[0])] & 4;
  for (size_t i = 0; i < name.size(); ++i) {
    swizzle.components[i] = kPositions[static_cast<uint8_t>(name[i])] - set_start;
    if (swizzle.components[i] >= width) return std::nullopt;
  }
  return swizzle;
}

Span MemberSpan(Context& context, ast::ExprId id, std::string_view name) {
  const uint32_t end = context.SpanOf(id).end;
  return {end - static_cast<uint32_t>(name.size()), end};
}

[[gnu::cold]] void ReportBadSwizzle(Context& context, ast::ExprId id, std::string_view name,
                                    const sem::Type* vector) {
  const Span span = MemberSpan(context, id, name);
  if (name.find_first_not_of(kSwizzleLetters) != std::string_view::npos) {
    context.Error("unknown-member"_code, span,
                  "'$0' has no member '$1'; a swizzle uses 'xyzw' or 'rgba'", vector, name);
  } else if (name.size() > 4) {
    context.Error("bad-swizzle"_code, span,
                  "a swizzle has at most 4 components, but this one has $0", name.size());
  } else if (ParseSwizzle(name, 4)) {
    context.Error("bad-swizzle"_code, span, "the swizzle '$0' goes past the end of '$1'", name,
                  vector);
  } else {
    context.Error("bad-swizzle"_code, span, "the swizzle '$0' mixes 'xyzw' with 'rgba'", name);
  }
}

void ResolveSwizzle(Context& context, ast::ExprId id, std::string_view name, Composite vector) {
  const std::optional<sem::Swizzle> swizzle = ParseSwizzle(name, vector.type->count);
  if (!swizzle) return ReportBadSwizzle(context, id, name, vector.type);
  context[id].set_swizzle(*swizzle);
  const sem::Type* type = sem::VectorType(vector.type->scalar, swizzle->count);
  if (vector.root != nullptr && swizzle->count == 1) {
    return SetReference(context[id], type, vector.root);
  }

  const ast::ExprId base = ast::Expressions::operand(id);
  Load(context, base);
  context.SetValueType(id, type, context[base].stage);
  if (const sem::Constant value = context[base].value()) {
    context.SetResult(id, context.eval.Swizzle(value, *swizzle));
  }
}

[[gnu::cold]] void ReportUnknownMember(Context& context, ast::ExprId id, std::string_view name,
                                       const sem::Type* structure) {
  diag::Diagnostic& error = context.Error("unknown-member"_code, MemberSpan(context, id, name),
                                          "'$0' has no member '$1'", structure, name);
  if (context.diagnostics->full()) return;
  std::vector<std::string_view> names;
  for (const sem::Member& member : structure->structure->members) names.push_back(member.name);
  SuggestOneOf(names, name, error, error.span);
}

void ResolveStructMember(Context& context, ast::ExprId id, std::string_view name,
                         Composite structure) {
  const sem::Member* member = structure.type->structure->FindMember(name);
  if (member == nullptr) return ReportUnknownMember(context, id, name, structure.type);
  context[id].set_member(static_cast<uint32_t>(member - structure.type->structure->members.data()));
  if (structure.root != nullptr) return SetReference(context[id], member->type, structure.root);

  const sem::Expr& base = context[ast::Expressions::operand(id)];
  context.SetValueType(id, member->type, base.stage);
  if (base.has_value())
    context.SetResult(id, context.eval.Member(base.value(), context[id].member()));
}

// What a swizzle, an index of a vector or a pair of parentheses is applied to. None for the rest.
ast::ExprId SelectedFrom(Context& context, ast::ExprId id) {
  const ast::ExprKind kind = context.syntax[id].kind;
  if (kind == ast::ExprKind::kParenthesized) return ast::Expressions::operand(id);
  if (kind != ast::ExprKind::kMember && kind != ast::ExprKind::kIndex) return {};
  const ast::ExprId base = ast::Operands(context.syntax, id).ids()[0];
  return WithoutPointer(context[base].type)->is_vector() ? base : ast::ExprId();
}

// The vector in memory from which the value `id` is selected through a swizzle, if there is one.
ast::ExprId SwizzledMemory(Context& context, ast::ExprId id) {
  if (context[id].category != sem::Category::kValue || !context[id].type->has_lanes()) return {};
  do id = SelectedFrom(context, id);
  while (id && !context[id].is_reference() && !context[id].type->is_pointer());
  return id;
}

// Takes back the load of `vector`, and makes a reference of each step from it to `id`.
void MakeSwizzleView(Context& context, ast::ExprId id, ast::ExprId vector) {
  const sem::Variable* root = context[vector].root();
  for (; id != vector; id = SelectedFrom(context, id)) {
    SetReference(context[id], context[id].type, root);
  }
  if (context[vector].is_reference()) context[vector].category = sem::Category::kReference;
}

// A call in an index runs before a swizzle view is read, and may change what is read.
void DelayLoadPastCalls(Context& context, ast::ExprId base, ast::ExprId index) {
  const auto has_one_of = [&](const std::vector<ast::ExprId>& calls) {
    return !calls.empty() && context.syntax.Subtree(index).contains(calls.back());
  };
  if (!has_one_of(context.user_calls) && !has_one_of(context.runtime_builtin_calls)) return;
  const ast::ExprId vector = SwizzledMemory(context, base);
  if (vector && context[vector].root()->access == sem::Access::kReadWrite &&
      context.program.features.Has(Feature::kSwizzleAssignment)) {
    MakeSwizzleView(context, base, vector);
  }
}

// Says why a value is not a reference, where its form shows that.
void ExplainValue(Context& context, ast::ExprId id, diag::Diagnostic& error) {
  for (;;) {
    id = context.syntax.WithoutParentheses(id);
    const ast::ExprKind kind = context.syntax[id].kind;
    if (context[id].type->is_pointer()) {
      error.AddNote(std::nullopt, "use '*' to reach the memory that a pointer points at");
    } else if (kind == ast::ExprKind::kName) {
      const sem::Variable& variable = *context.program.DeclOf(id)->TryAs<sem::Variable>();
      error.AddNote(variable.syntax->name.span,
                    "the $0 '$1' names a value; only a 'var' has memory", variable.kind,
                    variable.name());
    } else if (kind == ast::ExprKind::kIndex) {
      id = context.syntax.left(id);
      continue;
    } else if (kind == ast::ExprKind::kMember) {
      id = ast::Expressions::operand(id);
      if (!context[id].is_reference() && !context[id].type->is_pointer()) continue;
      error.AddNote(std::nullopt, "a swizzle of several components has no address");
    }
    return;
  }
}

}  // namespace

void ResolveIndex(Context& context, ast::ExprId id) {
  const ast::ExprId base = context.syntax.left(id);
  const ast::ExprId index = ast::Expressions::right(id);
  if (context[base].category == sem::Category::kValue) DelayLoadPastCalls(context, base, index);
  Composite composite = CompositeOf(context, base);
  const bool has_index = RequireInteger(context, index, sem::Stage::kRuntime, "an index");
  if (composite.type == nullptr || !has_index) return;
  if (!composite.type->is_vector() && !composite.type->is_matrix() && !composite.type->is_array()) {
    context.Error("not-indexable"_code, base,
                  "only a vector, a matrix or an array can be indexed, not '$0'", composite.type);
    return;
  }

  sem::Constant position = context[index].value();
  if (position && !context.eval.CheckIndex(composite.type, position)) {
    context.ReportEvaluation(index);
    position = {};
  }
  const bool is_known = position || context[index].stage == sem::Stage::kConst;
  if (!is_known || composite.type->count == 0) context.integer_uses.push_back(id);
  if (composite.root != nullptr) {
    return SetReference(context[id], composite.type->element, composite.root);
  }
  if (context[index].stage != sem::Stage::kConst) composite.type = Concretize(context, base);
  context.SetValueType(id, composite.type->element,
                       std::max(context[base].stage, context[index].stage));
  if (position && context[base].has_value()) {
    context.SetResult(id, context.eval.Index(context[base].value(), position));
  }
}

void ResolveMember(Context& context, ast::ExprId id) {
  const Composite composite = CompositeOf(context, ast::Expressions::operand(id));
  if (composite.type == nullptr) return;
  if (context.syntax[id].is_method_call()) return ReportMethodCall(context, id, composite.type);
  const std::string_view name = context.tree.Text(context.syntax.name(id));
  if (composite.type->is_vector()) return ResolveSwizzle(context, id, name, composite);
  if (composite.type->is_struct()) return ResolveStructMember(context, id, name, composite);
  context.Error("unknown-member"_code, MemberSpan(context, id, name),
                "'$0' has no member '$1'; only structures and vectors have members", composite.type,
                name);
}

bool IsVectorComponent(Context& context, ast::ExprId reference) {
  return static_cast<bool>(SelectedFrom(context, context.syntax.WithoutParentheses(reference)));
}

void ResolveAddressOf(Context& context, ast::ExprId id) {
  const ast::ExprId operand = ast::Expressions::operand(id);
  if (!RequireReference(context, operand, "take the address of")) return;
  const sem::Expr& reference = context[operand];
  if (reference.type->is_handle()) {
    context.Error("not-a-reference"_code, id, "cannot take the address of a texture or a sampler");
  } else if (IsVectorComponent(context, operand)) {
    context.Error("not-a-reference"_code, id, "cannot take the address of a vector's component");
  } else {
    const sem::Variable* root = reference.root();
    context.NoteWrite(*root);
    context.SetValueType(id, context.types.Pointer(root->space, reference.type, root->access),
                         sem::Stage::kRuntime);
    context[id].set_root(root);
  }
}

void ResolveDereference(Context& context, ast::ExprId id) {
  const ast::ExprId operand = ast::Expressions::operand(id);
  const sem::Type* type = Load(context, operand);
  if (type == nullptr) return;
  if (type->is_pointer()) return SetReference(context[id], type->element, context[operand].root());
  context.Error("type-mismatch"_code, id, "'*' needs a pointer, but its operand has type '$0'",
                type);
}

bool ResolveSwizzleTarget(Context& context, ast::ExprId target) {
  const ast::ExprId vector = SwizzledMemory(context, target);
  if (!vector) return true;
  context.Require(Feature::kSwizzleAssignment, context.SpanOf(target), "assigning to a swizzle");
  MakeSwizzleView(context, target, vector);
  const std::optional<sem::SwizzleView> view = sem::SwizzleViewOf(context.program, target);
  if (!view || !view->has_repeats()) return true;
  context.Error("bad-swizzle"_code, target, "cannot assign to a swizzle that repeats a component");
  return false;
}

bool RequireReference(Context& context, ast::ExprId id, std::string_view verb) {
  const sem::Expr& expr = context[id];
  if (expr.category == sem::Category::kReference) return !expr.root()->lacks_address_space();
  if (expr.is_error()) return false;
  diag::Diagnostic& error =
      context.Error("not-a-reference"_code, id, "cannot $0 $1", verb, Describe(context, id));
  if (expr.is_value()) ExplainValue(context, id, error);
  return false;
}

}  // namespace sheen::resolver
