#include "src/resolver/variables.h"

#include <optional>
#include <utility>

#include "src/resolver/attributes.h"
#include "src/resolver/expressions.h"
#include "src/resolver/operands.h"

namespace sheen::resolver {
namespace {

using ast::VariableKind;

void ResolveVariableAttributes(Context& context, sem::Variable& variable) {
  const ast::Attributes written = variable.node().attributes;
  auto* attributes = context.program.arena.New<sem::VariableAttributes>();
  variable.attributes = attributes;
  if (variable.Is(VariableKind::kVar)) {
    attributes->group = ResolveNumberAttribute(context, written, ast::AttributeKind::kGroup);
    attributes->binding = ResolveNumberAttribute(context, written, ast::AttributeKind::kBinding);
  } else if (variable.Is(VariableKind::kOverride)) {
    attributes->override_id = ResolveNumberAttribute(context, written, ast::AttributeKind::kId);
    attributes->as_count.text = variable.name();
  } else {
    attributes->io = ResolveIoAttributes(context, written);
  }
}

// The type of the initialiser that a define replaced, or null. Its faults are no longer the
// module's.
const sem::Type* ReplacedType(Context& context, ast::ExprId replaced) {
  diag::List ignored;
  diag::List* const diagnostics = std::exchange(context.diagnostics, &ignored);
  const sem::FeatureGate features = context.program.features;
  const size_t pointer_types = context.program.pointer_types.size();
  const bool was_faulty = context.is_faulty;
  const sem::Type* type = ResolveValue(context, replaced);
  context.is_faulty = was_faulty;
  context.program.pointer_types.resize(pointer_types);
  context.program.features = features;
  context.diagnostics = diagnostics;
  return type;
}

// Gives the effective-value-type, and whether the initialiser, if any, is a value of that type.
struct Initialization {
  const sem::Type* type = nullptr;
  bool is_sound = false;
};

Initialization ResolveInitialization(Context& context, const sem::Variable& variable) {
  const ast::Variable& node = variable.node();
  const sem::Type* declared = node.type ? ResolveType(context, node.type) : nullptr;
  if (!node.initializer) {
    if (!node.type) {
      context.Error("bad-initializer"_code, node.name.span, "'$0' needs a type or an initialiser",
                    variable.name());
    }
    return {declared, true};
  }

  const sem::Type* given = ResolveValue(context, node.initializer);
  if (given == nullptr || (node.type && declared == nullptr)) return {declared, false};
  if (node.replaced_initializer) {
    const sem::Type* kept = ReplacedType(context, node.replaced_initializer);
    if (kept != nullptr && TryConvert(context, node.initializer, kept)) return {kept, true};
  }
  if (declared == nullptr) {
    return {variable.Is(VariableKind::kConst) ? given : Concretize(context, node.initializer),
            true};
  }
  if (TryConvert(context, node.initializer, declared)) return {declared, true};
  ReportWrongType(context, node.initializer, declared,
                  Format("the initialiser of '$0'", variable.name()));
  return {declared, false};
}

// Whether the variable's kind allows its type. What a `var` may hold depends on its address space,
// and is left to the validator.
bool CheckVariableType(Context& context, const sem::Variable& variable, const sem::Type* type) {
  const ast::Variable& node = variable.node();
  const ast::ExprId at = node.type ? node.type : node.initializer;
  const bool is_opaque = type->is_pointer() || type->is_handle();
  switch (variable.kind) {
    case VariableKind::kConst:
      if (type->is_constructible()) return true;
      break;
    case VariableKind::kOverride:
      if (type->is_scalar()) return true;
      context.Error("bad-store-type"_code, at, "an override must have a scalar type, not '$0'",
                    type);
      return false;
    case VariableKind::kLet:
      if (type->is_handle()) {
        context.Require(Feature::kTextureAndSamplerLet, context.SpanOf(at),
                        "a 'let' of a texture or a sampler");
      }
      [[fallthrough]];
    case VariableKind::kParameter:
      if (type->is_constructible() || is_opaque) return true;
      break;
    case VariableKind::kVar:
      if (!type->is_pointer()) return true;
      context.Error("bad-store-type"_code, at, "a 'var' cannot hold a pointer; use 'let'");
      return false;
  }
  context.Error("not-constructible"_code, at,
                "a $0 cannot have type '$1', which is not constructible", variable.kind, type);
  return false;
}

bool ResolveAddressSpace(Context& context, sem::Variable& variable) {
  const ast::Variable& node = variable.node();
  std::optional<sem::AddressSpace> space =
      node.at_module_scope ? sem::AddressSpace::kHandle : sem::AddressSpace::kFunction;
  if (node.address_space) {
    ResolveTree(context, node.address_space);
    space = AsAddressSpace(context, node.address_space);
  }
  if (node.access) ResolveTree(context, node.access);
  const std::optional<sem::Access> access =
      space ? AccessIn(context, *space, node.access) : std::nullopt;
  if (!space || !access) return false;
  variable.space = *space;
  variable.access = *access;
  return true;
}

// Records what the initialiser tells about the variable. False if its uses cannot do without that.
bool TakeInitializer(Context& context, sem::Variable& variable, Initialization initialization) {
  const ast::ExprId initializer = variable.node().initializer;
  if (variable.Is(VariableKind::kConst)) {
    if (!initialization.is_sound ||
        !RequireStage(context, initializer, sem::Stage::kConst, "the initialiser of a 'const'")) {
      return false;
    }
    variable.SetValue(context[initializer].value());
    return variable.has_value;
  }
  if (initialization.type->is_pointer()) {
    variable.root = context[initializer].root();
    return initialization.is_sound;
  }
  if (variable.at_module_scope() && initialization.is_sound) {
    RequireStage(context, initializer, sem::Stage::kOverride, "an initialiser at module scope");
  }
  return true;
}

}  // namespace

void ResolveVariable(Context& context, const ast::Variable& node) {
  auto& variable = context.program.Edit<sem::Variable>(node.id);
  if (!node.attributes.empty() || variable.Is(VariableKind::kOverride)) {
    ResolveVariableAttributes(context, variable);
  }
  const bool has_space = !variable.Is(VariableKind::kVar) || ResolveAddressSpace(context, variable);
  const Initialization initialization = ResolveInitialization(context, variable);
  const sem::Type* type = initialization.type;
  if (!has_space || type == nullptr || !CheckVariableType(context, variable, type) ||
      (node.initializer && !TakeInitializer(context, variable, initialization))) {
    context.is_faulty = variable.has_error = true;
    return;
  }

  variable.type = type;
  if (variable.Is(VariableKind::kVar)) {
    variable.root = &variable;
  } else if (variable.Is(VariableKind::kParameter) && type->is_pointer()) {
    variable.root = &variable;
    variable.space = type->space;
    variable.access = type->access;
  }
}

}  // namespace sheen::resolver
