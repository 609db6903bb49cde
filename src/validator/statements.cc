// Control flow (#control-flow, #behaviors-rules).
#include "src/validator/statements.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <string_view>
#include <utility>

#include "src/ast/walk.h"
#include "src/validator/attributes.h"
#include "src/validator/variables.h"

namespace sheen::validator {
namespace {

using ast::StmtKind;

class BodyChecker {
 public:
  BodyChecker(const Context& context, Behaviors& behaviors, DiagnosticFilters& filters,
              const sem::Function& function)
      : context_(context), behaviors_(behaviors), filters_(filters), function_(function) {}

  BodyFacts Run() {
    const ast::Function& node = function_.node();
    filters_.Add(node.attributes, node.span);
    CheckBlock(*node.body);
    if (function_.type != nullptr && !facts_.has_wrong_control_flow &&
        behaviors_.ReachesNext(*node.body)) {
      const Span closing_brace{node.body->span.end - 1, node.body->span.end};
      context_
          .Error("missing-return"_code, closing_brace,
                 "'$0' can reach its end without returning a value", function_.name())
          .AddNote(context_.SpanOf(node.return_type), "its return type is declared here");
    }
    return facts_;
  }

 private:
  // What a `break` or a `continue` would leave.
  enum class Target : uint8_t { kNone, kAllowed, kContinuing };

  // Where the statement at hand stands.
  struct Surroundings {
    Target of_break = Target::kNone;
    Target of_continue = Target::kNone;
    bool is_in_continuing = false;  // At any depth.
  };

  void CheckBlock(const ast::Block& block) {
    CheckFilters(block.attributes, block.span);
    for (const ast::Stmt* statement : block.statements) Check(*statement);
  }

  void Check(const ast::Stmt& statement) {
    switch (statement.kind) {
      case StmtKind::kBlock:
        return CheckBlock(statement.As<ast::Block>());
      case StmtKind::kDeclare:
        return CheckLocalVariable(context_, *statement.As<ast::DeclareStmt>().variable);
      case StmtKind::kIf:
        return CheckIf(statement.As<ast::IfStmt>());
      case StmtKind::kSwitch:
        return CheckSwitch(statement.As<ast::SwitchStmt>());
      case StmtKind::kLoop:
      case StmtKind::kFor:
      case StmtKind::kWhile:
        return CheckLoop(statement);
      case StmtKind::kBreak:
        return CheckBreak(statement);
      case StmtKind::kContinue:
        return CheckContinue(statement);
      case StmtKind::kReturn:
        if (here_.is_in_continuing)
          Report(statement, "a 'continuing' block cannot hold a 'return'");
        return;
      case StmtKind::kDiscard:
        facts_.has_discard = true;
        return;
      default:
        return;
    }
  }

  void CheckFilters(ast::Attributes attributes, Span range) {
    if (attributes.empty()) return;
    CheckAttributes(context_, attributes, Site::kStatement);
    filters_.Add(attributes, {attributes.front().span.begin, range.end});
  }

  void CheckIf(const ast::IfStmt& statement) {
    CheckFilters(statement.attributes, statement.span);
    for (const ast::IfClause& clause : statement.clauses) CheckBlock(*clause.body);
    if (statement.otherwise != nullptr) CheckBlock(*statement.otherwise);
  }

  void CheckSwitch(const ast::SwitchStmt& statement) {
    CheckFilters(statement.attributes, statement.span);
    CheckFilters(statement.body_attributes, statement.span);
    const Target outer = std::exchange(here_.of_break, Target::kAllowed);
    for (const ast::SwitchClause& clause : statement.clauses) CheckBlock(*clause.body);
    here_.of_break = outer;
  }

  void CheckLoop(const ast::Stmt& loop) {
    const ast::LoopParts parts = ast::LoopParts::Of(loop);
    CheckFilters(parts.attributes, loop.span);
    if (parts.initializer != nullptr) Check(*parts.initializer);
    const Surroundings outer = here_;
    const ast::Stmt* outer_continue = std::exchange(first_continue_, nullptr);
    const uint32_t errors_before = control_flow_errors_;

    here_.of_break = here_.of_continue = Target::kAllowed;
    CheckBlock(*parts.body);
    if (const ast::Block* continuing = parts.continuing()) {
      if (first_continue_ != nullptr) CheckBypassedDeclarations(*parts.body, *continuing);
      here_ = {Target::kContinuing, Target::kContinuing, true};
      CheckBlock(*continuing);
    }
    here_ = outer;
    first_continue_ = outer_continue;

    if (control_flow_errors_ == errors_before && behaviors_.Of(loop).empty()) {
      Report(loop, "this loop never ends: no 'break' or 'return' in it can be reached");
    }
  }

