#include "src/link/conditions.h"

#include <algorithm>
#include <unordered_set>

#include "src/base/limits.h"
#include "src/base/spelling.h"
#include "src/link/lexemes.h"
#include "src/link/preprocessor/outline.h"
#include "src/link/wesl/syntax.h"

namespace sheen::link {
namespace {

using NameSet = std::unordered_set<std::string_view>;

struct WordsOfFile {
  static constexpr CacheSlot kCacheSlot = CacheSlot::kWords;

  explicit WordsOfFile(const File& file) {
    ForEachWord(file.text(), [&](std::string_view word) { names.insert(word); });
  }

  NameSet names;
};

struct TestedByDirectives {
  static constexpr CacheSlot kCacheSlot = CacheSlot::kTestedByDirectives;

  explicit TestedByDirectives(const File& file) {
    for (const Directive& directive : file.As<Outline>().directives) {
      const Span operands = directive.operands;
      const std::string_view text = file.text().substr(operands.begin, operands.length());
      if (directive.next_arm != 0) {
        ForEachWord(text, [&](std::string_view word) { names.insert(word); });
      } else if (directive.kind == DirectiveKind::kDefine) {
        names.insert(FindWordOrContinuation(text).text);
      }
    }
    for (const std::string_view word : {"defined", "true", "false", ""}) names.erase(word);
  }

  NameSet names;
};

const NameSet& TestedIn(const File& file, Language language) {
  static const NameSet kNone;
  if (language != Language::kWesl) return file.As<TestedByDirectives>().names;
  const bool is_module = file.path().ends_with(".wesl") || file.path().ends_with(".wgsl");
  return is_module ? file.As<wesl::Syntax>().tested : kNone;
}

}  // namespace

Language LanguageOf(std::string_view root_path, const LinkOptions& options) {
  if (root_path.ends_with(".wesl")) return Language::kWesl;
  return options.preprocess ? Language::kPreprocessed : Language::kWgsl;
}

void CheckConditionNames(Context& context) {
  for (const Condition& condition : context.options().conditions) {
    const Source name("", condition.name, 0);
    if (!condition.name.empty() && FindWordOrContinuation(name.text()).text == name.text() &&
        condition.name[0] != '\\') {
      continue;
    }
    context.diagnostics().Error("bad-option"_code, {},
                                "'$0' cannot be a condition: it is not a name", condition.name);
  }
}

std::vector<std::string> TestedConditions(const Context& context, Language language) {
  if (language == Language::kWgsl) return {};
  NameSet names;
  for (const FilePtr& file : context.files()) {
    const NameSet& tested = TestedIn(*file, language);
    names.insert(tested.begin(), tested.end());
  }
  std::vector<std::string> sorted(names.begin(), names.end());
  std::ranges::sort(sorted);
  return sorted;
}

bool IsUsed(const Context& context, Language language, std::string_view name) {
  if (language == Language::kWgsl) return false;
  const auto any_file = [&](auto names_in) {
    return std::ranges::any_of(context.files(),
                               [&](const FilePtr& file) { return names_in(*file).contains(name); });
  };
  // The cheapest tests come first. Any word of a file may be a macro.
  return context.WasAskedFor(name) ||
         any_file([&](const File& file) -> const NameSet& { return TestedIn(file, language); }) ||
         (language == Language::kPreprocessed && any_file([](const File& file) -> const NameSet& {
            return file.As<WordsOfFile>().names;
          }));
}

void WarnOfUnusedConditions(Context& context, Language language) {
  NameSet warned;
  std::vector<std::string> tested;
  for (const Condition& condition : context.options().conditions) {
    if (!condition.warn_if_unused || IsUsed(context, language, condition.name) ||
        !warned.insert(condition.name).second)
      continue;
    if (warned.size() > limits::kDiagnostics) return;
    if (warned.size() == 1) tested = TestedConditions(context, language);
    diag::Diagnostic& warning = context.diagnostics().Warn(
        "unused-condition"_code, {}, "nothing tests the condition '$0'", condition.name);
    SpellingGuess(condition.name).ConsiderAll(tested).Suggest(warning);
    if (language == Language::kWgsl) {
      warning.AddNote(std::nullopt,
                      "plain WGSL has no conditions: use --preprocess, or --define for a 'const'");
    }
  }
}

}  // namespace sheen::link
