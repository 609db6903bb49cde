#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sheen/files.h"
#include "src/batch/shader.h"
#include "src/cli/config.h"
#include "src/cli/variants.h"

namespace sheen::cli {

// Stands for the file of an expression that is given without one. No real path has a null byte.
inline constexpr std::string_view kNoFile("\0", 1);

// A file that a command starts from, with its options and its variants.
class Root {
 public:
  // Throws Failure if there are too many variants.
  Root(std::string path, Settings settings, const Files& files);

  // Learns from the shader what each axis names: a condition, a `const` or an override. With
  // `drops_idle_axes`, conditions are not varied if the shader uses none of them.
  void AssignRoles(bool drops_idle_axes);

  std::string name() const;
  const Variants& variants() const { return variants_; }
  // Whether it is more than one text of plain WGSL.
  bool is_project() const;
  // The files that its options came from.
  const std::vector<std::string>& option_files() const { return option_files_; }

  // Throws Failure if the file cannot be read. Threads may ask for different variants at once.
  batch::Shader Load(size_t variant);
  // The shader with its options, but without its text.
  batch::Shader WithoutText() const;

 private:
  std::string ReadText() const;
  void PutInFiles();
  // Links the shader with the first value of each of the `conditions`.
  Module Probe(const std::vector<Axis>& conditions, LinkReport& report) const;
  std::vector<Axis> AxesWithRoles() const;
  bool UsesAnyCondition(std::vector<Axis> axes) const;

  std::string path_;
  batch::ShaderOptions options_;
  std::vector<std::string> option_files_;
  Variants variants_;
  Files files_;
  bool is_in_files_ = false;  // Whether `files_` holds its text, or can read it.
  std::optional<std::string> failure_;
};

}  // namespace sheen::cli
