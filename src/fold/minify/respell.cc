#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "src/fold/minify/minify.h"
#include "src/fold/minify/shortest_text.h"
#include "src/fold/state/map_statements.h"
#include "src/intrinsics/match.h"

namespace sheen::fold {
namespace {

using ast::ExprId;
using ast::ExprKind;

// A constant may lose its suffix only where its surroundings convert it back to the same type.
class Respeller {
 public:
  explicit Respeller(Draft& draft)
      : draft_(draft),
        program_(draft.program),
        syntax_(program_.tree.expressions),
        types_(draft.arena, &program_.types) {}

  void Run() {
    for (const ExprId id : ast::ExprRange{ExprId(0), syntax_.next_id()}) {
      if (syntax_[id].kind == ExprKind::kTemplatedName) RespellTemplate(id);
    }
    MapStatements(draft_,
                  [this](const ast::Stmt& statement) { return RespellStatement(statement); });
    for (const ast::Decl*& global : draft_.globals) {
      if (const auto* variable = global->TryAs<ast::Variable>()) {
        global = &RespellVariable(*variable);
      } else if (const auto* structure = global->TryAs<ast::Struct>()) {
        for (const ast::StructMember& member : structure->members)
          RespellArguments(member.attributes);
      } else if (const auto* function = global->TryAs<ast::Function>()) {
        global = &RespellSignature(*function);
      }
    }
    while (!pending_.empty()) {
      const ExprId id = pending_.back();
      pending_.pop_back();
      RespellOperands(syntax_.WithoutParentheses(id));
    }
  }

 private:
  bool IsConstant(ExprId id) const { return program_[id].stage == sem::Stage::kConst; }
  sem::Constant OriginalValue(ExprId id) const { return program_[id].original_value(); }

  // Nothing if the expression is better left as it is.
  std::optional<ShortText> TextOf(ExprId id, sem::Constant value, Latitude latitude) const {
    const ExprId bare = syntax_.WithoutParentheses(id);
    if (!value || syntax_[bare].kind == ExprKind::kName) return std::nullopt;
    std::optional<ShortText> text = ShortestText(program_, value, latitude);
    // A suffix may be added, as the type that it replaces is longer.
    const bool is_short = text && text->text.size() <= syntax_[bare].span.length() + 1;
    return is_short ? text : std::nullopt;
  }
  // Without latitude, the text has the type that the expression had before any conversion.
  std::optional<ShortText> TextOf(ExprId id, Latitude latitude) const {
    std::optional<ShortText> text =
        latitude != Latitude::kNone ? TextOf(id, program_[id].value(), latitude) : std::nullopt;
    return text ? text : TextOf(id, OriginalValue(id), Latitude::kNone);
  }

  void Apply(ExprId id, const std::optional<ShortText>& text) {
    text ? draft_.patch.Replace(id, draft_.Text(text->text)) : pending_.push_back(id);
  }
  void Respell(ExprId id, Latitude latitude) {
    if (id) Apply(id, TextOf(id, latitude));
  }

  void RespellTemplate(ExprId id) {
    const bool is_type = program_[id].category == sem::Category::kType;
    if (const auto name = is_type ? ShortTypeName(program_, program_[id].type) : std::nullopt) {
      return draft_.patch.Replace(id, draft_.Text(*name));
    }
    for (const ExprId argument : syntax_.template_arguments(id)) {
      if (program_[argument].is_value()) Respell(argument, Latitude::kAbstract);
    }
  }

