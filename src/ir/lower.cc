#include "src/ir/lower.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "src/ast/walk.h"
#include "src/ir/builder.h"
#include "src/ir/lower_expressions.h"

namespace sheen::ir {
namespace {

// An `else if` adds a level until there are this many. The rest of its chain then runs in sequence,
// under a flag, which keeps any function within SPIR-V's 1023 levels.
constexpr uint32_t kDeepestElseIf = 64;

}  // namespace

class Lowering::Functions {
 public:
  Functions(Module& module, IsObserved is_observed)
      : module_(module),
        program_(module.program),
        builder_(module),
        lower_(module, builder_, std::move(is_observed)) {}

  uint32_t AddFunction(const sem::Function& function) {
    const uint32_t position = lower_.PositionOf(function);
    LowerCallees();
    return position;
  }

  uint32_t AddLoop(const ast::Stmt& loop, std::span<const sem::Variable* const> outer_locals) {
    lower_.Start(program_, {ast::ExprId(0), program_.tree.expressions.next_id()});
    Function function{.parameters = Parameters(outer_locals)};
    can_return_ = false;
    Statement(loop);
    can_return_ = true;
    return Add(std::move(function));
  }

  uint32_t AddExpression(const sem::Program& query, ast::ExprId root) {
    lower_.Start(query, query.tree.expressions.Subtree(root));
    builder_.Mark(Op::kReturn, {lower_.Lower(root)});
    return Add({.result = query[root].type});
  }

 private:
  uint32_t Add(Function function) {
    const auto position = static_cast<uint32_t>(module_.functions.size());
    function.body = builder_.TakeBody();
    module_.functions.push_back(std::move(function));
    LowerCallees();
    return position;
  }

  // A call adds its callee to the module's list, with no body yet.
  void LowerCallees() {
    for (; lowered_ < module_.functions.size(); ++lowered_) {
      const sem::Function* source = module_.functions[lowered_].source;
      if (source == nullptr) continue;
      lower_.Start(program_, source->node().expressions);
      module_.functions[lowered_].parameters = Parameters(source->parameters);
      Statement(*source->node().body);
      module_.functions[lowered_].body = builder_.TakeBody();
    }
  }

  std::vector<ValueId> Parameters(std::span<const sem::Variable* const> variables) {
    std::vector<ValueId> parameters;
    for (const sem::Variable* variable : variables) {
      Instruction instruction{.op = Op::kParameter,
                              .type = sem::WithoutPointer(variable->type),
                              .span = variable->syntax->name.span};
      if (variable->root != nullptr) instruction.space = variable->space;
      lower_.Bind(*variable, parameters.emplace_back(module_.Add(instruction)));
    }
    return parameters;
  }

  // Returns false if the statement ends with a jump, so that what follows it is left out.
  bool Statement(const ast::Stmt& statement) {
    builder_.set_span(statement.span);
    switch (statement.kind) {
      case ast::StmtKind::kBlock:
        return std::ranges::all_of(statement.As<ast::Block>().statements,
                                   [&](const ast::Stmt* inner) { return Statement(*inner); });
      case ast::StmtKind::kDeclare:
        Declare(statement.As<ast::DeclareStmt>());
        return true;
      case ast::StmtKind::kAssign:
        Assign(statement.As<ast::AssignStmt>());
        return true;
      case ast::StmtKind::kIncrement:
        Update(statement, statement.As<ast::IncrementStmt>().target, {});
        return true;
      case ast::StmtKind::kCall:
        lower_.Run(statement.As<ast::CallStmt>().call);
        return true;
      case ast::StmtKind::kIf:
        return If(statement.As<ast::IfStmt>());
      case ast::StmtKind::kSwitch:
        Switch(statement.As<ast::SwitchStmt>());
        return true;
      case ast::StmtKind::kLoop:
      case ast::StmtKind::kFor:
      case ast::StmtKind::kWhile:
        Loop(ast::LoopParts::Of(statement));
        return true;
      case ast::StmtKind::kBreak:
        builder_.Mark(Op::kBreak);
        return false;
      case ast::StmtKind::kContinue:
        builder_.Mark(Op::kContinue);
        has_continue_ = true;
        return false;
      case ast::StmtKind::kDiscard:
        builder_.Mark(Op::kDiscard);
        return true;
      case ast::StmtKind::kBreakIf:
        builder_.Mark(Op::kBreakIf, {lower_.Lower(statement.As<ast::BreakIfStmt>().condition)});
        return true;
      case ast::StmtKind::kReturn:
        if (!can_return_) {
          builder_.Mark(Op::kUnknown);
        } else if (const ast::ExprId value = statement.As<ast::ReturnStmt>().value) {
          builder_.Mark(Op::kReturn, {lower_.Lower(value)});
        } else {
          builder_.Mark(Op::kReturn);
        }
        return false;
      default:
        return true;
    }
  }

  void Declare(const ast::DeclareStmt& statement) {
    const sem::Variable& variable = program_[*statement.variable];
    if (variable.Is(ast::VariableKind::kConst)) return;
    const ast::ExprId initializer = statement.variable->initializer;
    const ValueId value = initializer ? lower_.Lower(initializer) : ValueId();
    if (value) lower_.Observe(value, variable.syntax->name.span, /*is_stored=*/true);
    builder_.set_span(statement.span);
    lower_.Bind(variable, variable.Is(ast::VariableKind::kVar)
                              ? builder_.Variable(variable.type, value)
                              : value);
  }

