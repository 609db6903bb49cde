#include "src/api/linked_names.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "src/ast/walk.h"
#include "src/base/float_environment.h"
#include "src/parser/parse.h"
#include "src/resolver/predeclared.h"
#include "src/resolver/resolve.h"

namespace sheen::api {
namespace {

Span SpanOfToken(const Token& token) {
  return {token.offset, token.offset + static_cast<uint32_t>(token.text.size())};
}

LinkedName MemberName(Span span, std::string_view name, const sem::Type* base) {
  LinkedName named{span};
  const sem::Type* type = base != nullptr ? sem::WithoutPointer(base) : nullptr;
  if (type != nullptr && type->is_vector()) named.kind = NameKind::kSwizzle;
  if (type == nullptr || !type->is_struct()) return named;
  const sem::Member* member = type->structure->FindMember(name);
  if (member == nullptr) return named;
  named.kind = NameKind::kMember;
  if (member->syntax == nullptr) return named;
  named.definition = member->syntax->name.span;
  named.structure = type;
  named.member = member;
  return named;
}

// The number of tokens before the bracket that the last one closes.
std::optional<size_t> BeforeOpening(std::span<const Token> tokens, char open, char close) {
  ptrdiff_t depth = 0;
  for (size_t at = tokens.size(); at-- > 0;) {
    const std::string_view text = tokens[at].text;
    if (text == ";" || text == "{" || text == "}") break;
    depth += std::ranges::count(text, close) - std::ranges::count(text, open);
    if (depth <= 0) return at;
  }
  return std::nullopt;
}

// The first of the tokens of the postfix expression that `tokens` end with.
std::optional<size_t> StartOfOperand(std::span<const Token> tokens) {
  const auto ends_in_name = [&](size_t count) {
    return count > 0 && tokens[count - 1].kind == Token::Kind::kName;
  };
  std::optional<size_t> at = tokens.size();
  while (at && *at > 0) {
    const std::string_view last = tokens[*at - 1].text;
    if (last == "]") {
      at = BeforeOpening(tokens.first(*at), '[', ']');
    } else if (last == ")") {
      at = BeforeOpening(tokens.first(*at), '(', ')');
      if (!at || *at == 0) return at;
      if (!tokens[*at - 1].text.ends_with('>')) return *at - (ends_in_name(*at) ? 1 : 0);
      const size_t list = BeforeOpening(tokens.first(*at), '<', '>').value_or(0);
      return ends_in_name(list) && resolver::IsPredeclared(tokens[list - 1].text) ? list - 1 : *at;
    } else if (!ends_in_name(*at)) {
      break;
    } else if (*at > 1 && tokens[*at - 2].text == ".") {
      *at -= 2;
    } else {
      return *at - 1;
    }
  }
  return std::nullopt;
}

// Whether the name at `at` is an attribute's, or among the words that one takes.
bool IsAttributeWord(std::span<const Token> tokens, size_t at) {
  const auto back = [&](size_t count) { return at >= count ? tokens[at - count].text : ""; };
  return back(1) == "@" || (back(3) == "@" && (back(2) == "builtin" || back(2) == "interpolate")) ||
         (back(5) == "@" && back(4) == "interpolate" && back(1) == ",");
}

// What the name at `at` is declared as, if it looks like a local's or a parameter's.
NameKind SkippedLocalKind(std::span<const Token> tokens, size_t at, bool is_in_header) {
  if (at == 0) return NameKind::kUnknown;
  if (is_in_header) {
    const bool has_type = at + 1 < tokens.size() && tokens[at + 1].text == ":";
    return has_type ? NameKind::kParameter : NameKind::kUnknown;
  }
  const std::string_view keyword =
      tokens[at >= 4 && tokens[at - 1].text == ">" ? at - 4 : at - 1].text;
  if (keyword == "var") return NameKind::kVar;
  if (tokens[at - 1].text == "let") return NameKind::kLet;
  return tokens[at - 1].text == "const" ? NameKind::kConst : NameKind::kUnknown;
}

}  // namespace

NameKind KindOf(const ast::Decl& declaration) {
  if (const auto* variable = declaration.TryAs<ast::Variable>()) {
    constexpr NameKind kKinds[] = {NameKind::kConst, NameKind::kOverride, NameKind::kLet,
                                   NameKind::kVar, NameKind::kParameter};
    return kKinds[static_cast<size_t>(variable->variable_kind)];
  }
  if (declaration.Is<ast::Function>()) return NameKind::kFunction;
  if (declaration.Is<ast::Struct>()) return NameKind::kStruct;
  return declaration.Is<ast::Alias>() ? NameKind::kAlias : NameKind::kUnknown;
}

NameKind KindOfPredeclared(std::string_view name) {
  using enum resolver::Predeclared::Kind;
  const resolver::Predeclared::Kind kind = resolver::FindPredeclared(name).kind;
  if (kind == kNone) return NameKind::kUnknown;
  if (kind == kBuiltin) return NameKind::kBuiltinFunction;
  const bool is_enumerant = kind == kAccess || kind == kAddressSpace || kind == kTexelFormat;
  return is_enumerant ? NameKind::kEnumerant : NameKind::kBuiltinType;
}

LinkedNames::LinkedNames(CompilationPtr module)
    : module_(std::move(module)), program_(*module_->program) {
  const ast::Tree& tree = program_.tree;
  if (tree.globals.empty()) return;
  text_ = tree.sources.Find(0).text();
  for (const sem::Decl* declaration : program_.declarations) AddDeclaration(*declaration);
  for (const ast::ExprId id : ast::ExprRange{ast::ExprId(0), tree.expressions.next_id()}) {
    // A define's expression lies beyond the text.
    if (tree.expressions[id].span.end <= text_.size()) AddExpression(id);
  }
  for (const Span skipped : skipped_) DeclareSkippedLocals(skipped);
  for (auto& [name, locals] : locals_) {
    std::ranges::sort(locals, {}, [](const Local& local) { return local.scope.begin; });
  }
  for (const Span skipped : skipped_) AddSkippedNames(skipped);
  const auto start = [](const LinkedName& name) { return name.span.begin; };
  std::ranges::stable_sort(names_, {}, start);
  names_.erase(std::ranges::unique(names_, {}, start).begin(), names_.end());
}

LinkedName LinkedNames::NameOf(const sem::Decl& declaration, Span span) const {
  const auto* variable = declaration.TryAs<sem::Variable>();
  return {span, KindOf(*declaration.syntax), declaration.syntax->name.span,
          variable != nullptr && !variable->at_module_scope(), &declaration};
}

void LinkedNames::AddDeclaration(const sem::Decl& declaration) {
  const ast::Decl& node = *declaration.syntax;
  if (node.name.symbol) names_.push_back(NameOf(declaration, node.name.span));
  if (node.kind == ast::DeclKind::kError) skipped_.push_back(node.span);
  if (const auto* function = node.TryAs<ast::Function>()) {
    for (const ast::Variable* parameter : function->parameters) {
      AddLocal(NameOf(program_[parameter->id], parameter->name.span), function->body->span);
    }
    FindLocals(*function->body, function->body->span.end);
  } else if (const auto* structure = node.TryAs<ast::Struct>()) {
    for (size_t i = 0; i < structure->members.size(); ++i) {
      const Span span = structure->members[i].name.span;
      LinkedName& name = names_.emplace_back(LinkedName{span, NameKind::kMember, span});
      name.structure = declaration.type;
      if (declaration.type != nullptr) name.member = &declaration.type->structure->members[i];
    }
  }
}

void LinkedNames::AddExpression(ast::ExprId id) {
  const ast::Expr& node = program_.tree.expressions[id];
  if (node.kind == ast::ExprKind::kError) skipped_.push_back(node.span);
  if (!ast::IsName(node.kind) && node.kind != ast::ExprKind::kMember) return;
  const std::string_view text = program_.tree.Text(program_.tree.expressions.name(id));
  const auto length = static_cast<uint32_t>(text.size());
  if (node.kind == ast::ExprKind::kMember) {
    if (node.is_method_call()) return;
    const sem::Type* base = program_[ast::Expressions::operand(id)].type;
    names_.push_back(MemberName({node.span.end - length, node.span.end}, text, base));
  } else {
    const Span span = {node.span.begin, node.span.begin + length};
    const sem::Decl* declaration = program_.DeclOf(id);
    names_.push_back(declaration != nullptr ? NameOf(*declaration, span)
                                            : LinkedName{span, KindOfPredeclared(text)});
  }
  names_.back().expression = id;
}

void LinkedNames::AddLocal(const LinkedName& name, Span scope) {
  locals_[text_.substr(name.span.begin, name.span.length())].push_back({name, scope});
}

void LinkedNames::FindLocals(const ast::Stmt& statement, uint32_t scope_end) {
  if (const auto* declare = statement.TryAs<ast::DeclareStmt>()) {
    const ast::Variable& local = *declare->variable;
    AddLocal(NameOf(program_[local.id], local.name.span), {statement.span.end, scope_end});
  } else if (statement.kind == ast::StmtKind::kError) {
    skipped_.push_back(statement.span);
  }
  ForEachChild(statement, [&](const ast::Stmt& child) { FindLocals(child, statement.span.end); });
}

void LinkedNames::DeclareSkippedLocals(Span skipped) {
  const std::vector<Token> tokens = TokensIn(skipped);
  // By open block, the locals that it declares.
  std::vector<std::vector<Local>> blocks(1);
  const auto close_block = [&](uint32_t end) {
    for (const Local& local : blocks.back()) AddLocal(local.name, {local.scope.begin, end});
    blocks.pop_back();
  };
  bool is_in_header = false;
  bool may_have_locals = skipped.begin != StartOfGlobalAt(skipped.begin);
  size_t end_of_statement = 0;
  for (size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.text == "fn") may_have_locals = is_in_header = true;
    if (token.text == "{") {
      is_in_header = false;
      blocks.emplace_back();
    }
    if (token.text == "}" && blocks.size() > 1) close_block(token.offset);
    if (token.kind != Token::Kind::kName || !may_have_locals) continue;
    const NameKind kind = SkippedLocalKind(tokens, at, is_in_header);
    if (kind == NameKind::kUnknown) continue;
    const LinkedName name{SpanOfToken(token), kind, SpanOfToken(token), true};
    // A local is not in scope in its own initialiser.
    end_of_statement = std::max(end_of_statement, at);
    while (!is_in_header && end_of_statement + 1 < tokens.size() &&
           tokens[end_of_statement].text != ";") {
      ++end_of_statement;
    }
    names_.push_back(name);
    blocks.back().push_back({name, {SpanOfToken(tokens[end_of_statement]).end, 0}});
  }
  while (!blocks.empty()) close_block(skipped.end);
}

