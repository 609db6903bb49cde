#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "src/ast/attribute.h"
#include "src/ast/expression.h"
#include "src/ast/node.h"

namespace sheen::ast {

struct Variable;

using StmtId = Id<struct StmtTag>;

enum class StmtKind : uint8_t {
  kBlock,
  kDeclare,
  kAssign,
  kIncrement,
  kCall,
  kIf,
  kSwitch,
  kLoop,
  kFor,
  kWhile,
  kBreak,  // This and the next two are a plain Stmt.
  kContinue,
  kDiscard,
  kBreakIf,
  kReturn,
  kConstAssert,
  kError,  // Text that could not be read, as a plain Stmt.
};

using Stmt = Node<StmtKind, StmtId>;

struct Block : Stmt {
  static constexpr StmtKind kKind = StmtKind::kBlock;
  Attributes attributes;
  std::span<const Stmt* const> statements;
};

struct DeclareStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::kDeclare;
  const Variable* variable = nullptr;
};

struct AssignStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::kAssign;
  std::optional<Operator> op;  // Of a compound assignment.
  ExprId target;               // None in `_ = value`.
  ExprId value;
};

struct IncrementStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::kIncrement;
  ExprId target;
  Operator op = Operator::kAdd;  // kSubtract for `--`.
};

struct CallStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::kCall;
  ExprId call;
};

struct IfClause {
  ExprId condition;
  const Block* body = nullptr;
};

// An `else if` chain is flat: it adds clauses, not depth.
struct IfStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::kIf;
  Attributes attributes;
  std::span<const IfClause> clauses;
  const Block* otherwise = nullptr;
};

struct CaseSelector {
  ExprId value;  // None for `default`.
  Span span;
};

struct SwitchClause {
  std::span<const CaseSelector> selectors;
  const Block* body = nullptr;
};

struct SwitchStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::kSwitch;
  Attributes attributes;
  ExprId selector;
  Attributes body_attributes;
  std::span<const SwitchClause> clauses;
};

struct LoopStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::kLoop;
  Attributes attributes;
  const Block* body = nullptr;
  // Optional. It is inside the scope and span of `body`, and may end with a BreakIfStmt.
  const Block* continuing = nullptr;
};

// Each part of the header is optional.
struct ForStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::kFor;
  Attributes attributes;
  const Stmt* initializer = nullptr;
  ExprId condition;
  const Stmt* update = nullptr;
  const Block* body = nullptr;
};

struct WhileStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::kWhile;
  Attributes attributes;
  ExprId condition;
  const Block* body = nullptr;
};

struct BreakIfStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::kBreakIf;
  ExprId condition;
};

struct ReturnStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::kReturn;
  ExprId value;  // Optional.
};

struct ConstAssertStmt : Stmt {
  static constexpr StmtKind kKind = StmtKind::kConstAssert;
  ExprId condition;
};

}  // namespace sheen::ast
