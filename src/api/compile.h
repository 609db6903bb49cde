#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "sheen/module.h"
#include "src/api/syntax.h"
#include "src/base/diagnostics.h"

namespace sheen::api {

// Shader creation, into a `syntax` whose tree is empty. `diagnostics` may hold a linker's.
// `storage` holds `source` and is emptied after parsing, unless it is null.
PartialResult CreateShader(std::string_view source, const CompileOptions& options,
                           std::string* storage,
                           const std::shared_ptr<Syntax>& syntax = std::make_shared<Syntax>(),
                           diag::List diagnostics = {});

// Drops a module that has errors.
Result<Module> OnlyIfValid(PartialResult result);

}  // namespace sheen::api
