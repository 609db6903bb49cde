#include "src/resolver/functions.h"

#include <span>

#include "src/resolver/assertions.h"
#include "src/resolver/assignments.h"
#include "src/resolver/attributes.h"
#include "src/resolver/calls.h"
#include "src/resolver/expressions.h"
#include "src/resolver/operands.h"
#include "src/resolver/switches.h"
#include "src/resolver/variables.h"

namespace sheen::resolver {
namespace {

class FunctionResolver {
 public:
  FunctionResolver(Context& context, const ast::Function& node)
      : context_(context), node_(node), function_(context.program.Edit<sem::Function>(node.id)) {}

  void Run() {
    context_.user_calls.clear();
    context_.runtime_builtin_calls.clear();
    context_.integer_uses.clear();
    ResolveFunctionAttributes(context_, function_);
    ResolveSignature();
    Resolve(node_.body);
    function_.user_calls = context_.program.arena.Copy<ast::ExprId>(context_.user_calls);
    function_.runtime_builtin_calls =
        context_.program.arena.Copy<ast::ExprId>(context_.runtime_builtin_calls);
    function_.integer_uses = context_.program.arena.Copy<ast::ExprId>(context_.integer_uses);
    context_.program.functions.push_back(&function_);
  }

 private:
  void ResolveSignature() {
    const std::span<const sem::Variable*> parameters =
        context_.program.arena.NewArray<const sem::Variable*>(node_.parameters.size());
    for (size_t i = 0; i < parameters.size(); ++i) {
      ResolveVariable(context_, *node_.parameters[i]);
      parameters[i] = &context_.program[*node_.parameters[i]];
    }
    function_.parameters = parameters;

    if (!node_.return_type) return;

    const sem::Type* type = ResolveType(context_, node_.return_type);
    if (type == nullptr || type->is_constructible()) {
      function_.type = type;
    } else {
      context_.Error("not-constructible"_code, node_.return_type,
                     "a function cannot return '$0', which is not constructible", type);
    }
  }

  // `statement` may be null.
  void Resolve(const ast::Stmt* statement) {
    if (statement == nullptr) return;
    switch (statement->kind) {
      case ast::StmtKind::kBlock:
        for (const ast::Stmt* inner : statement->As<ast::Block>().statements) Resolve(inner);
        return;
      case ast::StmtKind::kDeclare:
        return ResolveVariable(context_, *statement->As<ast::DeclareStmt>().variable);
      case ast::StmtKind::kAssign:
        return ResolveAssignment(context_, statement->As<ast::AssignStmt>());
      case ast::StmtKind::kIncrement:
        return ResolveIncrement(context_, statement->As<ast::IncrementStmt>());
      case ast::StmtKind::kCall:
        ResolveTree(context_, statement->As<ast::CallStmt>().call);
        return CheckResultMayBeIgnored(context_, statement->As<ast::CallStmt>().call);
      case ast::StmtKind::kIf:
        return ResolveIf(statement->As<ast::IfStmt>());
      case ast::StmtKind::kSwitch:
        return ResolveSwitch(statement->As<ast::SwitchStmt>());
      case ast::StmtKind::kLoop:
        Resolve(statement->As<ast::LoopStmt>().body);
        return Resolve(statement->As<ast::LoopStmt>().continuing);
      case ast::StmtKind::kFor:
        return ResolveFor(statement->As<ast::ForStmt>());
      case ast::StmtKind::kWhile:
        ResolveBranch(statement->As<ast::WhileStmt>().condition);
        return Resolve(statement->As<ast::WhileStmt>().body);
      case ast::StmtKind::kBreakIf:
        return ResolveBranch(statement->As<ast::BreakIfStmt>().condition);
      case ast::StmtKind::kReturn:
        return ResolveReturn(statement->As<ast::ReturnStmt>());
      case ast::StmtKind::kConstAssert:
        return ResolveConstAssert(context_, statement->As<ast::ConstAssertStmt>().condition);
      case ast::StmtKind::kBreak:
      case ast::StmtKind::kContinue:
      case ast::StmtKind::kDiscard:
      case ast::StmtKind::kError:
        return;
    }
  }

  void ResolveBranch(ast::ExprId condition) {
    ResolveCondition(context_, condition, "a condition");
  }

  void ResolveIf(const ast::IfStmt& statement) {
    for (const ast::IfClause& clause : statement.clauses) {
      ResolveBranch(clause.condition);
      Resolve(clause.body);
    }
    Resolve(statement.otherwise);
  }

  void ResolveSwitch(const ast::SwitchStmt& statement) {
    ResolveSelectors(context_, statement);
    for (const ast::SwitchClause& clause : statement.clauses) Resolve(clause.body);
  }

  void ResolveFor(const ast::ForStmt& statement) {
    Resolve(statement.initializer);
    if (statement.condition) ResolveBranch(statement.condition);
    Resolve(statement.body);
    Resolve(statement.update);
  }

  void ResolveReturn(const ast::ReturnStmt& statement) {
    const sem::Type* wanted = function_.type;
    if (!statement.value) {
      if (wanted == nullptr) return;
      context_.Error("bad-return"_code, statement.span, "'$0' must return a value of type '$1'",
                     function_.name(), wanted);
    } else if (const sem::Type* given = ResolveValue(context_, statement.value); given == nullptr) {
      return;
    } else if (!node_.return_type) {
      context_.Error("bad-return"_code, statement.value,
                     "'$0' has no return type, but returns a value of type '$1'", function_.name(),
                     given);
    } else if (wanted != nullptr && !TryConvert(context_, statement.value, wanted)) {
      ReportWrongType(context_, statement.value, wanted,
                      Format("the result of '$0'", function_.name()));
    }
  }

  Context& context_;
  const ast::Function& node_;
  sem::Function& function_;
};

}  // namespace

void ResolveFunction(Context& context, const ast::Function& node) {
  FunctionResolver(context, node).Run();
}

}  // namespace sheen::resolver
