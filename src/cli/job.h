#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sheen/source_map.h"
#include "src/batch/reply.h"
#include "src/batch/shader.h"
#include "src/cli/command.h"
#include "src/cli/outputs.h"
#include "src/cli/root.h"

namespace sheen::cli {

// A command's work on one variant of one file.
struct Job {
  // An option's path, with the variant's value in place of each {NAME}.
  std::optional<std::string> PathOf(const Option& option) const;
  std::string WithValues(std::string_view pattern) const;
  // What to ask the library for, if --source-map is given.
  std::optional<SourceMapOptions> source_map_options() const;
  // That of -o, or standard output.
  std::string result_path() const;
  // A line that names the variant, if there are several.
  std::string Heading() const;

  Output& AddOutput(std::string path, std::string bytes);
  Output& AddResult(std::string bytes);
  void AddSourceMap(std::string map);
  // Variants are identical if they have had the same bytes added, by this or by AddResult.
  void AddToFingerprint(std::string_view bytes);

  bool has_variants() const { return root.variants().size() > 1; }

  const Arguments& arguments;
  const Root& root;
  size_t variant;

  batch::Shader shader = {};
  std::string output_name = {};  // If not empty, -o and --source-map are folders.
  batch::Reply reply = {};
  std::vector<Output> outputs = {};
  std::vector<std::string> data_files = {};  // Those that it read, apart from shaders.
  std::string statistics = {};               // Lines for standard error.
  uint64_t fingerprint = 0;
  std::shared_ptr<batch::Json> bounds = {};  // For a report in JSON.
};

}  // namespace sheen::cli