  void Assign(const ast::AssignStmt& statement) {
    if (!statement.target) return lower_.Run(statement.value);
    if (statement.op) return Update(statement, statement.target, statement.value);
    const ValueId pointer = lower_.Lower(statement.target);
    const ValueId value = lower_.Lower(statement.value);
    builder_.set_span(statement.span);
    lower_.Write(statement.target, pointer, value);
  }

  // A compound assignment or, without `operand`, an increment or a decrement.
  void Update(const ast::Stmt& statement, ast::ExprId target, ast::ExprId operand) {
    const ValueId pointer = lower_.Lower(target);
    const ValueId old = lower_.Read(target, pointer);
    const sem::Type* type = builder_.TypeOf(old);
    const ValueId right = operand ? lower_.Lower(operand) : builder_.Integer(type, 1);
    builder_.set_span(statement.span);
    const Instruction operation{.op = Op::kIntrinsic,
                                .detail = program_.OverloadOf(statement).index(),
                                .type = type,
                                .subject = operand};
    lower_.Write(target, pointer, builder_.Add(operation, {old, right}));
  }

  void Open(Op op, Builder::Values operands = {}) {
    builder_.Mark(op, operands);
    ++depth_;
  }
  void Close() {
    builder_.Mark(Op::kEnd);
    --depth_;
  }

  bool If(const ast::IfStmt& statement) {
    const uint32_t outer_depth = depth_;
    std::span<const ast::IfClause> clauses = statement.clauses;
    const ast::Block* otherwise = statement.otherwise;
    while (!clauses.empty() && (depth_ == outer_depth || depth_ < kDeepestElseIf)) {
      const ast::IfClause& clause = clauses.front();
      clauses = clauses.subspan(1);
      const ValueId condition = lower_.Lower(clause.condition);
      if (const sem::Constant known = module_.ConstantOf(condition)) {
        if (!known.scalar().as_bool()) continue;
        otherwise = clause.body;
        clauses = {};
        break;
      }
      Open(Op::kIf, {condition});
      Statement(*clause.body);
      if (!clauses.empty() || otherwise != nullptr) builder_.Mark(Op::kElse);
    }
    bool goes_on = true;
    if (!clauses.empty()) {
      ClausesInSequence(clauses, otherwise);
    } else if (otherwise != nullptr) {
      goes_on = Statement(*otherwise) || depth_ > outer_depth;
    }
    while (depth_ > outer_depth) Close();
    return goes_on;
  }

  void ClausesInSequence(std::span<const ast::IfClause> clauses, const ast::Block* otherwise) {
    const ValueId undecided = builder_.Variable(sem::kBool, builder_.Bool(true));
    for (const ast::IfClause& clause : clauses) {
      Open(Op::kIf, {builder_.Load(undecided)});
      Open(Op::kIf, {lower_.Lower(clause.condition)});
      builder_.Mark(Op::kStore, {undecided, builder_.Bool(false)});
      Statement(*clause.body);
      Close();
      Close();
    }
    if (otherwise == nullptr) return;
    Open(Op::kIf, {builder_.Load(undecided)});
    Statement(*otherwise);
    Close();
  }

  void Switch(const ast::SwitchStmt& statement) {
    Open(Op::kSwitch, {lower_.Lower(statement.selector)});
    std::vector<ValueId> values;
    for (const ast::SwitchClause& clause : statement.clauses) {
      values.clear();
      for (const ast::CaseSelector& selector : clause.selectors) {
        if (selector.value) values.push_back(lower_.Lower(selector.value));
      }
      const bool is_default = values.size() < clause.selectors.size();
      builder_.Add({.op = Op::kCase, .detail = is_default ? 1U : 0U}, values);
      Statement(*clause.body);
    }
    Close();
  }

  void Loop(const ast::LoopParts& loop) {
    if (loop.initializer != nullptr) Statement(*loop.initializer);
    const bool outer_has_continue = std::exchange(has_continue_, false);
    Open(Op::kLoop);
    if (loop.condition) {
      Open(Op::kIf, {lower_.Lower(loop.condition)});
      builder_.Mark(Op::kElse);
      builder_.Mark(Op::kBreak);
      Close();
    }
    // A step that is never reached could use names that were left out.
    const bool reaches_step = Statement(*loop.body) || has_continue_;
    builder_.Mark(Op::kContinuing);
    if (reaches_step && loop.step != nullptr) Statement(*loop.step);
    Close();
    has_continue_ = outer_has_continue;
  }

  Module& module_;
  const sem::Program& program_;
  Builder builder_;
  ExpressionLowering lower_;
  size_t lowered_ = 0;  // Of the module's functions.
  uint32_t depth_ = 0;
  bool has_continue_ = false;  // In the innermost loop, so far.
  bool can_return_ = true;
};

Lowering::Lowering(Module& module, IsObserved is_observed)
    : functions_(std::make_unique<Functions>(module, std::move(is_observed))) {}
Lowering::~Lowering() = default;

uint32_t Lowering::AddFunction(const sem::Function& function) {
  return functions_->AddFunction(function);
}

uint32_t Lowering::AddLoop(const ast::Stmt& loop,
                           std::span<const sem::Variable* const> outer_locals) {
  return functions_->AddLoop(loop, outer_locals);
}

uint32_t Lowering::AddExpression(const sem::Program& query, ast::ExprId root) {
  return functions_->AddExpression(query, root);
}

std::unique_ptr<Module> Lower(const sem::Program& program, const sem::Function& root,
                              IsObserved is_observed) {
  auto module = std::make_unique<Module>(program);
  module->Reserve(program.expressions.size());
  Lowering(*module, std::move(is_observed)).AddFunction(root);
  return module;
}

}  // namespace sheen::ir
