#include "src/cli/job.h"

#include <filesystem>
#include <utility>

#include "src/batch/text.h"
#include "src/cli/files.h"

namespace sheen::cli {
namespace {

// FNV-1a. std::hash may have only 32 bits, and would then take different variants to be the same.
uint64_t Fingerprint(uint64_t earlier, std::string_view bytes) {
  uint64_t hash = earlier ^ 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<uint8_t>(byte)) * 0x100000001b3;
  return hash;
}

}  // namespace

std::optional<std::string> Job::PathOf(const Option& option) const {
  const std::optional<std::string> pattern = arguments.Get(option);
  if (!pattern) return std::nullopt;
  const bool is_map = &option == &kSourceMapOption;
  if (output_name.empty() || !(is_map || &option == &kOutputOption)) return WithValues(*pattern);
  return std::filesystem::path(WithValues(*pattern)) / (output_name + (is_map ? ".map" : ""));
}

std::string Job::WithValues(std::string_view pattern) const {
  auto replacements = root.variants().Values(variant);
  for (auto& [name, value] : replacements) name = "{" + name + "}";
  return batch::ReplaceAll(pattern, replacements);
}

std::optional<SourceMapOptions> Job::source_map_options() const {
  const std::optional<std::string> map_path = PathOf(kSourceMapOption);
  if (!map_path) return std::nullopt;
  const std::string output_path = result_path();
  return SourceMapOptions{.output_path = output_path == kStandardStream ? "" : output_path,
                          .map_path = *map_path,
                          .working_directory = WorkingDirectory()};
}

std::string Job::result_path() const {
  return PathOf(kOutputOption).value_or(std::string(kStandardStream));
}

std::string Job::Heading() const {
  return has_variants() ? "// " + EscapeForTerminal(root.variants().Name(variant)) + "\n" : "";
}

Output& Job::AddOutput(std::string path, std::string bytes) {
  return outputs.emplace_back(Output{.path = std::move(path),
                                     .bytes = std::move(bytes),
                                     .makes_folder = has_variants() || !output_name.empty()});
}

Output& Job::AddResult(std::string bytes) {
  AddToFingerprint(bytes);
  return AddOutput(result_path(), std::move(bytes));
}

void Job::AddSourceMap(std::string map) { AddOutput(*PathOf(kSourceMapOption), std::move(map)); }

void Job::AddToFingerprint(std::string_view bytes) {
  if (has_variants()) fingerprint = Fingerprint(fingerprint, bytes);
}

}  // namespace sheen::cli
