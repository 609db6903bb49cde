// Compiles any bytes as a shader. Queries a wrong one, and puts a valid one through everything that
// takes a module.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sheen/fold.h"
#include "sheen/lint.h"
#include "sheen/module.h"
#include "sheen/reflect.h"
#include "sheen/run.h"
#include "sheen/spirv.h"
#include "test/fuzz/inspect.h"
#include "test/fuzz/require.h"

namespace sheen::fuzz {
namespace {

// Writing out millions of scalars is within the limits, but takes seconds under the sanitizers.
bool HasHugeConstant(const Module& module) {
  return std::ranges::any_of(module.declarations(), [](const Declaration& declaration) {
    constexpr uint32_t kMostBytes = 1 << 16;
    const std::optional<Value> value = declaration.value();
    return value && value->type().size() > kMostBytes;
  });
}

void TryConstants(const Module& module) {
  for (const Declaration& declaration : module.declarations()) {
    const std::optional<Value> value = declaration.value();
    if (!value) continue;
    Inspect(value->ToBytes());
    Inspect(value->ToWgsl());
  }
}

void TryReflection(const Module& module) {
  const Result<Reflection> reflection = Reflect(module);
  Inspect(reflection);
  if (!reflection) return;
  for (HostLanguage language : {HostLanguage::kC, HostLanguage::kTypeScript, HostLanguage::kRust}) {
    Inspect(ExportHostCode(module, language));
  }
  for (const Reflection::EntryPoint& entry_point : reflection->entry_points) {
    Inspect(module.Specialize({.entry_point = entry_point.name}));
  }
}

void TryFolding(const Module& module, const FoldOptions& options) {
  const Result<Folded> folded = Fold(module, options);
  const std::string refusal = Inspect(folded);
  Require(folded.value.has_value(), "a valid shader folds", refusal);
  const Result<Module> output = Compile(folded->source);
  Require(output.value.has_value(), "folding gives a valid shader", Inspect(output));
  const Result<Folded> again = Fold(*output, options);
  Require(again && again->source == folded->source, "folding the output changes nothing",
          folded->source);
}

void TryQueries(const Module& module) {
  const Result<Module> specialized = module.Specialize({});
  Inspect(specialized);
  for (const Declaration& declaration : module.declarations()) {
    if (declaration.name().empty()) continue;
    Inspect((specialized ? *specialized : module).Evaluate(declaration.name()));
  }
}

void TryBackEnds(const Module& module) {
  Inspect(CompileToSpirv(module));
  for (const Declaration& declaration : module.declarations()) {
    if (declaration.kind() != DeclarationKind::kFunction) continue;
    Inspect(Execute(module, std::string(declaration.name()) + "()", {.max_steps = 10'000}));
  }
}

void TryShader(std::string_view source) {
  const auto [partial, diagnostics] = CompilePartial(std::string(source));
  const Result<Module> module{partial.has_errors() ? std::nullopt : std::optional(partial),
                              diagnostics};
  Inspect(module);
  if (!module) return TryQueries(partial);
  Inspect(Result<Module>{*module, Lint(*module)});
  Inspect(Result<Module>{*module, CheckEntryPoints(*module)});
  TryFolding(*module, {.minify = source.size() % 2 == 0});
  if (HasHugeConstant(*module)) return;
  TryConstants(*module);
  TryReflection(*module);
  TryBackEnds(*module);
}

}  // namespace
}  // namespace sheen::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  sheen::fuzz::TryShader({reinterpret_cast<const char*>(data), size});
  return 0;
}
