// Statements, members and parameters: their extents, their scopes and the names in them.

#include "src/base/limits.h"
#include "src/link/wesl/scanner.h"

namespace sheen::link::wesl {
namespace {

bool CanEndStatement(const Token& token) {
  return token.mark == kWordMark || token.mark == kOtherMark || token.mark == ')' ||
         token.mark == ']' || token.mark == '>' || token.mark == '+' || token.mark == '-';
}

}  // namespace

void Scanner::ScanNames(Within within) {
  for (uint32_t open = 0;;) {
    const Token& token = tokens_.Peek();
    switch (token.mark) {
      case kWordMark:
        if (parser::IsKeyword(token.word)) return;
        if (!token.is_name() || tokens_.previous().mark == '.') break;
        if (token.word == parser::TokenKind::kReservedWord && AtNextItem()) return;
        ScanReference();
        continue;
      case '(':
        ++open;
        break;
      case ')':
        if (open == 0) return;
        --open;
        break;
      case ',':
        // Any other comma is in a template list.
        if (within == Within::kList && open == 0 &&
            (tokens_.Peek(2).mark == ':' || tokens_.Peek(1).mark == '@')) {
          return;
        }
        break;
      case '@':
        // It starts the next statement or member, and the parser will ask for a ';' or a ','.
        if (within != Within::kHeader && open == 0 && CanEndStatement(tokens_.previous())) return;
        if (AtGuard()) return RefuseGuard();
        {
          Attributes ignored;
          ScanAttribute(ignored);
        }
        continue;
      case ';':
      case '{':
      case '}':
      case kEndMark:
        return;
      default:
        break;
    }
    tokens_.Take();
  }
}

void Scanner::ScanList(char close, bool declares_locals) {
  GuardId chain;
  while (!tokens_.At(close) && !AtNextItem() && (tokens_.At('@') || tokens_.Peek().is_name())) {
    const Attributes attributes = StartGuarded(chain);
    if (declares_locals) {
      ScanLocalName();
    } else if (tokens_.Peek().is_name()) {
      tokens_.Take();
    }
    ScanNames(Within::kList);
    tokens_.TakeIf(',');
    EndGuarded(attributes);
    if (tokens_.previous().span.end <= attributes.begin) return;
  }
}

void Scanner::ScanBlock() {
  if (!tokens_.At('{')) return;
  Add(Step::Kind::kOpenScope);
  ScanStatements();
  Add(Step::Kind::kCloseScope);
}

void Scanner::ScanGuardedBlock() {
  Add(Step::Kind::kOpenGuardedBlock, tokens_.Peek().span);
  const Span close = ScanStatements();
  Add(Step::Kind::kCloseGuardedBlock, close);
}

// From a '{'. Gives the '}'.
Span Scanner::ScanStatements() {
  const Span open = tokens_.Take().span;
  if (++block_depth_ > limits::kBlockNesting) {
    tokens_.GiveUp(
        "too-large"_code, open,
        Format("blocks are nested more deeply than the limit of $0", limits::kBlockNesting));
  }
  GuardId chain;
  while (!tokens_.At('}') && !AtNextItem()) ScanStatement(chain);
  --block_depth_;
  return CloseBrace(open);
}

Span Scanner::CloseBrace(Span open) {
  if (tokens_.At('}')) return tokens_.Take().span;
  const uint32_t end = tokens_.previous().span.end;
  if (syntax_.brace_error.empty() && !syntax_.is_unreadable) {
    diag::List error;
    error
        .Error("syntax"_code, {end, end},
               "expected '}' before the next declaration or the end of the file")
        .AddNote(open, "this '{' is still open");
    syntax_.brace_error = error.TakeSorted({});
    syntax_.item_without_brace = ItemId(NextIndex(syntax_.items));
  }
  return {end, end};
}

void Scanner::ScanStatement(GuardId& chain) {
  using enum parser::TokenKind;
  const Attributes attributes = StartGuarded(chain);
  const parser::TokenKind word = tokens_.Peek().word;
  if (tokens_.At('{')) {
    attributes.guard && !attributes.has_others ? ScanGuardedBlock() : ScanBlock();
  } else if (word == kFor) {
    ScanFor();
  } else if (word == kIf || word == kSwitch || word == kWhile || word == kLoop ||
             word == kContinuing || word == kCase || word == kDefault) {
    do {
      tokens_.Take();
      if (word == kIf) tokens_.TakeIf(kIf);
      // `default` may be among the selectors of a case.
      do {
        ScanNames(Within::kHeader);
      } while (word == kCase && tokens_.TakeIf(kDefault));
      ScanBlock();
    } while (word == kIf && tokens_.At(kElse));
  } else if (!tokens_.At('}') && !AtNextItem()) {
    ScanSimpleStatement();
    const bool is_stuck = tokens_.previous().span.end <= attributes.begin;
    if (tokens_.At(';') || is_stuck) tokens_.Take();
  }
  EndGuarded(attributes);
}

void Scanner::ScanFor() {
  tokens_.Take();
  Add(Step::Kind::kOpenScope);
  if (tokens_.TakeIf('(')) {
    do {
      GuardId chain;
      do {
        const Attributes attributes = StartGuarded(chain);
        ScanSimpleStatement();
        EndGuarded(attributes);
      } while (chain && AtGuard());
    } while (tokens_.TakeIf(';'));
    tokens_.TakeIf(')');
  }
  ScanNames(Within::kHeader);
  ScanBlock();
  Add(Step::Kind::kCloseScope);
}

void Scanner::ScanSimpleStatement() {
  using enum parser::TokenKind;
  const bool declares = tokens_.At(kLet) || tokens_.At(kVar) || tokens_.At(kConst);
  if (declares) {
    ScanVariableKeyword();
    ScanLocalName();
  } else if (tokens_.TakeIf(kBreak)) {
    tokens_.TakeIf(kIf);
  } else if (tokens_.At(kReturn) || tokens_.At(kConstAssert) || tokens_.At(kContinue) ||
             tokens_.At(kDiscard)) {
    tokens_.Take();
  }
  ScanNames(Within::kStatement);
  if (declares) Add(Step::Kind::kBindLocals);
}

// With the template list of a `var`.
void Scanner::ScanVariableKeyword() {
  if (tokens_.Take().word != parser::TokenKind::kVar || !tokens_.TakeIf('<')) return;
  while (tokens_.Peek().is_name()) {
    ScanReference();
    if (!tokens_.TakeIf(',')) break;
  }
  tokens_.TakeIf('>');
}

void Scanner::ScanLocalName() {
  const Token& name = tokens_.Peek();
  if (name.is_name()) Add(Step::Kind::kLocal, tokens_.Take().span, name.symbol.index());
}

bool Scanner::AtNextItem() const {
  using enum parser::TokenKind;
  const Token& token = tokens_.Peek();
  if (token.word == kReservedWord) {
    return tokens_.Peek(1).mark == kWordMark &&
           (tokens_.AtWord("public") || tokens_.AtWord("import"));
  }
  // As a mistake, one of these may stand where a name should.
  const bool declares = token.word == kFn || token.word == kStruct;
  return token.mark == kEndMark || (declares && tokens_.Peek(1).is_name());
}

}  // namespace sheen::link::wesl
