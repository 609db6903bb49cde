// Links any bytes as a project, both as WESL and with the preprocessor. As in a file test, a line
// `// FILE: PATH` starts another file.
#include "sheen/link.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "sheen/fold.h"
#include "test/fuzz/inspect.h"
#include "test/fuzz/require.h"

namespace sheen::fuzz {
namespace {

constexpr std::string_view kFileMark = "// FILE: ";

// `text` is empty, or starts with the mark.
void Unpack(std::string_view text, Files& files) {
  while (!text.empty()) {
    text.remove_prefix(kFileMark.size());
    const std::string_view file = text.substr(0, text.find(kFileMark));
    const std::string_view path = file.substr(0, file.find('\n'));
    files.Add(path, file.substr(path.size()));
    text.remove_prefix(file.size());
  }
}

void TryProject(const Files& files, std::string_view root, std::string_view text) {
  LinkReport report;
  const LinkOptions options{.conditions = {{"A"}, {"B", "false"}, {"N", "4"}},
                            .packages = {{"lib", "lib"}},
                            .preprocess = true,
                            .include_dirs = {"lib"},
                            .report = &report};
  const Result<Module> module = CompileProject(files, root, options);
  const std::string refusal = Inspect(module);
  for (const Branch& branch : report.branches) {
    Require(branch.location.length() > 0, "a branch has a place", refusal);
  }
  if (!module) {
    const bool has_manifest = report.files.size() > 1;
    Require(!root.ends_with(".wesl") || has_manifest || !Compile(text), "valid WGSL is valid WESL",
            refusal);
    return;
  }
  const Linked linked = Link(*module);
  const Result<Module> plain = Compile(linked.source());
  Require(plain.value.has_value(), "the linked text is valid WGSL", Inspect(plain));
  Require(linked.SourceMap().ends_with("}\n"), "there is a source map", linked.source());
  Inspect(Fold(*module, {.minify = text.size() % 2 == 0, .source_map = SourceMapOptions()}));
}

void TryBytes(std::string_view bytes) {
  const std::string_view text = bytes.substr(0, bytes.find(kFileMark));
  for (const std::string_view root : {"main.wesl", "main.wgsl"}) {
    Files files;
    files.Add(root, text);
    Unpack(bytes.substr(text.size()), files);
    TryProject(files, root, text);
  }
}

}  // namespace
}  // namespace sheen::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  sheen::fuzz::TryBytes({reinterpret_cast<const char*>(data), size});
  return 0;
}
