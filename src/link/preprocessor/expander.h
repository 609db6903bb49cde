#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "src/base/source.h"
#include "src/link/preprocessor/macros.h"
#include "src/link/preprocessor/tokens.h"

namespace sheen::link {

// Replaces macros by C's rules: arguments are expanded first, the result is read again, and a
// macro is not expanded within itself.
class Expander {
 public:
  // Gives the next text that directives let through, or nothing at the end.
  using NextRun = std::function<std::optional<TextRun>()>;

  Expander(Context& context, Macros& macros, ErrorReporter& reporter)
      : context_(context), macros_(macros), reporter_(reporter) {}

  // Adds every run to the linked text. Whatever is not a macro is copied as it stands.
  void ExpandText(const NextRun& next_run);

  // For a directive. The operand of `defined` is left alone.
  MacroTokens ExpandOperands(MacroTokens operands);

 private:
  // Tokens that are still to be read: those of an expansion, an argument or a directive.
  struct Frame {
    MacroTokens tokens;
    size_t next = 0;
    Macro* macro = nullptr;
  };

  // Where tokens come from. The innermost frame is read first, and any text last.
  struct Input {
    std::vector<Frame> frames;
    TextRun* text = nullptr;
    const NextRun* next_run = nullptr;
    // Whether a blank stood before a macro whose first token is still to come.
    bool owes_blank = false;
  };

  // Drops the frames that have been read, and says whether any is left.
  static bool HasFrames(Input& input);
  std::optional<MacroToken> Take(Input& input);
  static bool NextIsOpenParenthesis(Input& input);

  // Expands `token` into a new frame, if it is a use of a macro.
  bool TryExpand(MacroToken& token, Input& input, uint32_t depth);
  // Gives the ')', or nothing after an error.
  std::optional<MacroToken> TakeArguments(const MacroToken& name, const Macro& macro, Input& input,
                                          std::vector<MacroTokens>& arguments);
  MacroTokens Substitute(const Macro& macro, ExpansionId expansion,
                         const std::vector<MacroTokens>& arguments, uint32_t depth);
  void Paste(MacroToken& left, const MacroToken& right, ExpansionId expansion);
  MacroTokens ExpandAll(MacroTokens tokens, uint32_t depth);

  void Emit(const MacroToken& token);
  // Adds a space if `next` would otherwise become one token with what was last written.
  void KeepApart(std::string_view next);

  Context& context_;
  Macros& macros_;
  ErrorReporter& reporter_;
  bool is_in_directive_ = false;
  std::deque<Source> pasted_;
  MacroToken last_emitted_;
};

}  // namespace sheen::link