void LinkedNames::AddSkippedNames(Span skipped) {
  const std::vector<Token> tokens = TokensIn(skipped);
  const bool is_structure = !tokens.empty() && tokens[0].text == "struct";
  for (size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.kind != Token::Kind::kName || IsAttributeWord(tokens, at)) continue;
    const Span span = SpanOfToken(token);
    if (at > 0 && tokens[at - 1].text == ".") {
      const std::optional<Type> base =
          --operands_left_ >= 0 ? TypeOfLast(std::span(tokens).first(at - 1)) : std::nullopt;
      names_.push_back(MemberName(span, token.text, base ? Bridge::Unwrap(*base) : nullptr));
    } else if (is_structure && at + 1 < tokens.size() && tokens[at + 1].text == ":") {
      names_.push_back({span, NameKind::kMember, span});
    } else if (const Local* local = FindLocal(token.text, token.offset)) {
      names_.emplace_back(local->name).span = span;
    } else if (const sem::Decl* global = program_.FindGlobal(token.text)) {
      names_.push_back(NameOf(*global, span));
    } else {
      names_.push_back({span, KindOfPredeclared(token.text)});
    }
  }
}

std::vector<Token> LinkedNames::TokensIn(Span span) const {
  if (span.begin >= span.end || span.end > text_.size()) return {};
  std::vector<Token> tokens = Tokenize(text_.substr(span.begin, span.length()));
  std::erase_if(tokens, [](const Token& token) { return token.kind == Token::Kind::kComment; });
  for (Token& token : tokens) token.offset += span.begin;
  return tokens;
}

