#pragma once

#include <span>
#include <string_view>

#include "sheen/editor.h"
#include "src/link/wesl/modules.h"

// What an editor needs to know of the root module. Neither of these reports anything.
namespace sheen::link::wesl {

// Call it last: it follows even the imports that nothing uses.
void TakeNotes(Modules& modules, EditorNotes& notes);

ModuleContents ContentsAt(Context& context, const Reading& root,
                          std::span<const std::string_view> path);

}  // namespace sheen::link::wesl
