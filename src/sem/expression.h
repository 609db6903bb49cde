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

// The meaning of one ast::Expr.
struct Expr {
  constexpr Expr() : root(nullptr), decl(nullptr) {}

  bool is_error() const { return category == Category::kError; }
  bool is_value() const {
    return category == Category::kValue || category == Category::kLoadedReference;
  }
  bool is_reference() const {
    return category == Category::kReference || category == Category::kLoadedReference;
  }
  // After any automatic conversion. A const-expression has a value unless `&&` or `||` skips it;
  // an override-expression has one after pipeline creation.
  Constant value() const { return has_value ? Constant(type, data) : Constant(); }

  // A value's type after any automatic conversion, a reference's store type, the type denoted, or
  // a builtin's template argument.
  const Type* type = nullptr;
  union {
    Constant::Data data;
    // Of a reference or a pointer: the root identifier, which also gives its address space and
    // access mode.
    const Variable* root;
  };
  union {
    const Decl* decl;     // Of a name; null if the name is predeclared.
    OverloadId overload;  // Of a builtin call, or of an operator other than unary & and *.
    uint32_t member;      // Of a member of a structure.
    Swizzle swizzle;      // Of a member of a vector.
  };
  // For the resolver: which predeclared thing a name denotes. Of a value that was converted
  // automatically: where Program keeps the value from before.
  uint32_t detail = 0;
  Category category = Category::kError;
  Stage stage = Stage::kRuntime;
  bool has_value = false;
  bool was_converted = false;
};
static_assert(sizeof(Expr) <= 32);

}  // namespace sheen::sem
