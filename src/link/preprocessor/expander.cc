#include "src/link/preprocessor/expander.h"

#include <string>
#include <utility>

#include "src/base/limits.h"

namespace sheen::link {

void Expander::ExpandText(const NextRun& next_run) {
  TextRun run;
  Input input{{}, &run, &next_run};
  // The bytes at the start of `run` that hold no macro.
  size_t plain = 0;
  const auto copy_plain = [&] {
    const uint32_t end = run.begin + static_cast<uint32_t>(plain);
    context_.Copy(run.text.substr(0, plain), {run.begin, end}, {});
    if (plain > 0) last_emitted_ = {};
    run.Skip(std::exchange(plain, 0));
  };
  while (!context_.stopped()) {
    const Lexeme found = FindWordOrContinuation(run.text.substr(plain));
    plain = found.text.data() - run.text.data();
    if (found.kind == LexemeKind::kWord && macros_.Find(found.text) == nullptr) {
      plain += found.text.size();
      continue;
    }
    copy_plain();
    if (found.kind == LexemeKind::kContinuation) {
      run.Skip(1);
    } else if (found.kind == LexemeKind::kWord) {
      input.owes_blank = false;
      do {
        MacroToken token = *Take(input);
        if (!TryExpand(token, input, 0)) Emit(token);
      } while (!context_.stopped() && HasFrames(input));
      KeepApart(run.text);
    } else if (const std::optional<TextRun> next = next_run()) {
      run = *next;
    } else {
      return;
    }
  }
}

MacroTokens Expander::ExpandOperands(MacroTokens operands) {
  is_in_directive_ = true;
  operands = ExpandAll(std::move(operands), 0);
  is_in_directive_ = false;
  return operands;
}

MacroTokens Expander::ExpandAll(MacroTokens tokens, uint32_t depth) {
  MacroTokens expanded;
  Input input;
  input.frames.push_back({std::move(tokens)});
  bool follows_defined = false;
  while (!context_.stopped() && HasFrames(input)) {
    MacroToken token = *Take(input);
    token.is_inert |= follows_defined;
    follows_defined =
        is_in_directive_ && (token.text == "defined" || (follows_defined && token.text == "("));
    if (!TryExpand(token, input, depth)) expanded.push_back(token);
  }
  return expanded;
}

bool Expander::HasFrames(Input& input) {
  std::vector<Frame>& frames = input.frames;
  while (!frames.empty() && frames.back().next == frames.back().tokens.size()) {
    if (frames.back().macro != nullptr) frames.back().macro->is_expanding = false;
    frames.pop_back();
  }
  return !frames.empty();
}

std::optional<MacroToken> Expander::Take(Input& input) {
  std::optional<MacroToken> token;
  if (HasFrames(input)) {
    token = input.frames.back().tokens[input.frames.back().next++];
  } else if (input.text != nullptr) {
    // Directives may stand among a macro's arguments.
    while (!(token = input.text->TakeToken())) {
      const std::optional<TextRun> next = (*input.next_run)();
      if (!next) break;
      *input.text = *next;
      input.owes_blank = true;
    }
  }
  if (!token) return std::nullopt;
  token->follows_blank |= std::exchange(input.owes_blank, false);
  const Macro* macro = token->is_word() ? macros_.Find(token->text) : nullptr;
  token->is_inert |= macro != nullptr && macro->is_expanding;
  return token;
}

bool Expander::NextIsOpenParenthesis(Input& input) {
  if (HasFrames(input)) return input.frames.back().tokens[input.frames.back().next].text == "(";
  const auto next = input.text != nullptr ? TextRun(*input.text).TakeToken() : std::nullopt;
  return next && next->text == "(";
}

bool Expander::TryExpand(MacroToken& token, Input& input, uint32_t depth) {
  Macro* const macro = token.is_word() && !token.is_inert ? macros_.Find(token.text) : nullptr;
  if (macro == nullptr || (macro->takes_arguments && !NextIsOpenParenthesis(input))) return false;
  Span use = reporter_.Shown(token);
  if (!reporter_.Spend(token, use)) return true;
  if (EditorNotes* notes = context_.notes(); notes != nullptr && !token.is_pasted) {
    notes->references.push_back({token.origin, NameKind::kMacro, macro->name});
  }
  if (depth > limits::kMacroNesting) {
    reporter_.Error("too-large"_code, token,
                    "macros are nested in arguments more deeply than the limit of $0",
                    limits::kMacroNesting);
    return true;
  }
  std::vector<MacroTokens> arguments;
  if (macro->takes_arguments) {
    const std::optional<MacroToken> close = TakeArguments(token, *macro, input, arguments);
    if (!close) return true;
    const Span last = reporter_.Shown(*close);
    const Origins& origins = context_.origins();
    if (last.end > use.end && &origins.ReadingAt(last.begin) == &origins.ReadingAt(use.begin)) {
      use.end = last.end;
    }
  }
  const ExpansionId expansion =
      context_.origins().AddExpansion({token.origin, token.expansion, use});
  MacroTokens tokens = Substitute(*macro, expansion, arguments, depth);
  if (!tokens.empty()) tokens[0].follows_blank = false;
  input.owes_blank = token.follows_blank;
  input.frames.push_back({std::move(tokens), 0, macro});
  macro->is_expanding = true;
  return true;
}

std::optional<MacroToken> Expander::TakeArguments(const MacroToken& name, const Macro& macro,
                                                  Input& input,
                                                  std::vector<MacroTokens>& arguments) {
  Take(input);
  arguments.emplace_back();
  std::optional<MacroToken> token;
  for (size_t open = 0; (token = Take(input)) && (open > 0 || token->text != ")");) {
    if (!reporter_.Spend(*token, reporter_.Shown(name))) return std::nullopt;
    if (token->text == "(") ++open;
    if (token->text == ")") --open;
    if (open == 0 && token->text == ",") {
      arguments.emplace_back();
    } else {
      arguments.back().push_back(*token);
    }
  }
  if (!token) {
    reporter_.Error("bad-macro-use"_code, name, "the arguments of '$0' have no ')'", name.text);
    return std::nullopt;
  }
  if (macro.parameter_count == 0 && arguments.size() == 1 && arguments[0].empty())
    arguments.clear();
  if (arguments.size() == macro.parameter_count) return token;
  reporter_
      .Error("bad-macro-use"_code, name, "the macro '$0' takes $1, but is given $2", name.text,
             CountOf(macro.parameter_count, "argument"), arguments.size())
      .AddNote(macro.name, "it is defined here");
  return std::nullopt;
}

MacroTokens Expander::Substitute(const Macro& macro, ExpansionId expansion,
                                 const std::vector<MacroTokens>& arguments, uint32_t depth) {
  const Span use = context_.origins()[expansion].use;
  std::vector<std::optional<MacroTokens>> expanded(arguments.size());
  const auto is_paste = [&](size_t index) {
    return index < macro.body.size() && macro.body[index].token.text == "##";
  };
  MacroTokens result;
  result.reserve(macro.body.size());
  // Where the left operand of a `##` starts. An empty argument leaves nothing to paste onto.
  size_t operand_start = 0;
  for (size_t index = 0; index < macro.body.size(); ++index) {
    MacroToken own = macro.body[index].token;
    own.expansion = expansion;
    if (!reporter_.Spend(own, use)) return {};
    if (is_paste(index)) continue;
    const bool follows_paste = index > 0 && is_paste(index - 1);
    std::span<const MacroToken> tokens(&own, 1);
    if (const uint32_t parameter = macro.body[index].parameter; parameter != Macro::kNoParameter) {
      const bool is_pasted = follows_paste || is_paste(index + 1);
      if (!is_pasted && !expanded[parameter]) {
        expanded[parameter] = ExpandAll(arguments[parameter], depth + 1);
      }
      tokens = is_pasted ? arguments[parameter] : *expanded[parameter];
      for (const MacroToken& token : tokens) {
        if (!reporter_.Spend(token, use)) return {};
      }
    }
    if (!follows_paste) operand_start = result.size();
    if (tokens.empty()) continue;
    if (follows_paste && result.size() > operand_start) {
      Paste(result.back(), tokens[0], expansion);
    } else {
      result.emplace_back(tokens[0]).follows_blank = own.follows_blank;
    }
    result.insert(result.end(), tokens.begin() + 1, tokens.end());
  }
  return result;
}

void Expander::Paste(MacroToken& left, const MacroToken& right, ExpansionId expansion) {
  const std::string_view text =
      pasted_.emplace_back("", std::string(left.text).append(right.text), 0).text();
  const Lexeme lexeme = ScanLexeme(text);
  const Span use = context_.origins()[expansion].use;
  if (!lexeme.is_token() || lexeme.text != text) {
    reporter_.Error("bad-macro-use"_code, use, "pasting '$0' and '$1' does not give one token",
                    left.text, right.text);
  }
  left = {text, left.origin, expansion, lexeme.kind, left.follows_blank, false, true};
  reporter_.Spend(left, use);
}

void Expander::Emit(const MacroToken& token) {
  const bool is_adjacent = token.origin.begin == last_emitted_.origin.end && !token.is_pasted &&
                           !last_emitted_.is_pasted;
  if (token.follows_blank) {
    context_.Write(" ");
  } else if (!is_adjacent) {
    KeepApart(token.text);
  }
  if (token.is_pasted) {
    context_.Replace(token.origin, token.text, token.expansion);
  } else {
    context_.Copy(token.text, token.origin, token.expansion);
  }
  last_emitted_ = token;
}

void Expander::KeepApart(std::string_view next) {
  if (next.empty() || context_.text().empty()) return;
  const char last = context_.text().back();
  const bool follows_number = last_emitted_.kind == LexemeKind::kNumber;
  if (((CanBeInWord(last) || follows_number) && CanBeInWord(next[0])) ||
      (follows_number && next[0] == '.') || (last == '.' && next[0] >= '0' && next[0] <= '9') ||
      SymbolsJoin(last, next[0])) {
    context_.Write(" ");
  }
}

}  // namespace sheen::link
