#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "sheen/diagnostic.h"
#include "sheen/export.h"
#include "sheen/type.h"
#include "sheen/value.h"

// The typed tree of a module. Chains such as `a + b + c` can be very deep, so walk expressions
// with a stack of your own rather than by recursion.
namespace sheen {

class Declaration;

// When a value is known: at shader creation, at pipeline creation, or only on the GPU.
enum class EvaluationStage : uint8_t { kConstant, kOverride, kRuntime };

// "constant", "override" or "runtime".
SHEEN_API std::string_view ToString(EvaluationStage stage);

enum class ExpressionKind : uint8_t {
  kLiteral,
  kName,  // Of a value, a type, a function or an enumerant, with any template arguments.
  kParenthesized,
  kUnary,
  kBinary,
  kIndex,
  kMember,  // Or a swizzle.
  kCall,    // Of a function, a builtin or a constructor.
  kError,   // Text that could not be read. Only CompilePartial gives one.
};

class SHEEN_API Expression {
 public:
  ExpressionKind kind() const;
  Location location() const;
  // The name, the operator, the member or the callee; otherwise empty.
  std::string_view name() const;
  // In evaluation order. A call gives its arguments, and a name its template arguments.
  std::vector<Expression> operands() const;
  // What a name or a call refers to, unless that is predeclared.
  std::optional<Declaration> declaration() const;

  // After any automatic conversion. A reference gives its store type, and a type's name that type.
  std::optional<Type> type() const;
  // None unless this is a value or a reference.
  std::optional<EvaluationStage> stage() const;
  // After any automatic conversion. An override-expression has one only in a specialised module.
  std::optional<Value> value() const;
  // The abstract value from before an automatic conversion, if there was one.
  std::optional<Value> unconverted_value() const;

 private:
  friend struct api::Bridge;
  Expression(std::shared_ptr<const api::Compilation> owner, uint32_t id)
      : owner_(std::move(owner)), id_(id) {}

  std::shared_ptr<const api::Compilation> owner_;
  uint32_t id_;
};

// Each comment lists a statement's expressions(), then its children(). Parts that the source leaves
// out are left out here.
enum class StatementKind : uint8_t {
  kBlock,        // ; its statements
  kDeclaration,  // See Statement::declaration().
  kAssignment,   // target, value
  kIncrement,    // target. Also a decrement.
  kCall,         // call
  kIf,           // each condition; the block of each, then that of `else`
  kSwitch,       // selector, each case's values; each clause's block
  kLoop,         // ; body, continuing
  kFor,          // condition; initialiser, update, body
  kWhile,        // condition; body
  kBreak,
  kContinue,
  kDiscard,
  kBreakIf,      // condition
  kReturn,       // value
  kConstAssert,  // condition
  kError,        // Text that could not be read.
};

class SHEEN_API Statement {
 public:
  StatementKind kind() const;
  Location location() const;
  std::vector<Expression> expressions() const;
  std::vector<Statement> children() const;
  // Of a kDeclaration.
  std::optional<Declaration> declaration() const;

 private:
  friend struct api::Bridge;
  Statement(std::shared_ptr<const api::Compilation> owner, const void* node)
      : owner_(std::move(owner)), node_(node) {}

  std::shared_ptr<const api::Compilation> owner_;
  const void* node_;
};

enum class DeclarationKind : uint8_t {
  kConst,
  kOverride,
  kLet,
  kVar,
  kParameter,
  kFunction,
  kStruct,
  kAlias,
  kConstAssert,
  kError,  // Text that could not be read. It has the name that it seems to declare, if any.
};

// The keyword, "parameter" or "error".
SHEEN_API std::string_view ToString(DeclarationKind kind);

class SHEEN_API Declaration {
 public:
  DeclarationKind kind() const;
  Location location() const;
  // Empty for a const_assert.
  std::string_view name() const;

  // A value's type, a `var`'s store type, a function's return type, or the type that is declared.
  std::optional<Type> type() const;
  // Of a variable, a value or a parameter.
  std::optional<EvaluationStage> stage() const;
  // Of a `const`, and of an `override` in a specialised module.
  std::optional<Value> value() const;
  // Or the condition of a const_assert.
  std::optional<Expression> initializer() const;

  // Of a function.
  std::vector<Declaration> parameters() const;
  std::optional<Statement> body() const;

 private:
  friend struct api::Bridge;
  Declaration(std::shared_ptr<const api::Compilation> owner, uint32_t id)
      : owner_(std::move(owner)), id_(id) {}

  std::shared_ptr<const api::Compilation> owner_;
  uint32_t id_;
};

}  // namespace sheen
