#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "src/fold/minify/effects.h"
#include "src/fold/minify/minify.h"
#include "src/fold/state/map_statements.h"

namespace sheen::fold {
namespace {

using ast::ExprId;

// Walks the statements in order and counts those that write memory. A value that reads memory can
// move to its use only if the count is still the same there.
class LetInliner {
 public:
  explicit LetInliner(Draft& draft)
      : draft_(draft),
        program_(draft.program),
        syntax_(program_.tree.expressions),
        usage_(program_),
        effects_(program_, usage_),
        candidates_(program_.declarations.size()),
        heights_(syntax_.size()) {}

  bool Run() {
    for (const sem::Function* function : program_.functions) Walk(*function->node().body);
    return MapStatements(draft_, [&](const ast::Stmt& statement) {
      const auto* declare = statement.TryAs<ast::DeclareStmt>();
      return declare != nullptr && candidates_[declare->variable->id.index()].is_inlined
                 ? nullptr
                 : &statement;
    });
  }

 private:
  struct Candidate {
    ExprId initializer = {};
    Effect effect = Effect::kFixed;
    uint32_t writes = 0;
    const ast::Stmt* loop = nullptr;
    bool is_inlined = false;
  };

  void Walk(const ast::Stmt& statement) {
    if (const auto* declare = statement.TryAs<ast::DeclareStmt>())
      return Declare(*declare->variable);
    const ast::Stmt* outer = loop_;
    if (ast::IsLoop(statement.kind)) {
      const ast::LoopParts parts = ast::LoopParts::Of(statement);
      if (parts.initializer != nullptr) Walk(*parts.initializer);
      loop_ = &statement;
      if (parts.condition) Visit(parts.condition);
      Walk(*parts.body);
      if (parts.step != nullptr) Walk(*parts.step);
      loop_ = outer;
      return;
    }
    ForEachPart(
        statement, [&](ExprId root) { Visit(root); }, [&](const ast::Stmt& child) { Walk(child); });
    if (TargetOf(statement) || statement.kind == ast::StmtKind::kDiscard) ++writes_;
  }

  void Declare(const ast::Variable& node) {
    if (!node.initializer) return;
    const sem::Variable& variable = program_[node];
    const Effect effect = Visit(node.initializer);
    // A constant in place of a name could turn a run-time result into an error.
    const bool is_movable = program_[node.initializer].stage == sem::Stage::kRuntime &&
                            !variable.type->is_handle() && usage_.IsNeverWritten(variable) &&
                            usage_.MentionsOf(variable) == 1 &&
                            heights_[node.initializer.index()] <= kMostInlinedHeight;
    if (is_movable) candidates_[node.id.index()] = {node.initializer, effect, writes_, loop_};
  }

  // Inlines what it can, and gives the effect of the whole.
  Effect Visit(ExprId root) {
    // A call that is the whole expression has its effect after every operand is read.
    const ExprId bare = syntax_.WithoutParentheses(root);
    Effect whole = Effect::kNone;
    for (const ExprId id : syntax_.Subtree(bare)) {
      if (id != bare) whole = std::max(whole, effects_.OfNode(id));
    }
    if (whole == Effect::kFixed) ++writes_;
    for (const ExprId id : syntax_.Subtree(root)) {
      uint32_t& height = heights_[id.index()];
      const ast::Operands operands(syntax_, id);
      for (const ExprId operand : operands.ids())
        height = std::max(height, heights_[operand.index()]);
      if (syntax_[id].kind != ast::ExprKind::kParenthesized) ++height;
      if (syntax_[id].kind != ast::ExprKind::kName || !program_[id].names_declaration()) continue;
      Candidate& value = candidates_[program_[id].decl().index()];
      // In a loop it would be computed again and again.
      value.is_inlined =
          value.loop == loop_ && (value.effect == Effect::kNone ||
                                  (value.effect == Effect::kReads && value.writes == writes_));
      if (!value.is_inlined) continue;
      draft_.patch.Replace(id, value.initializer);
      height = heights_[value.initializer.index()];
      whole = std::max(whole, value.effect);
    }
    if (effects_.OfNode(bare) == Effect::kFixed) ++writes_;
    return std::max(whole, effects_.OfNode(bare));
  }

  Draft& draft_;
  const sem::Program& program_;
  const ast::Expressions& syntax_;
  const Usage usage_;
  const Effects effects_;
  std::vector<Candidate> candidates_;  // By DeclId.
  std::vector<uint32_t> heights_;      // By ExprId, with what has been inlined.
  uint32_t writes_ = 0;
  const ast::Stmt* loop_ = nullptr;  // The innermost.
};

}  // namespace

bool InlineLets(Draft& draft) { return LetInliner(draft).Run(); }

}  // namespace sheen::fold
