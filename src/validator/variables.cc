// Variables, their address spaces and their store types (#var-decls, #ref-ptr-types).
#include "src/validator/variables.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "src/validator/attributes.h"
#include "src/validator/repeats.h"

namespace sheen::validator {
namespace {

using sem::AddressSpace;
using sem::Type;
using sem::TypeKind;
using sem::TypeProperty;

// Why memory cannot hold a store type.
struct Fault {
  explicit operator bool() const { return !reason.empty(); }

  std::string_view reason = {};
  // A property of the store type that gives it away; what holds a culprit shares its value.
  std::optional<TypeProperty> symptom = {};
};

Fault BufferFault(const Type* buffer, AddressSpace space) {
  if (!EnumSet{AddressSpace::kStorage, AddressSpace::kUniform, AddressSpace::kWorkgroup}.Has(
          space)) {
    return {"a buffer can only be in 'storage', 'uniform' or 'workgroup' memory"};
  }
  if (buffer->is_runtime_sized() && space != AddressSpace::kStorage) {
    return {"a runtime-sized buffer can only be in 'storage' memory"};
  }
  return {};
}

Fault StoreTypeFault(const Type* type, AddressSpace space, sem::Access access) {
  if (type->is_handle()) {
    return {"a texture or sampler is declared at module scope, with no address space"};
  }
  if (type->override_count != nullptr && space != AddressSpace::kWorkgroup) {
    return {"only 'workgroup' memory can be sized by an override"};
  }
  if (type->Is(TypeKind::kBuffer)) return BufferFault(type, space);

  const bool is_shared_and_mutable =
      space == AddressSpace::kWorkgroup ||
      (space == AddressSpace::kStorage && access == sem::Access::kReadWrite);
  if (type->Has(TypeProperty::kHoldsWideAtomic) && space != AddressSpace::kStorage) {
    return {"an atomic vector can only be in '<storage, read_write>' memory",
            TypeProperty::kHoldsWideAtomic};
  }
  if (type->Has(TypeProperty::kHoldsAtomic) && !is_shared_and_mutable) {
    return {"an atomic can only be in 'workgroup' or '<storage, read_write>' memory",
            TypeProperty::kHoldsAtomic};
  }
  if (!type->Has(TypeProperty::kFixedFootprint) && space != AddressSpace::kStorage) {
    return {"a runtime-sized array can only be in 'storage' memory", TypeProperty::kFixedFootprint};
  }
  if (IsFromHost(space) && !type->Has(TypeProperty::kHostShareable)) {
    return {"'bool' is not host-shareable", TypeProperty::kHostShareable};
  }
  if (space == AddressSpace::kImmediate && type->Has(TypeProperty::kHoldsArray)) {
    return {"immediate data cannot have an array", TypeProperty::kHoldsArray};
  }
  return {};
}

// Points at the innermost member of `type` that gives it its value of `symptom`.
void AddCulpritNote(diag::Diagnostic& error, const Type* type, TypeProperty symptom) {
  const auto shows_symptom = [symptom, value = type->Has(symptom)](const sem::Member& member) {
    return member.type->Has(symptom) == value;
  };
  const sem::Member* culprit = nullptr;
  while (type->is_array() || type->is_struct()) {
    if (type->is_array()) {
      type = type->element;
      continue;
    }
    const auto found = std::ranges::find_if(type->structure->members, shows_symptom);
    if (found == type->structure->members.end() || found->syntax == nullptr) break;
    culprit = &*found;
    type = culprit->type;
  }
  if (culprit == nullptr) return;
  error.AddNote(culprit->syntax->name.span, "the member '$0' has type '$1'", culprit->name,
                culprit->type);
}

bool CheckStoreType(const Context& context, const Type* type, AddressSpace space,
                    sem::Access access, Span span) {
  const Fault fault = StoreTypeFault(type, space, access);
  if (!fault) return true;
  if (context.diagnostics.full()) return false;
  diag::Diagnostic& error = context.Error(
      "bad-store-type"_code, span, "'$0' memory cannot hold '$1': $2", space, type, fault.reason);
  if (fault.symptom) AddCulpritNote(error, type, *fault.symptom);
  return false;
}

Span TypeSpan(const Context& context, const ast::Variable& node) {
  return node.type ? context.SpanOf(node.type) : node.name.span;
}

bool CheckGlobalSpace(const Context& context, const sem::Variable& variable) {
  const ast::Variable& node = variable.node();
  if (variable.space == AddressSpace::kFunction) {
    context.Error("bad-address-space"_code, context.SpanOf(node.address_space),
                  "a module-scope 'var' cannot be in the 'function' address space");
    return false;
  }
  if (variable.space != AddressSpace::kHandle) {
    return CheckStoreType(context, variable.type, variable.space, variable.access,
                          TypeSpan(context, node));
  }
  if (variable.type->is_handle()) return true;
  context.Error("bad-address-space"_code, node.name.span,
                "the module-scope variable '$0' needs an address space, as in 'var<private>'",
                variable.name());
  return false;
}

bool IsResource(AddressSpace space) {
  return space == AddressSpace::kUniform || space == AddressSpace::kStorage ||
         space == AddressSpace::kHandle;
}

void CheckHasBinding(const Context& context, const sem::Variable& variable) {
  const ast::Variable& node = variable.node();
  const bool has_group = ast::Find(node.attributes, ast::AttributeKind::kGroup) != nullptr;
  const bool has_binding = ast::Find(node.attributes, ast::AttributeKind::kBinding) != nullptr;
  if (has_group && has_binding) return;
  const std::string_view missing = has_binding ? "a @group" : "a @binding";
  context.Error("missing-attribute"_code, node.name.span, "the resource '$0' needs $1",
                variable.name(), has_group || has_binding ? missing : "a @group and a @binding");
}

// Whether a pointer can have this type although no variable can: by converting a buffer argument,
// or as a view of a buffer.
bool ComesFromBuffer(const Context& context, const Type* pointer) {
  const Type* type = pointer->element;
  return context.Has(Feature::kBufferView) &&
         (pointer->space == AddressSpace::kUniform || pointer->space == AddressSpace::kWorkgroup) &&
         !type->Has(TypeProperty::kFixedFootprint) && type->Has(TypeProperty::kHostShareable) &&
         !type->Has(TypeProperty::kHoldsAtomic);
}

}  // namespace

void CheckGlobalVariable(const Context& context, UniformLayout& layout,
                         const sem::Variable& variable) {
  const ast::Variable& node = variable.node();
  if (!variable.Is(ast::VariableKind::kVar)) {
    CheckAttributes(context, node.attributes, Site::kOverride);  // A `const` has none.
    return;
  }
  // With a wrong type or address space there is no telling whether a resource was meant.
  if (variable.has_error || !CheckGlobalSpace(context, variable)) {
    CheckAttributes(context, node.attributes, Site::kResource);
    return;
  }
  const bool is_resource = IsResource(variable.space);
  CheckAttributes(context, node.attributes, is_resource ? Site::kResource : Site::kOtherVariable);
  if (is_resource) CheckHasBinding(context, variable);
  if (node.initializer && variable.space != AddressSpace::kPrivate) {
    context.Error("bad-initializer"_code, context.SpanOf(node.initializer),
                  "'$0' cannot have an initialiser: only 'private' and 'function' variables can",
                  variable.name());
  }
  layout.Check(variable.type, variable.space, TypeSpan(context, node));
}

void CheckLocalVariable(const Context& context, const ast::Variable& node) {
  if (node.variable_kind != ast::VariableKind::kVar) return;
  const sem::Variable& variable = context.program[node];
  if (variable.has_error) return;
  if (variable.space != AddressSpace::kFunction) {
    context.Error("bad-address-space"_code, context.SpanOf(node.address_space),
                  "a 'var' in the '$0' address space must be declared at module scope",
                  variable.space);
  } else if (!variable.type->is_constructible()) {
    CheckStoreType(context, variable.type, variable.space, variable.access,
                   TypeSpan(context, node));
  }
}

void CheckPointerTypes(const Context& context, UniformLayout& layout) {
  for (ast::ExprId id : context.program.pointer_types) {
    if (context.program[id].is_error()) continue;
    const Type* pointer = context.program[id].type;
    const Span span = context.SpanOf(id);
    if (ComesFromBuffer(context, pointer) ||
        CheckStoreType(context, pointer->element, pointer->space, pointer->access, span)) {
      layout.Check(pointer->element, pointer->space, span);
    }
  }
}

void CheckOverrideIds(const Context& context) {
  using Override = const sem::Variable*;
  std::vector<Override> overrides;
  for (const ast::Decl* node : context.program.tree.globals) {
    const auto* variable = context.program[node->id].TryAs<sem::Variable>();
    if (variable != nullptr && variable->attributes->override_id) overrides.push_back(variable);
  }
  const auto id_of = [](Override variable) { return *variable->attributes->override_id; };
  const auto span_of = [](Override variable) {
    return ast::Find(variable->node().attributes, ast::AttributeKind::kId)->span;
  };
  ForEachRepeat(overrides, id_of, [&](Override first, Override repeat) {
    context
        .Error("duplicate-id"_code, span_of(repeat), "'$0' and '$1' both have @id($2)",
               first->name(), repeat->name(), id_of(repeat))
        .AddNote(span_of(first), "'$0' takes it here", first->name());
  });
}

}  // namespace sheen::validator
