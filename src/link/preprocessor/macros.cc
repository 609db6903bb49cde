#include "src/link/preprocessor/macros.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace sheen::link {
namespace {

bool MeanTheSame(const Macro& a, const Macro& b) {
  const auto same = [](const Macro::Part& x, const Macro::Part& y) {
    return x.parameter == y.parameter &&
           (x.parameter != Macro::kNoParameter || x.token.text == y.token.text);
  };
  return a.takes_arguments == b.takes_arguments && a.parameter_count == b.parameter_count &&
         std::ranges::equal(a.body, b.body, same);
}

}  // namespace

Macros::Macros(Context& context, ErrorReporter& reporter) : context_(context), reporter_(reporter) {
  for (const Condition& condition : context.options().conditions) {
    EntryFor(condition.name) = {nullptr, &condition, true};
  }
}

Macros::Entry& Macros::EntryFor(std::string_view name) {
  lengths_[static_cast<uint8_t>(name[0])] |= LengthBit(name);
  return entries_[name];
}

Macro* Macros::Search(std::string_view name) {
  const auto found = entries_.find(name);
  if (found == entries_.end() || !found->second.is_defined) return nullptr;
  Entry& entry = found->second;
  if (entry.macro == nullptr) {
    const Span value = context_.ValueOf(*context_.FindCondition(name));
    entry.macro = &macros_.emplace_back();
    TextRun run{context_.origins().Text(value), value.begin};
    while (const std::optional<MacroToken> token = run.TakeToken()) {
      if (reporter_.Spend(*token, value)) entry.macro->body.push_back({*token});
    }
  }
  return entry.macro;
}

void Macros::Define(std::span<const MacroToken> operands) {
  const MacroToken& name = operands[0];
  operands = operands.subspan(1);
  Macro macro{.name = name.origin, .body = {}};
  macro.takes_arguments =
      !operands.empty() && operands[0].text == "(" && !operands[0].follows_blank;
  std::unordered_map<std::string_view, uint32_t> parameters;
  if (macro.takes_arguments) parameters = TakeParameters(operands);
  macro.parameter_count = static_cast<uint32_t>(parameters.size());
  macro.body.reserve(operands.size());
  for (const MacroToken& token : operands) {
    const auto found = parameters.find(token.text);
    macro.body.push_back({token, found != parameters.end() ? found->second : Macro::kNoParameter});
    if (token.text == "##" && (&token == &operands.front() || &token == &operands.back())) {
      reporter_.Error("bad-directive"_code, token, "'##' needs a token on each side");
    }
  }
  if (context_.stopped()) return;

  Entry& entry = EntryFor(name.text);
  const bool was_defined = std::exchange(entry.is_defined, true);
  if (was_defined && (entry.condition != nullptr || MeanTheSame(*entry.macro, macro))) return;
  ++version_;
  if (entry.condition != nullptr) return;
  if (was_defined) {
    context_.diagnostics()
        .Warn("macro-redefined"_code, name.origin,
              "'$0' is defined again with another meaning; '#undef' it first", name.text)
        .AddNote(entry.macro->name, "it was defined here");
  }
  entry.macro = &macros_.emplace_back(std::move(macro));
}

std::unordered_map<std::string_view, uint32_t> Macros::TakeParameters(
    std::span<const MacroToken>& operands) {
  std::unordered_map<std::string_view, uint32_t> parameters;
  // The tokens are `( a , b )`, so the names are at the odd indices.
  for (size_t index = 1; index < operands.size(); ++index) {
    const MacroToken& token = operands[index];
    if (token.text == ")") {
      operands = operands.subspan(index + 1);
      return parameters;
    }
    if (index % 2 == 0 ? token.text != "," : !token.is_word()) {
      reporter_.Error("bad-directive"_code, token, "expected $0, found '$1'",
                      index % 2 == 0 ? "',' or ')'" : "a parameter's name", token.text);
    } else if (token.is_word() && !parameters.emplace(token.text, parameters.size()).second) {
      reporter_.Error("bad-directive"_code, token, "there is already a parameter named '$0'",
                      token.text);
    }
  }
  reporter_.Error("bad-directive"_code, operands[0], "this list of parameters has no ')'");
  return parameters;
}

void Macros::Undefine(std::string_view name) {
  const auto found = entries_.find(name);
  if (found != entries_.end() && std::exchange(found->second.is_defined, false)) ++version_;
}

}  // namespace sheen::link
