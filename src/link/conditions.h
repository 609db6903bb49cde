#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "src/link/context.h"

// Finds the conditions that a project tests, even in branches that were not taken.
namespace sheen::link {

enum class Language : uint8_t { kWgsl, kWesl, kPreprocessed };

Language LanguageOf(std::string_view root_path, const LinkOptions& options);

// Reports each given condition whose name is not a word.
void CheckConditionNames(Context& context);

// Sorted. In WESL, the names in `@if` and after `constants::`. In the preprocessor, those in `#if`
// and the other conditional directives, and those that `#define` gives a default.
std::vector<std::string> TestedConditions(const Context& context, Language language);

// Whether giving `name` can make a difference to some file that was read.
bool IsUsed(const Context& context, Language language, std::string_view name);

void WarnOfUnusedConditions(Context& context, Language language);

}  // namespace sheen::link