uint32_t LinkedNames::StartOfGlobalAt(uint32_t offset) const {
  const std::vector<const ast::Decl*>& globals = program_.tree.globals;
  const auto after = std::ranges::upper_bound(
      globals, offset, {}, [](const ast::Decl* global) { return global->span.begin; });
  return after == globals.begin() ? 0 : after[-1]->span.begin;
}

const LinkedNames::Local* LinkedNames::FindLocal(std::string_view name, uint32_t offset) const {
  const auto found = locals_.find(name);
  if (found == locals_.end()) return nullptr;
  const std::vector<Local>& locals = found->second;
  const uint32_t function = StartOfGlobalAt(offset);
  auto after = std::ranges::upper_bound(locals, offset, {},
                                        [](const Local& local) { return local.scope.begin; });
  for (; after != locals.begin() && after[-1].scope.begin >= function; --after) {
    // A block that lacks its '}' ends with its last token, and the author is typing after that.
    const uint32_t end = after[-1].scope.end;
    if (offset < end) return &after[-1];
    if (end > 0 && text_[end - 1] != '}' && text_.find_first_not_of(" \t\r\n", end) >= offset) {
      return &after[-1];
    }
  }
  return nullptr;
}

const LinkedName* LinkedNames::At(uint32_t offset) const {
  const auto after = std::ranges::upper_bound(
      names_, offset, {}, [](const LinkedName& name) { return name.span.begin; });
  return after != names_.begin() && after[-1].span.contains(offset) ? &after[-1] : nullptr;
}

