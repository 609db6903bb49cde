#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "src/ast/declaration.h"
#include "src/sem/constant.h"
#include "src/sem/type.h"

namespace sheen::sem {

// What a declaration means. An alias, a structure or a const_assert is a plain Decl.
struct Decl {
  template <typename Derived>
  const Derived* TryAs() const {
    return syntax->kind == Derived::kKind ? static_cast<const Derived*>(this) : nullptr;
  }
  ast::DeclId id() const { return syntax->id; }
  std::string_view name() const { return {name_start, syntax->name.span.length()}; }

  const ast::Decl* syntax = nullptr;
  const char* name_start = nullptr;  // In the source.
  // A value's type, a `var`'s store type, a function's return type, or the type that is declared.
  const Type* type = nullptr;
  // Whether an error has been reported about it, so that its other fields may be missing.
  bool has_error = false;
};

// The attributes of a module-scope variable or a parameter, kept apart because locals have none.
struct VariableAttributes {
  std::optional<uint32_t> group;
  std::optional<uint32_t> binding;
  std::optional<uint32_t> override_id;
  IoAttributes io;
  OverrideCount as_count;  // Of an override: shared by the types that it sizes.
};
inline constexpr VariableAttributes kNoVariableAttributes;

// A `const`, an `override`, a `let`, a `var` or a parameter.
struct Variable : Decl {
  static constexpr ast::DeclKind kKind = ast::DeclKind::kVariable;

  const ast::Variable& node() const { return syntax->As<ast::Variable>(); }
  bool Is(ast::VariableKind other) const { return kind == other; }
  bool at_module_scope() const { return node().at_module_scope; }
  // Of a `const`, and of an `override` once pipeline creation has given it one.
  Constant value() const { return has_value ? Constant(type, data) : Constant(); }
  void SetValue(Constant value) {
    has_value = static_cast<bool>(value);
    data = value.data();
  }
  // Of a `var`. The validator reports it, so its uses stay silent.
  bool lacks_address_space() const { return space == AddressSpace::kHandle && !type->is_handle(); }
  // An override, a resource or immediate data.
  bool is_visible_to_host() const {
    return Is(ast::VariableKind::kOverride) || (Is(ast::VariableKind::kVar) && IsFromHost(space));
  }

  ast::VariableKind kind = ast::VariableKind::kVar;
  // Of a `var`, or of the memory that a pointer parameter points at.
  AddressSpace space = AddressSpace::kFunction;
  Access access = Access::kReadWrite;
  bool has_value = false;
  // Of a local `var`: whether a statement stores to it, or takes its address.
  bool may_be_written = false;
  Constant::Data data{};
  // The root identifier: itself for a `var` or a pointer parameter, and the initialiser's root for
  // a `let` of pointer type.
  const Variable* root = nullptr;
  const VariableAttributes* attributes = &kNoVariableAttributes;
};

// The attributes that only an entry point has.
struct EntryPointAttributes {
  IoAttributes return_io;
  // Each is missing without its attribute, or while it waits for an override's value.
  std::array<std::optional<uint32_t>, 3> workgroup_size;
  std::optional<uint32_t> subgroup_size;
};

inline constexpr EntryPointAttributes kNoEntryPointAttributes;

struct Function : Decl {
  static constexpr ast::DeclKind kKind = ast::DeclKind::kFunction;

  const ast::Function& node() const { return syntax->As<ast::Function>(); }

  std::optional<ShaderStage> stage;  // Of an entry point.
  bool must_use = false;
  const EntryPointAttributes* attributes = &kNoEntryPointAttributes;
  std::span<const Variable* const> parameters;

  // In evaluation order. Most rules can look at these and leave the other expressions alone.
  std::span<const ast::ExprId> user_calls;
  std::span<const ast::ExprId> runtime_builtin_calls;  // Of builtins that are not @const.
  // The indices, integer divisions and comparisons of integers that are not settled by constants.
  std::span<const ast::ExprId> integer_uses;
};

}  // namespace sheen::sem
