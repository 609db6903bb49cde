#pragma once

#include <cstdint>

#include "src/base/id.h"
#include "src/sem/constant.h"
#include "src/sem/declaration.h"
#include "src/sem/type.h"

namespace sheen::sem {

// A row of the intrinsic table.
using OverloadId = Id<struct OverloadTag>;

// What an expression denotes.
enum class Category : uint8_t {
  kError,  // It, or a part of it, has been reported.
  kValue,
  kLoadedReference,  // A reference that its user reads under the load rule, and so a value too.
  kReference,        // Assigned to, indexed, or the operand of `&`.
  kNothing,          // A call of a function that has no result.
  kType,
  kTypeGenerator,  // As the callee in `vec3(1, 2, 3)`.
  kFunction,
  kBuiltin,
  kEnumerant,
};

// An abstract value that was converted automatically.
struct Conversion {
  Constant original;
  Constant::Data converted;
};

// The meaning of one ast::Expr.
struct Expr {
  constexpr Expr() : root(nullptr), member(0) {}

  bool is_error() const { return category == Category::kError; }
  bool is_value() const {
    return category == Category::kValue || category == Category::kLoadedReference;
  }
  bool is_reference() const {
    return category == Category::kReference || category == Category::kLoadedReference;
  }
  // After any automatic conversion. A const-expression has a value unless `&&` or `||` skips it;
  // an override-expression has one after pipeline creation.
  Constant value() const {
    return has_value ? Constant(type, was_converted ? conversion->converted : data) : Constant();
  }
  Constant original_value() const { return was_converted ? conversion->original : value(); }
  // Of a member of a vector.
  Swizzle swizzle() const {
    return {type->rows, {components[0], components[1], components[2], components[3]}};
  }

  // A value's type after any automatic conversion, a reference's store type, the type denoted, or
  // a builtin's template argument.
  const Type* type = nullptr;
  union {
    Constant::Data data;
    const Conversion* conversion;  // In place of `data`, if `was_converted`.
    // Of a reference or a pointer: the root identifier, which also gives its address space and
    // access mode.
    const Variable* root;
  };
  union {
    ast::DeclId decl;      // If `names_declaration`. See Program::DeclOf.
    uint32_t predeclared;  // Of any other name: what the resolver takes it for.
    OverloadId overload;   // Of a builtin call, or of an operator other than unary & and *.
    uint32_t member;       // Of a member of a structure.
    uint8_t components[4];
  };
  Category category = Category::kError;
  Stage stage = Stage::kRuntime;
  bool has_value = false;
  bool was_converted : 1 = false;
  bool names_declaration : 1 = false;
};
static_assert(sizeof(Expr) <= 24);

}  // namespace sheen::sem
