#pragma once

#include <array>
#include <bit>
#include <cassert>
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

// The meaning of one ast::Expr. Reading a part that it does not have fails an assertion.
class Expr {
 public:
  bool is_error() const { return category == Category::kError; }
  bool is_value() const {
    return category == Category::kValue || category == Category::kLoadedReference;
  }
  bool is_reference() const {
    return category == Category::kReference || category == Category::kLoadedReference;
  }

  // A const-expression has a value unless `&&` or `||` skips it; an override-expression has one
  // after pipeline creation.
  bool has_value() const { return content_ == Content::kValue || content_ == Content::kConverted; }
  bool was_converted() const { return content_ == Content::kConverted; }
  // After any automatic conversion. Empty unless has_value().
  Constant value() const {
    return has_value() ? Constant(type, was_converted() ? conversion_->converted : data_)
                       : Constant();
  }
  Constant original_value() const { return was_converted() ? conversion_->original : value(); }
  // Of a reference or a pointer: the root identifier, which also gives its address space and access
  // mode. Null for any other expression.
  const Variable* root() const { return content_ == Content::kRoot ? root_ : nullptr; }

  bool names_declaration() const { return referent_ == Referent::kDeclaration; }
  // See Program::DeclOf.
  ast::DeclId decl() const { return ast::DeclId(Get(Referent::kDeclaration)); }
  // Of any other name: what the resolver takes it for. Zero if it is not declared.
  uint32_t predeclared() const {
    return referent_ == Referent::kNone ? 0 : Get(Referent::kPredeclared);
  }
  // True of a builtin call, and of an operator other than unary & and *.
  bool has_overload() const { return referent_ == Referent::kOverload; }
  OverloadId overload() const { return OverloadId(Get(Referent::kOverload)); }
  // The index of a structure's member.
  uint32_t member() const { return Get(Referent::kMember); }
  // Of a member of a vector.
  Swizzle swizzle() const {
    const auto lanes = std::bit_cast<std::array<uint8_t, 4>>(Get(Referent::kSwizzle));
    return {type->rows, {lanes[0], lanes[1], lanes[2], lanes[3]}};
  }

  // For the resolver. `value` is empty, or has this expression's type.
  void set_value(Constant value) {
    data_ = value.data();
    content_ = value ? Content::kValue : Content::kNone;
  }
  void set_conversion(const Conversion* conversion) {
    conversion_ = conversion;
    content_ = Content::kConverted;
  }
  void set_root(const Variable* root) {
    root_ = root;
    content_ = Content::kRoot;
  }
  void set_decl(ast::DeclId decl) { Set(Referent::kDeclaration, decl.index()); }
  void set_predeclared(uint32_t bits) { Set(Referent::kPredeclared, bits); }
  void set_overload(OverloadId overload) { Set(Referent::kOverload, overload.index()); }
  void set_member(uint32_t member) { Set(Referent::kMember, member); }
  void set_swizzle(Swizzle swizzle) {
    Set(Referent::kSwizzle, std::bit_cast<uint32_t>(swizzle.components));
  }

  // A value's type after any automatic conversion, a reference's store type, the type denoted, or
  // a builtin's template argument.
  const Type* type = nullptr;
  Category category = Category::kError;
  Stage stage = Stage::kRuntime;

 private:
  enum class Content : uint8_t { kNone, kValue, kConverted, kRoot };
  enum class Referent : uint8_t { kNone, kDeclaration, kPredeclared, kOverload, kMember, kSwizzle };

  uint32_t Get([[maybe_unused]] Referent referent) const {
    assert(referent_ == referent);
    return referent_bits_;
  }
  void Set(Referent referent, uint32_t bits) {
    referent_ = referent;
    referent_bits_ = bits;
  }

  Content content_ = Content::kNone;  // Which member of the union is in use.
  Referent referent_ = Referent::kNone;
  uint32_t referent_bits_ = 0;
  union {
    Constant::Data data_;
    const Conversion* conversion_;
    const Variable* root_ = nullptr;
  };
};
static_assert(sizeof(Expr) <= 24);

}  // namespace sheen::sem
