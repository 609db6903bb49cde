#include "src/fold/specialize.h"

#include <optional>
#include <vector>

#include "src/analysis/state/syntax.h"
#include "src/fold/reachable.h"
#include "src/fold/state/literals.h"
#include "src/fold/state/scope.h"
#include "src/sem/constant_text.h"

namespace sheen::fold {
namespace {

// Once its operands are constants, `array(1, 2)[o]` or `1 << o` would be abstract, and could have
// another type or value. So each such operation is replaced by the value that it has now.
class OverrideValues {
 public:
  explicit OverrideValues(Draft& draft)
      : draft_(draft),
        syntax_(draft.program.tree.expressions),
        scope_(draft.program),
        literals_(draft, scope_) {}

  const ast::Decl* AsConstant(const sem::Variable& override) {
    ast::Variable& constant = draft_.Copy(override.node());
    constant.variable_kind = ast::VariableKind::kConst;
    constant.attributes = {};
    constant.initializer = literals_.WriteScalar(override.value());
    return &constant;
  }

  // Every local is taken to be in scope everywhere in its function.
  void ReplaceAll() {
    const ast::Tree& tree = draft_.program.tree;
    ast::ExprId done(0);
    for (const ast::Decl* global : tree.globals) {
      const auto* function = global->TryAs<ast::Function>();
      if (function == nullptr) continue;
      ReplaceWithin({done, function->expressions.first}, {});
      const size_t opened = scope_.Open();
      for (ast::DeclId id = global->id.next(); id.index() < tree.declarations.size();
           id = id.next()) {
        const auto* local = draft_.program[id].TryAs<sem::Variable>();
        if (local == nullptr || local->at_module_scope()) break;
        scope_.Declare(*local);
      }
      ReplaceWithin(function->expressions, function->body->span);
      scope_.Close(opened);
      done = function->expressions.limit;
    }
    ReplaceWithin({done, syntax_.next_id()}, {});
  }

 private:
  // A name reads well in a type or an attribute, and so is replaced only within `body`.
  void ReplaceWithin(ast::ExprRange range, Span body) {
    for (ast::ExprId id = range.limit; id != range.first;) {
      id = id.previous();
      const sem::Expr& expr = draft_.program[id];
      const ast::Expr& node = syntax_[id];
      if (expr.stage != sem::Stage::kOverride || !expr.has_value()) continue;
      const bool stays = NamedVariable(draft_.program, id) != nullptr &&
                         (node.template_depth > 0 || !body.contains(node.span.begin));
      if (stays || literals_.Replace(id, expr.value())) id = node.first;
    }
  }

  Draft& draft_;
  const ast::Expressions& syntax_;
  Scope scope_;
  Literals literals_;
};

// Whether it is an override that the host may still set.
bool IsOpenOverride(const sem::Decl& decl) {
  const auto* variable = decl.TryAs<sem::Variable>();
  return variable != nullptr && variable->Is(ast::VariableKind::kOverride) && !variable->has_value;
}

std::vector<const sem::Decl*> FindAll(const sem::Program& program,
                                      std::span<const std::string_view> names) {
  std::vector<const sem::Decl*> found;
  for (const std::string_view name : names) found.push_back(program.FindGlobal(name));
  return found;
}

}  // namespace

bool KeepTypesOfDefines(Draft& draft, diag::List& diagnostics) {
  bool has_any = false;
  std::optional<Scope> scope;
  for (const ast::Decl*& global : draft.globals) {
    const auto* variable = global->TryAs<ast::Variable>();
    if (variable == nullptr || !variable->replaced_initializer) continue;
    const sem::Expr& given = draft.program[variable->initializer];
    if (!given.was_converted()) continue;
    if (!scope) scope.emplace(draft.program);
    const ast::ExprId value = Literals(draft, *scope).WriteWhole(given.value());
    if (!value) {
      diagnostics.Error("bad-define"_code, variable->name.span,
                        "cannot write the define of '$0' as a '$1': it is too large, or the module "
                        "shadows that type's name",
                        draft.program[*variable].name(), given.type);
      continue;
    }
    ast::Variable& typed = draft.Copy(*variable);
    typed.initializer = value;
    global = &typed;
    has_any = true;
  }
  return has_any;
}

bool FixOverrides(Draft& draft, diag::List& diagnostics) {
  if (!draft.program.has_created_pipeline) return false;
  OverrideValues values(draft);
  bool has_any = false;
  for (const ast::Decl*& global : draft.globals) {
    const auto* variable = draft.program[global->id].TryAs<sem::Variable>();
    if (variable == nullptr || !variable->Is(ast::VariableKind::kOverride) ||
        !variable->has_value) {
      continue;
    }
    if (sem::HoldsNegativeZero(variable->value())) {
      diagnostics.Error(
          "bad-override-value"_code, global->name.span,
          "cannot fold -0 into '$0', as Chrome may drop a constant's sign; give it 0, "
          "or let the host pass it",
          variable->name());
    }
    global = values.AsConstant(*variable);
    has_any = true;
  }
  if (has_any) values.ReplaceAll();
  return has_any;
}

bool KeepReachable(Draft& draft, std::span<const std::string_view> entry_points) {
  if (entry_points.empty()) return false;
  std::vector<const sem::Decl*> roots = FindAll(draft.program, entry_points);
  for (const sem::Decl* global : draft.program.globals) {
    if (IsOpenOverride(*global)) roots.push_back(global);
  }
  const std::vector<bool> is_reachable = FindReachable(draft.program, roots);
  return std::erase_if(draft.globals,
                       [&](const ast::Decl* decl) { return !is_reachable[decl->id.index()]; }) > 0;
}

bool DropUnusedDefaults(Draft& draft, std::span<const size_t> overrides,
                        std::span<const std::string_view> entry_points) {
  if (entry_points.empty()) return false;
  const std::vector<bool> is_used =
      FindReachable(draft.program, FindAll(draft.program, entry_points));
  bool has_any = false;
  for (const size_t position : overrides) {
    const sem::Decl& decl = draft.program[draft.globals[position]->id];
    if (!IsOpenOverride(decl) || is_used[decl.id().index()]) continue;
    ast::Variable& bare = draft.Copy(decl.syntax->As<ast::Variable>());
    bare.initializer = {};
    if (!bare.type) bare.type = draft.Text(ToText(decl.type->scalar));
    draft.globals[position] = &bare;
    has_any = true;
  }
  return has_any;
}

}  // namespace sheen::fold
