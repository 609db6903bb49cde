// Attributes, and the conditions in `@if` and `@elif`.

#include "src/base/limits.h"
#include "src/link/wesl/scanner.h"

namespace sheen::link::wesl {

Scanner::Attributes Scanner::ScanAttributes(GuardId& chain) {
  Attributes attributes{.begin = tokens_.Peek().span.begin, .guard = {}};
  while (tokens_.At('@') && tokens_.Peek(1).mark == kWordMark) {
    if (!AtGuard()) {
      ScanAttribute(attributes);
    } else if (const GuardId guard = ScanGuard(chain); !attributes.guard) {
      attributes.guard = guard;
    } else {
      tokens_.Refuse(
          "syntax"_code, syntax_[guard].attribute,
          "only one '@if', '@elif' or '@else' can stand here; join conditions with '&&'");
    }
  }
  chain = attributes.guard;
  return attributes;
}

Scanner::Attributes Scanner::StartGuarded(GuardId& chain) {
  const uint32_t first_step = NextIndex(syntax_.steps);
  const Attributes attributes = ScanAttributes(chain);
  // The guard may be written after other attributes, whose names it hides too.
  if (attributes.guard) {
    syntax_.steps.insert(syntax_.steps.begin() + first_step,
                         {Step::Kind::kGuard, attributes.guard.index()});
    if (tokens_.At('}') || tokens_.At(')')) tokens_.Expected("what the condition is for");
  }
  return attributes;
}

void Scanner::EndGuarded(const Attributes& attributes) {
  if (!attributes.guard) return;
  Guard& guard = syntax_.guards[attributes.guard.index()];
  guard.node = tokens_.Since(attributes.begin);
  guard.next_step = NextIndex(syntax_.steps);
}

bool Scanner::AtGuard() const {
  const std::string_view name = tokens_.Text(tokens_.Peek(1));
  return tokens_.At('@') && (name == "if" || name == "elif" || name == "else");
}

void Scanner::ScanAttribute(Attributes& attributes) {
  const uint32_t begin = tokens_.Take().span.begin;
  attributes.has_others = true;
  if (tokens_.At(parser::TokenKind::kDiagnostic)) {
    if (IsWeslRule(ScanFilter().rule)) Add(Step::Kind::kCut, tokens_.Since(begin));
    return;
  }
  if (!tokens_.At(kWordMark)) return;
  const std::string_view name = tokens_.Text(tokens_.Take());
  attributes.has_stage |= name == "vertex" || name == "fragment" || name == "compute";
  attributes.has_binding |= name == "binding";
  ScanArguments(name != "builtin" && name != "interpolate");
}

Filter Scanner::ScanFilter() {
  const uint32_t begin = tokens_.Take().span.begin;
  Filter filter{{}, tokens_.Text(tokens_.Peek(1)), tokens_.Text(tokens_.Peek(3))};
  if (tokens_.Peek(4).mark == '.') {
    const uint32_t rule = tokens_.Peek(3).span.begin;
    filter.rule = tokens_.text().substr(rule, tokens_.Peek(5).span.end - rule);
  }
  ScanArguments(false);
  filter.span = tokens_.Since(begin);
  return syntax_.filters.emplace_back(filter);
}

void Scanner::ScanArguments(bool are_expressions) {
  if (!tokens_.TakeIf('(')) return;
  for (uint32_t open = 1; open > 0;) {
    const Token& token = tokens_.Peek();
    if (token.mark == '@' || token.mark == ';' || token.mark == '{' || token.mark == '}' ||
        token.mark == kEndMark || parser::IsKeyword(token.word)) {
      return;
    }
    if (are_expressions && token.is_name() && tokens_.previous().mark != '.') {
      ScanReference();
      continue;
    }
    if (token.mark == '(') ++open;
    if (token.mark == ')') --open;
    tokens_.Take();
  }
}

GuardId Scanner::ScanGuard(GuardId chain) {
  const uint32_t begin = tokens_.Take().span.begin;
  const std::string_view name = tokens_.Text(tokens_.Take());
  Guard guard{{}, {NextIndex(syntax_.terms), 0}, name == "if" ? GuardId() : chain};
  if (name != "if" && (!chain || syntax_[chain].condition.Of(syntax_.terms).empty())) {
    tokens_.Refuse("unbalanced-conditional"_code, tokens_.Since(begin),
                   Format("'@$0' must come right after something with '@if' or '@elif'", name));
  }
  if (name != "else") {
    const bool is_read = (tokens_.TakeIf('(') || tokens_.Expected("'('")) && ScanCondition(0) &&
                         TakeEndOfCondition();
    // There is no telling where a malformed condition ends and the guarded code starts.
    if (!is_read) tokens_.GiveUp("syntax"_code, tokens_.Since(begin), "this is not a condition");
  }
  guard.attribute = tokens_.Since(begin);
  guard.condition.end = NextIndex(syntax_.terms);
  Add(Step::Kind::kCut, guard.attribute);
  syntax_.guards.push_back(guard);
  return GuardId(NextIndex(syntax_.guards) - 1);
}

bool Scanner::TakeEndOfCondition() {
  tokens_.TakeIf(',');
  return tokens_.TakeIf(')') || tokens_.Expected("'&&', '||' or ')'");
}

void Scanner::RefuseGuard() {
  const Span name = {tokens_.Peek().span.begin, tokens_.Peek(1).span.end};
  tokens_.GiveUp("syntax"_code, name,
                 "a condition goes before an import, a directive, a declaration, a member, a "
                 "parameter, a statement or a 'case'");
}

bool Scanner::ScanCondition(uint32_t depth) {
  if (!ScanOperand(depth)) return false;
  const char first = tokens_.Peek().mark;
  while ((tokens_.At('&') || tokens_.At('|')) && tokens_.Peek(1).mark == tokens_.Peek().mark &&
         tokens_.Peek(1).span.begin == tokens_.Peek().span.end) {
    const Token& mark = tokens_.Take();
    tokens_.Take();
    if (mark.mark != first) {
      tokens_.Refuse("syntax"_code, tokens_.Since(mark.span.begin),
                     "mixing '&&' and '||' needs parentheses");
    }
    if (!ScanOperand(depth)) return false;
    syntax_.terms.push_back({mark.mark == '&' ? Term::Kind::kAnd : Term::Kind::kOr});
  }
  return true;
}

bool Scanner::ScanOperand(uint32_t depth) {
  const Token& token = tokens_.Peek();
  if (depth > limits::kExpressionNesting) {
    tokens_.Refuse("too-large"_code, token.span,
                   Format("this condition is nested more deeply than the limit of $0",
                          limits::kExpressionNesting));
    return false;
  }
  if (tokens_.TakeIf('(')) {
    return ScanCondition(depth + 1) &&
           (tokens_.TakeIf(')') || tokens_.Expected("'&&', '||' or ')'"));
  }
  if (tokens_.TakeIf('!')) {
    if (!ScanOperand(depth + 1)) return false;
    syntax_.terms.push_back({Term::Kind::kNot});
  } else if (tokens_.TakeIf(parser::TokenKind::kBoolLiteral)) {
    syntax_.terms.push_back(
        {tokens_.Text(token) == "true" ? Term::Kind::kTrue : Term::Kind::kFalse});
  } else if (token.is_name()) {
    syntax_.terms.push_back({Term::Kind::kName, token.symbol});
    syntax_.tested.insert(tokens_.Text(tokens_.Take()));
  } else {
    return tokens_.Expected("a condition's name, 'true', 'false', '!' or '('");
  }
  return true;
}

}  // namespace sheen::link::wesl