std::vector<LinkedName> LinkedNames::LocalsAt(uint32_t offset) const {
  std::vector<LinkedName> visible;
  for (const auto& [name, locals] : locals_) {
    if (const Local* local = FindLocal(name, offset)) visible.push_back(local->name);
  }
  std::ranges::sort(visible, std::greater(), [](const auto& name) { return name.span.begin; });
  return visible;
}

std::optional<Type> LinkedNames::TypeBeforeDot(uint32_t offset) const {
  return TypeOfLast(TokensIn({StartOfGlobalAt(offset), offset}));
}

std::optional<Type> LinkedNames::TypeOfLast(std::span<const Token> tokens) const {
  const std::optional<size_t> first = StartOfOperand(tokens);
  if (!first) return std::nullopt;
  tokens = tokens.subspan(*first);
  const uint32_t begin = tokens.front().offset;
  std::vector<ast::DeclId> locals;
  for (size_t at = 0; at < tokens.size(); ++at) {
    const bool is_member = at > 0 && tokens[at - 1].text == ".";
    const Local* local = is_member ? nullptr : FindLocal(tokens[at].text, begin);
    if (local == nullptr) continue;
    if (local->name.decl == nullptr) return std::nullopt;
    locals.push_back(local->name.decl->id());
  }

  const ScopedFloatEnvironment float_environment;
  const auto syntax = std::make_shared<Syntax>(module_->syntax);
  const auto query = std::make_shared<Compilation>();
  query->syntax = syntax;
  query->parent = module_;
  diag::List ignored;
  const std::string_view operand = text_.substr(begin, SpanOfToken(tokens.back()).end - begin);
  const ast::ExprId root = parser::ParseExpression("<expression>", operand, syntax->tree, ignored);
  query->program = resolver::ResolveExpression(syntax->tree, root, program_, ignored, locals);
  return Bridge::Wrap(query, root).type();
}

}  // namespace sheen::api
