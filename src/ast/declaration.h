#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "src/ast/attribute.h"
#include "src/ast/expression.h"
#include "src/ast/node.h"
#include "src/ast/statement.h"

namespace sheen::ast {

using DeclId = Id<struct DeclTag>;

// A kError is a plain Decl: text that could not be read, with the name that it seems to declare.
enum class DeclKind : uint8_t { kVariable, kFunction, kStruct, kAlias, kConstAssert, kError };

// Ids are in source order, so those of a function's parameters and locals follow its own.
struct Decl : Node<DeclKind, DeclId> {
  // Whether a syntax error has cost this module-scope declaration some of its parts.
  bool is_incomplete = false;
  Name name;  // A const_assert has none.
};

enum class VariableKind : uint8_t { kConst, kOverride, kLet, kVar, kParameter };

constexpr std::string_view ToText(VariableKind kind) {
  constexpr std::string_view kNames[] = {"const", "override", "let", "var", "parameter"};
  return kNames[static_cast<int>(kind)];
}

// Any variable or value declaration. Each expression is optional.
struct Variable : Decl {
  static constexpr DeclKind kKind = DeclKind::kVariable;
  VariableKind variable_kind = VariableKind::kVar;
  bool at_module_scope = false;
  ExprId address_space;
  ExprId access;
  ExprId type;
  ExprId initializer;
  // What the source says, if a define gave `initializer` and there is no `type`. It only suggests
  // a type.
  ExprId replaced_initializer;
  Attributes attributes;
};

struct Function : Decl {
  static constexpr DeclKind kKind = DeclKind::kFunction;
  ExprId return_type;  // Optional.
  Attributes attributes;
  Attributes return_attributes;
  std::span<const Variable* const> parameters;
  const Block* body = nullptr;
  ExprRange expressions;  // All of them, from the attributes to the end of the body.
};

struct StructMember {
  Attributes attributes;
  Name name;
  ExprId type;
};

struct Struct : Decl {
  static constexpr DeclKind kKind = DeclKind::kStruct;
  std::span<const StructMember> members;
};

struct Alias : Decl {
  static constexpr DeclKind kKind = DeclKind::kAlias;
  ExprId type;
};

struct ConstAssert : Decl {
  static constexpr DeclKind kKind = DeclKind::kConstAssert;
  ExprId condition;
};

}  // namespace sheen::ast
