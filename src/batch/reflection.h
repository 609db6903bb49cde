#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sheen/reflect.h"
#include "src/batch/reply.h"

// The JSON of docs/reflection.md.
namespace sheen::batch {

void AddReflection(const Module& module, Reply& reply);
// The same lists as an object with one item a line, which suits both a reader and a diff.
std::optional<std::string> ReflectAsText(const Module& module, Reply& reply);

// The language that "c", "ts" or "rust" names.
std::optional<HostLanguage> FindHostLanguage(std::string_view format);
std::string_view StageName(ShaderStage stage);

}  // namespace sheen::batch
