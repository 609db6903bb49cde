#include "src/api/describe.h"

#include <algorithm>
#include <utility>

#include "src/base/format.h"
#include "src/intrinsics/table.h"
#include "src/link/place.h"
#include "src/resolver/predeclared.h"

namespace sheen::api {
namespace {

// On one line, without comments, and with the names that authors wrote.
std::string CodeAt(const Syntax& syntax, Span span) {
  std::string code;
  uint32_t end = 0;
  for (const Token& token : Tokenize(syntax.tree.sources.Text(span))) {
    if (token.kind == Token::Kind::kComment) continue;
    if (token.offset > end && !code.empty()) code += ' ';
    code += syntax.WrittenNameOf(token.text);
    end = token.offset + static_cast<uint32_t>(token.text.size());
  }
  return code;
}

std::string AttributesText(const Syntax& syntax, ast::Attributes attributes) {
  std::string text;
  for (const ast::Attribute& attribute : attributes) text += CodeAt(syntax, attribute.span) + " ";
  return text;
}

// As it is written, or else as it was inferred. Empty if neither is there.
std::string TypeText(const CompilationPtr& module, ast::ExprId written, const sem::Type* type) {
  if (written) return CodeAt(*module->syntax, module->syntax->tree.expressions[written].span);
  return type != nullptr ? Bridge::Wrap(module, type)->name() : "";
}

std::string NameAndType(const CompilationPtr& module, const sem::Variable& variable) {
  const std::string type = TypeText(module, variable.node().type, variable.type);
  return Format(type.empty() ? "$0" : "$0: $1", module->syntax->WrittenNameOf(variable.name()),
                type);
}

std::string MemberText(const CompilationPtr& module, const sem::Member& member) {
  return Format("$0: $1", member.name, TypeText(module, member.syntax->type, member.type));
}

CallForm FormOfFunction(const CompilationPtr& module, const sem::Decl& function) {
  const auto& node = function.syntax->As<ast::Function>();
  CallForm form{Format("fn $0", module->syntax->WrittenNameOf(function.name()))};
  for (const ast::Variable* parameter : node.parameters) {
    form.parameters.push_back(NameAndType(module, (*module->program)[*parameter]));
  }
  if (node.return_type) form.tail = " -> " + TypeText(module, node.return_type, nullptr);
  return form;
}

// `text` is as src/intrinsics/signature.h describes.
CallForm FormOfOverload(std::string_view name, std::string_view text) {
  const size_t open = text.find('(');
  const size_t close = text.find(')');
  CallForm form{
      Format("fn $0$1", name, text.substr(0, open)), {}, std::string(text.substr(close + 1))};
  int depth = 0;
  for (size_t begin = open + 1, at = begin; at <= close; ++at) {
    depth += (text[at] == '<' ? 1 : 0) - (text[at] == '>' ? 1 : 0);
    if (at == begin || (at < close && (text[at] != ',' || depth > 0))) continue;
    form.parameters.emplace_back(text.substr(begin, at - begin));
    begin = text.find_first_not_of(' ', at + 1);
  }
  return form;
}

// The constructor that takes each member, component or column by itself.
std::vector<CallForm> FormsOfConstructor(const CompilationPtr& module, std::string_view name,
                                         const sem::Type* type) {
  if (type == nullptr || !type->is_constructible() || type->is_array()) return {};
  CallForm form{std::string(name)};
  if (type->is_scalar()) form.parameters = {"e: T"};
  for (uint32_t i = 0; !type->is_scalar() && i < type->count; ++i) {
    const std::string part = type->is_vector() ? std::string(1, "xyzw"[i]) : Format("column$0", i);
    form.parameters.push_back(type->is_struct() ? MemberText(module, type->structure->members[i])
                                                : part + ": " + sem::ToText(type->element));
  }
  return {form};
}

std::string LineOf(const CallForm& form) {
  std::string line = form.head + "(";
  for (const std::string& parameter : form.parameters) {
    line += (&parameter == form.parameters.data() ? "" : ", ") + parameter;
  }
  return line + ")" + form.tail;
}

std::string WithoutCommentMarks(std::string_view comment) {
  const bool is_block = comment.starts_with("/*");
  if (is_block && comment.size() >= 4) comment.remove_suffix(2);
  comment.remove_prefix(2);
  std::string text;
  while (true) {
    const size_t end = comment.find('\n');
    std::string_view line = comment.substr(0, end);
    if (is_block) line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    line.remove_prefix(std::min(line.find_first_not_of(is_block ? "*!" : "/!"), line.size()));
    if (line.starts_with(' ')) line.remove_prefix(1);
    text.append(line.substr(0, line.find_last_not_of(" \t\r") + 1)).push_back('\n');
    if (end == std::string_view::npos) return text;
    comment.remove_prefix(end + 1);
  }
}

// Whether the author has code between two places that are neighbours once linked.
bool HasCodeBetween(const Syntax& syntax, Span first, Span second) {
  const link::Place from = syntax.PlaceOf(first);
  const link::Place to = syntax.PlaceOf(second);
  if (from.source != to.source || from.local.end > to.local.begin) return true;
  const std::string_view gap =
      from.source->text().substr(from.local.end, to.local.begin - from.local.end);
  return gap.find_first_of(",;}") != std::string_view::npos;
}

MemberLayout LayoutOfMember(const CompilationPtr& module, const sem::Type& structure,
                            const sem::Member& member) {
  const bool is_last = &member == &structure.structure->members.back();
  const uint32_t next = is_last ? structure.size : (&member)[1].offset;
  return {std::string(member.name),
          TypeText(module, {}, member.type),
          member.offset,
          member.type->size,
          member.align,
          next - member.offset - member.type->size};
}

void DescribeType(const CompilationPtr& module, const sem::Type* type, Hover& hover) {
  hover.type = Bridge::Wrap(module, type);
  hover.is_type = true;
  if (type == nullptr || !type->is_struct()) return;
  for (const sem::Member& member : type->structure->members) {
    hover.layout.push_back(LayoutOfMember(module, *type, member));
  }
}

void DescribeDeclared(const CompilationPtr& module, const LinkedName& name, Hover& hover) {
  const sem::Decl& declared = *name.decl;
  const Declaration declaration = Bridge::Wrap(module, declared.id());
  hover.code = HeadOf(module, declared);
  hover.documentation = DocumentationOf(*module->syntax, declared.syntax->span);
  if (name.kind == NameKind::kStruct || name.kind == NameKind::kAlias) {
    return DescribeType(module, declared.type, hover);
  }
  hover.type = declaration.type();
  if (name.kind == NameKind::kFunction) return;
  hover.stage = declaration.stage();
  hover.value = declaration.value();
  // A `let` is a run-time value, but is always what its initialiser gave.
  const std::optional<Expression> initializer = declaration.initializer();
  if (name.kind != NameKind::kLet || !initializer) return;
  hover.value = initializer->value();
  if (!name.expression) hover.range = DescribeExpression(*initializer).range;
}

Hover DescribeName(const CompilationPtr& module, const LinkedName& name) {
  const sem::Program& program = *module->program;
  const ast::ExprId call = CallOf(program.tree.expressions, name.expression);
  const Location location = Bridge::Wrap(module->syntax, name.span);
  Hover hover = name.expression
                    ? DescribeExpression(Bridge::Wrap(module, call ? call : name.expression))
                    : Hover{location};
  hover.location = location;
  if (name.decl != nullptr) {
    DescribeDeclared(module, name, hover);
  } else if (name.member != nullptr) {
    const ast::StructMember& node = *name.member->syntax;
    const Span first = node.attributes.empty() ? node.name.span : node.attributes.front().span;
    hover.code =
        AttributesText(*module->syntax, node.attributes) + MemberText(module, *name.member);
    hover.type = Bridge::Wrap(module, name.member->type);
    hover.layout = {LayoutOfMember(module, *name.structure, *name.member)};
    hover.documentation = DocumentationOf(
        *module->syntax, {first.begin, program.tree.expressions[node.type].span.end});
  } else if (name.kind == NameKind::kBuiltinFunction) {
    const std::vector<CallForm> forms = CallFormsOf(module, name);
    const auto chosen = std::ranges::find(forms, true, &CallForm::is_chosen);
    hover.code = LineOf(chosen != forms.end() ? *chosen : forms.front());
  } else if (hover.type) {
    hover.code = hover.type->name();
    hover.is_type = name.kind == NameKind::kBuiltinType && !call;
  }
  if (hover.value) hover.range.reset();
  return hover;
}

}  // namespace

std::string HeadOf(const CompilationPtr& module, const sem::Decl& declaration) {
  const Syntax& syntax = *module->syntax;
  const std::string_view name = syntax.WrittenNameOf(declaration.name());
  if (const auto* function = declaration.syntax->TryAs<ast::Function>()) {
    return AttributesText(syntax, function->attributes) +
           LineOf(FormOfFunction(module, declaration));
  }
  if (declaration.syntax->Is<ast::Struct>()) return Format("struct $0", name);
  if (const auto* alias = declaration.syntax->TryAs<ast::Alias>()) {
    return Format("alias $0 = $1", name, TypeText(module, alias->type, nullptr));
  }
  const auto* variable = declaration.TryAs<sem::Variable>();
  if (variable == nullptr) return std::string(name);
  const ast::Variable& node = variable->node();
  std::string head = CodeAt(syntax, {node.span.begin, node.name.span.begin});
  head += (head.empty() ? "" : " ") + NameAndType(module, *variable);
  if (variable->Is(ast::VariableKind::kOverride) && node.initializer) {
    head += " = " + CodeAt(syntax, syntax.tree.expressions[node.initializer].span);
  }
  return head;
}

std::string DocumentationOf(const Syntax& syntax, Span span) {
  const std::string_view text = syntax.tree.sources.Find(0).text();
  const std::span<const Span> comments(syntax.tree.comments.begin(), syntax.tree.comments.end());
  const auto after = std::ranges::lower_bound(comments, span.begin, {}, &Span::begin);
  auto first = after;
  for (Span below = span; first != comments.begin(); below = *--first) {
    const Span comment = first[-1];
    const std::string_view gap = text.substr(comment.end, below.begin - comment.end);
    if (gap.find_first_not_of(" \t\r\n") != gap.npos || std::ranges::count(gap, '\n') > 1) break;
    const size_t before = text.substr(0, comment.begin).find_last_not_of(" \t");
    if ((before != text.npos && text[before] != '\n') || HasCodeBetween(syntax, comment, below))
      break;
  }
  std::string documentation;
  for (; first != after; ++first)
    documentation += WithoutCommentMarks(syntax.tree.sources.Text(*first));
  if (documentation.empty()) {
    const auto trailing = std::ranges::lower_bound(comments, span.end, {}, &Span::begin);
    if (trailing != comments.end() &&
        text.find_first_not_of(" \t,;", span.end) == trailing->begin) {
      documentation = WithoutCommentMarks(syntax.tree.sources.Text(*trailing));
    }
  }
  documentation.erase(documentation.find_last_not_of('\n') + 1);
  return documentation.erase(0, documentation.find_first_not_of('\n'));
}

std::vector<CallForm> CallFormsOf(const CompilationPtr& module, const LinkedName& callee) {
  const sem::Program& program = *module->program;
  const std::string_view name =
      module->syntax->WrittenNameOf(program.tree.sources.Text(callee.span));
  std::vector<CallForm> forms;
  if (callee.kind == NameKind::kBuiltinFunction) {
    const ast::ExprId call = CallOf(program.tree.expressions, callee.expression);
    for (const sem::OverloadId id :
         intrinsics::kIntrinsics.RowsOf(*intrinsics::FindBuiltin(name))) {
      forms.push_back(FormOfOverload(name, intrinsics::kIntrinsics.signatures[id.index()].text));
      forms.back().is_chosen =
          call && program[call].has_overload() && program[call].overload() == id;
    }
  } else if (callee.kind == NameKind::kBuiltinType) {
    const resolver::Predeclared type = resolver::FindPredeclared(name);
    const sem::Type* given = callee.expression ? program[callee.expression].type : nullptr;
    const bool has_lanes = type.kind == resolver::Predeclared::Kind::kLaneType ||
                           type.kind == resolver::Predeclared::Kind::kLaneGenerator;
    forms =
        FormsOfConstructor(module, name, given == nullptr && has_lanes ? type.lane_type() : given);
  } else if (callee.kind == NameKind::kFunction) {
    forms = {FormOfFunction(module, *callee.decl)};
  } else if (callee.kind == NameKind::kStruct || callee.kind == NameKind::kAlias) {
    forms = FormsOfConstructor(module, name, callee.decl->type);
  }
  if (callee.decl != nullptr && !forms.empty()) {
    forms[0].documentation = DocumentationOf(*module->syntax, callee.decl->syntax->span);
  }
  return forms;
}

ast::ExprId CallOf(const ast::Expressions& expressions, ast::ExprId id) {
  if (!id) return {};
  for (const ast::ExprId parent : ast::ExprRange{id.next(), expressions.next_id()}) {
    if (expressions[parent].first > expressions[id].first) continue;
    const bool is_call = expressions[parent].kind == ast::ExprKind::kCall;
    return is_call && expressions.callee(parent) == id ? parent : ast::ExprId();
  }
  return {};
}

Hover DescribeExpression(const Expression& expression) {
  Hover hover{expression.location(), {}, expression.type(), expression.value(), expression.stage()};
  const bool is_number =
      hover.type && (hover.type->is_scalar() || hover.type->kind() == TypeKind::kVector);
  if (is_number && hover.stage && !hover.value) hover.range = FindRange(expression);
  return hover;
}

std::optional<Hover> DescribeAt(const CompilationPtr& module, const LinkedNames& names,
                                uint32_t offset) {
  if (const LinkedName* name = names.At(offset)) {
    Hover hover = DescribeName(module, *name);
    return hover.code.empty() ? std::nullopt : std::optional(std::move(hover));
  }
  const ast::Expressions& expressions = module->syntax->tree.expressions;
  // Operands come before their operators, so the first match is the innermost.
  for (const ast::ExprId id : ast::ExprRange{ast::ExprId(0), expressions.next_id()}) {
    if (!expressions[id].span.contains(offset)) continue;
    Hover hover = DescribeExpression(Bridge::Wrap(module, id));
    if (!hover.type) break;
    hover.code = hover.type->name();
    return hover;
  }
  return std::nullopt;
}

}  // namespace sheen::api
