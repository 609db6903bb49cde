#include <algorithm>
#include <string_view>
#include <vector>

#include "src/fold/minify/minify.h"
#include "src/fold/minify/shortest_text.h"
#include "src/fold/state/literals.h"
#include "src/fold/state/map_statements.h"
#include "src/fold/state/usage.h"

namespace sheen::fold {
namespace {

// Whether a text of `bytes` in place of each mention is no longer than a declaration of it.
bool IsShorterInline(size_t bytes, size_t mentions) {
  return mentions * bytes <= mentions + bytes + std::string_view("const a=;").size();
}

// What to write in place of a declaration's name. Nothing if it is better kept.
ast::ExprId InlineFormOf(const sem::Decl& decl, uint32_t mentions, const sem::Program& program,
                         Literals& literals) {
  if (const auto* alias = decl.syntax->TryAs<ast::Alias>()) {
    // Each array whose count is written with an override is a type of its own.
    const sem::Type* type = decl.type;
    if (sem::WithoutPointer(type)->override_count != nullptr) return {};
    const size_t bytes =
        type->is_struct() ? 1 : ShortTypeName(program, type).value_or(ToText(type)).size();
    return mentions == 1 ||
                   ((type->has_lanes() || type->is_struct()) && IsShorterInline(bytes, mentions))
               ? alias->type
               : ast::ExprId();
  }
  const auto* variable = decl.TryAs<sem::Variable>();
  if (variable == nullptr || !variable->Is(ast::VariableKind::kConst)) return {};
  const sem::Expr& initializer = program[variable->node().initializer];
  const std::optional<ShortText> text = ShortestText(program, variable->value(), Latitude::kAny);
  if (text && IsShorterInline(text->text.size(), mentions))
    return literals.Write(variable->value());
  return mentions == 1 && !initializer.was_converted() ? variable->node().initializer
                                                       : ast::ExprId();
}

}  // namespace

bool FoldCounts(Draft& draft) {
  const ast::Tree& tree = draft.program.tree;
  const Scope scope(draft.program);
  Literals literals(draft, scope);
  const auto fold = [&](std::span<const ast::ExprId> arguments) {
    for (const ast::ExprId argument : arguments) {
      if (draft.program[argument].has_value()) literals.Fold(argument);
    }
  };
  const auto fold_attributes = [&](ast::Attributes attributes) {
    for (const ast::Attribute& attribute : attributes) fold(attribute.arguments);
  };
  const ast::ExprRange all{ast::ExprId(0), tree.expressions.next_id()};
  for (const ast::ExprId id : all) fold(tree.expressions.template_arguments(id));
  for (const ast::Decl* decl : tree.declarations) {
    if (const auto* variable = decl->TryAs<ast::Variable>()) {
      fold_attributes(variable->attributes);
    } else if (const auto* structure = decl->TryAs<ast::Struct>()) {
      for (const ast::StructMember& member : structure->members) fold_attributes(member.attributes);
    } else if (const auto* function = decl->TryAs<ast::Function>()) {
      fold_attributes(function->attributes);
      fold_attributes(function->return_attributes);
    }
  }
  return draft.patch.CountReplaced(all) > 0;
}

bool InlineConstants(Draft& draft) {
  const sem::Program& program = draft.program;
  const ast::Expressions& syntax = program.tree.expressions;
  const Usage usage(program);
  const Scope scope(program);
  Literals literals(draft, scope);
  std::vector<ast::ExprId> inlined(program.declarations.size());
  for (const sem::Decl* decl : program.declarations) {
    // In a module with no entry point, what nothing names is there for others.
    if (usage.MentionsOf(*decl) == 0) continue;
    ast::ExprId form = InlineFormOf(*decl, usage.MentionsOf(*decl), program, literals);
    if (form && draft.patch.term(form) == nullptr) {
      // A text that names another such could make a chain of any depth.
      for (const ast::ExprId id : syntax.Subtree(form)) {
        if (syntax[id].kind == ast::ExprKind::kName && program[id].names_declaration() &&
            !program.DeclOf(id)->syntax->Is<ast::Struct>()) {
          form = {};
        }
      }
    }
    inlined[decl->id().index()] = form;
  }
  if (std::ranges::none_of(inlined, [](ast::ExprId form) { return static_cast<bool>(form); }))
    return false;
  for (const ast::ExprId id : ast::ExprRange{ast::ExprId(0), syntax.next_id()}) {
    if (syntax[id].kind != ast::ExprKind::kName || !program[id].names_declaration()) continue;
    if (const ast::ExprId form = inlined[program[id].decl().index()]) draft.patch.Replace(id, form);
  }
  std::erase_if(draft.globals, [&](const ast::Decl* global) {
    return static_cast<bool>(inlined[global->id.index()]);
  });
  MapStatements(draft, [&](const ast::Stmt& statement) {
    const auto* declare = statement.TryAs<ast::DeclareStmt>();
    return declare != nullptr && inlined[declare->variable->id.index()] ? nullptr : &statement;
  });
  return true;
}

}  // namespace sheen::fold