  // Takes the most latitude with which the same overload gets the same types.
  void RespellCall(sem::OverloadId overload_id, const sem::Type* template_argument,
                   std::span<const ExprId> operands) {
    const intrinsics::Overload& overload = intrinsics::GetOverload(overload_id);
    for (const Latitude latitude : {Latitude::kAny, Latitude::kAbstract, Latitude::kNone}) {
      std::array<std::optional<ShortText>, intrinsics::kMaxParameters> texts;
      std::array<const sem::Type*, intrinsics::kMaxParameters> types{};
      for (size_t i = 0; i < operands.size(); ++i) {
        texts[i] = TextOf(operands[i], latitude);
        const sem::Constant original = OriginalValue(operands[i]);
        types[i] = texts[i]   ? texts[i]->type
                   : original ? original.type()
                              : program_[operands[i]].type;
      }
      const intrinsics::CallTypes call{{types.data(), operands.size()}, template_argument};
      intrinsics::Match match{};
      bool is_same =
          latitude != Latitude::kNone &&
          std::ranges::any_of(texts, [](const auto& text) { return text.has_value(); }) &&
          (overload.is_operator() ? MatchOperator(overload.op, call, match)
                                  : MatchBuiltin(overload.builtin, call, types_, match)) &&
          match.overload == overload_id;
      for (size_t i = 0; i < operands.size() && is_same; ++i) {
        is_same = !IsConstant(operands[i]) || match.parameters[i] == program_[operands[i]].type;
      }
      if (!is_same && latitude != Latitude::kNone) continue;
      for (size_t i = 0; i < operands.size(); ++i) Apply(operands[i], texts[i]);
      return;
    }
  }

  void RespellConstructor(ExprId id) {
    const sem::Type* type = program_[id].type;
    const ExprId callee = syntax_.callee(id);
    // An argument that is not a constant tells the type as well as the callee does.
    const bool tells_type = !IsConstant(id) && !IsConversion(program_, id) && !type->is_struct();
    if (tells_type && program_.FindGlobal(GeneratorName(type)) == nullptr &&
        syntax_[callee].span.length() > GeneratorName(type).size()) {
      draft_.patch.Replace(callee, draft_.Text(GeneratorName(type)));
    }
    const bool is_typed = tells_type || (program_[callee].category == sem::Category::kType &&
                                         !IsConversion(program_, id));
    for (const ExprId argument : syntax_.arguments(id))
      Respell(argument, is_typed ? Latitude::kAny : Latitude::kNone);
  }

  void RespellIndex(ExprId id) {
    const ExprId base = syntax_.left(id);
    const sem::Constant index = program_[ast::Expressions::right(id)].value();
    Respell(base, Latitude::kNone);
    // A swizzle of a swizzle in memory needs an extension to be assigned to.
    const ExprId bare = syntax_.WithoutParentheses(base);
    const bool is_swizzle =
        syntax_[bare].kind == ExprKind::kMember &&
        sem::WithoutPointer(program_[ast::Expressions::operand(bare)].type)->is_vector();
    if (!index || !program_[base].type->is_vector() || is_swizzle)
      return Respell(ast::Expressions::right(id), Latitude::kAbstract);
    const std::string_view letter = std::string_view("xyzw").substr(index.scalar().as_int(), 1);
    draft_.patch.Replace(
        id,
        draft_.Term({.kind = writer::Term::Kind::kMember, .text = letter, .operands = {&base, 1}}));
  }

  void RespellOperands(ExprId id) {
    const ExprKind kind = syntax_[id].kind;
    const ast::Operands operands(syntax_, id);
    if (kind == ExprKind::kIndex) return RespellIndex(id);
    if (IsConstructor(program_, id)) return RespellConstructor(id);
    if (program_[id].has_overload() && !IsConstant(id)) {
      const sem::Type* template_argument =
          kind == ExprKind::kCall ? program_[syntax_.callee(id)].type : nullptr;
      return RespellCall(program_[id].overload(), template_argument, operands.ids());
    }
    const bool is_user_call = kind == ExprKind::kCall && program_.CalledFunction(id) != nullptr;
    for (const ExprId operand : operands.ids())
      Respell(operand, is_user_call ? Latitude::kAny : Latitude::kNone);
  }

