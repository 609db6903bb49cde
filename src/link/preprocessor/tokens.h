#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "src/base/limits.h"
#include "src/link/context.h"
#include "src/link/explain.h"
#include "src/link/lexemes.h"

namespace sheen::link {

struct MacroToken {
  bool is_word() const { return kind == LexemeKind::kWord; }

  std::string_view text;
  Span origin;  // A file span.
  ExpansionId expansion = {};
  LexemeKind kind = LexemeKind::kSymbol;
  bool follows_blank = false;
  // It names a macro within that macro's own expansion, and so is never expanded.
  bool is_inert = false;
  bool is_pasted = false;
};

using MacroTokens = std::vector<MacroToken>;

// A part of a file that is still to be read.
struct TextRun {
  void Skip(size_t bytes) {
    text.remove_prefix(bytes);
    begin += static_cast<uint32_t>(bytes);
  }
  // Nothing at the end.
  std::optional<MacroToken> TakeToken();

  std::string_view text;
  uint32_t begin = Origins::kFirstOffset;  // Among the file spans.
};

// Reports the preprocessor's errors. It stops at the first, since what follows depends on it.
class ErrorReporter {
 public:
  explicit ErrorReporter(Context& context) : context_(context) {}

  template <typename... Args>
  diag::Diagnostic& Error(diag::Code code, Span span, std::string_view pattern,
                          const Args&... args) {
    diag::List& list = context_.stopped() ? ignored_ : context_.diagnostics();
    context_.Stop();
    return list.Error(code, span, pattern, args...);
  }

  // An error at a token. One that came out of a macro is shown where the macro was used.
  template <typename... Args>
  diag::Diagnostic& Error(diag::Code code, const MacroToken& token, std::string_view pattern,
                          const Args&... args) {
    diag::Diagnostic& error = Error(code, Shown(token), pattern, args...);
    if (token.expansion) ExplainExpansion(context_.origins(), token.expansion, token.origin, error);
    return error;
  }

  Span Shown(const MacroToken& token) const {
    return token.expansion ? context_.origins()[token.expansion].use : token.origin;
  }

  // Counts a token against the limit on work. False once the link has stopped.
  bool Spend(const MacroToken& token, Span blamed) {
    constexpr size_t kBytesInToken = 32;
    spent_ += 1 + token.text.size() / kBytesInToken;
    if (spent_ > limits::kMacroTokens && !context_.stopped()) {
      Error("too-large"_code, blamed,
            "macros and directives come to more than the limit of $0 tokens", limits::kMacroTokens);
    }
    return !context_.stopped();
  }

 private:
  Context& context_;
  diag::List ignored_;
  size_t spent_ = 0;
};

}  // namespace sheen::link