  void CheckBreak(const ast::Stmt& statement) {
    if (here_.of_break == Target::kNone) {
      Report(statement, "'break' must be inside a loop or a 'switch'");
    } else if (here_.of_break == Target::kContinuing) {
      Report(statement, "'break' cannot leave a 'continuing' block; end the block with 'break if'");
    }
  }

  void CheckContinue(const ast::Stmt& statement) {
    if (here_.of_continue == Target::kNone) {
      Report(statement, "'continue' must be inside a loop");
    } else if (here_.of_continue == Target::kContinuing) {
      Report(statement, "'continue' cannot restart the 'continuing' block that holds it");
    } else if (first_continue_ == nullptr) {
      first_continue_ = &statement;
    }
  }

  // Whatever a later `continue` bypasses, the first does too.
  void CheckBypassedDeclarations(const ast::Block& body, const ast::Block& continuing) {
    const Span bypassed{first_continue_->span.end, continuing.span.begin};
    const auto is_bypassed = [&](const ast::Stmt* statement) {
      return statement->Is<ast::DeclareStmt>() && bypassed.contains(statement->span.begin);
    };
    if (std::ranges::none_of(body.statements, is_bypassed)) return;
    std::set<Symbol> bypassed_names;
    for (const ast::Stmt* statement : body.statements | std::views::filter(is_bypassed)) {
      bypassed_names.insert(statement->As<ast::DeclareStmt>().variable->name.symbol);
    }

    for (ast::ExprId id : ExpressionsIn(continuing.span)) {
      const sem::Expr& expr = context_.program[id];
      if (context_.expressions[id].kind != ast::ExprKind::kName || expr.is_error()) continue;
      const sem::Decl* decl = context_.program.DeclOf(expr);
      if (decl == nullptr) continue;
      if (!bypassed.contains(decl->syntax->span.begin)) {
        if (bypassed_names.erase(decl->syntax->name.symbol) == 0) continue;
        context_.Warn("chrome-refuses"_code, context_.SpanOf(id),
                      "Chrome refuses this: it takes '$0' for the one that a 'continue' skips",
                      decl->name());
        continue;
      }
      context_
          .Error("bad-control-flow"_code, first_continue_->span,
                 "'continue' skips the declaration of '$0', which the 'continuing' block uses",
                 decl->name())
          .AddNote(decl->syntax->name.span, "'$0' is declared here", decl->name())
          .AddNote(context_.SpanOf(id), "and used here");
      facts_.has_wrong_control_flow = true;
      return;
    }
  }

  // Post-order is also the order in which expressions end.
  ast::ExprRange ExpressionsIn(Span span) const {
    const ast::ExprRange all = function_.node().expressions;
    const auto first_ending_after = [&](uint32_t offset) {
      const auto indices = std::views::iota(all.first.index(), all.limit.index());
      const auto found = std::ranges::partition_point(indices, [&](uint32_t index) {
        return context_.SpanOf(ast::ExprId(index)).end <= offset;
      });
      return ast::ExprId(all.first.index() + static_cast<uint32_t>(found - indices.begin()));
    };
    return {first_ending_after(span.begin), first_ending_after(span.end)};
  }

  void Report(const ast::Stmt& statement, std::string_view message) {
    context_.Error("bad-control-flow"_code, statement.span, "$0", message);
    facts_.has_wrong_control_flow = true;
    ++control_flow_errors_;
  }

  const Context& context_;
  Behaviors& behaviors_;
  DiagnosticFilters& filters_;
  const sem::Function& function_;
  Surroundings here_;
  const ast::Stmt* first_continue_ = nullptr;  // Of the innermost loop.
  uint32_t control_flow_errors_ = 0;
  BodyFacts facts_;
};

}  // namespace

BodyFacts CheckBody(const Context& context, Behaviors& behaviors, DiagnosticFilters& filters,
                    const sem::Function& function) {
  return BodyChecker(context, behaviors, filters, function).Run();
}

}  // namespace sheen::validator