  const ast::Variable& RespellVariable(const ast::Variable& original) {
    const sem::Variable& variable = program_[original];
    ast::Variable& shorter = draft_.Copy(original);
    RespellArguments(original.attributes);
    if (variable.access == sem::DefaultAccess(variable.space)) shorter.access = {};
    if (!original.at_module_scope) shorter.address_space = {};
    const ExprId initializer = original.initializer;
    if (!initializer) return shorter;

    // An abstract value becomes an i32 or an f32, but for that of a `const`.
    const sem::ScalarKind scalar = variable.type->scalar;
    const bool is_default = !variable.Is(ast::VariableKind::kConst) &&
                            (scalar == sem::ScalarKind::kI32 || scalar == sem::ScalarKind::kF32);
    const std::optional<ShortText> text =
        TextOf(initializer, program_[initializer].value(),
               is_default ? Latitude::kAbstract : Latitude::kNone);
    const bool tells_type = text || !program_[initializer].was_converted();
    if (tells_type) shorter.type = {};
    text ? Apply(initializer, text)
         : Respell(initializer, shorter.type ? Latitude::kAny : Latitude::kNone);
    return shorter;
  }

  void RespellArguments(ast::Attributes attributes) {
    for (const ast::Attribute& attribute : attributes) {
      for (const ExprId argument : attribute.arguments) Respell(argument, Latitude::kAbstract);
    }
  }

  const ast::Function& RespellSignature(const ast::Function& original) {
    RespellArguments(original.attributes);
    RespellArguments(original.return_attributes);
    for (const ast::Variable* parameter : original.parameters)
      RespellArguments(parameter->attributes);
    std::vector<ast::Attribute> attributes;
    for (ast::Attribute attribute : original.attributes) {
      std::span<const ExprId>& sizes = attribute.arguments;
      while (attribute.kind == ast::AttributeKind::kWorkgroupSize && sizes.size() > 1 &&
             program_[sizes.back()].has_value() &&
             program_[sizes.back()].value().scalar().as_int() == 1) {
        sizes = sizes.first(sizes.size() - 1);
      }
      if (attribute.kind != ast::AttributeKind::kMustUse) attributes.push_back(attribute);
    }
    ast::Function& shorter = draft_.Copy(original);
    shorter.attributes = attributes.empty()
                             ? ast::Attributes()
                             : ast::Attributes(draft_.arena.New<ast::Attributes::Items>(
                                   draft_.arena.Copy<ast::Attribute>(attributes)));
    return shorter;
  }

  const ast::Stmt* RespellStatement(const ast::Stmt& statement) {
    if (const auto* declare = statement.TryAs<ast::DeclareStmt>()) {
      ast::DeclareStmt& shorter = draft_.Copy(*declare);
      shorter.variable = &RespellVariable(*declare->variable);
      return &shorter;
    }
    const auto* assign = statement.TryAs<ast::AssignStmt>();
    const auto* choice = statement.TryAs<ast::SwitchStmt>();
    if (assign != nullptr && assign->op) {
      RespellCall(program_.OverloadOf(statement), nullptr,
                  std::array{assign->target, assign->value});
    } else if (choice != nullptr && !IsConstant(choice->selector)) {
      ForEachRoot(statement, [&](ExprId root) { Respell(root, Latitude::kAbstract); });
    } else {
      const bool is_converted =
          statement.Is<ast::ReturnStmt>() || (assign != nullptr && assign->target);
      ForEachRoot(statement, [&](ExprId root) {
        Respell(root, is_converted ? Latitude::kAny : Latitude::kNone);
      });
    }
    return &statement;
  }

  Draft& draft_;
  const sem::Program& program_;
  const ast::Expressions& syntax_;
  sem::TypeTable types_;
  std::vector<ExprId> pending_;  // Those whose operands are still to be respelled.
};

}  // namespace

bool Respell(Draft& draft) {
  Respeller(draft).Run();
  return true;
}

}  // namespace sheen::fold
