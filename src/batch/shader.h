#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "sheen/link.h"
#include "sheen/module.h"
#include "src/batch/options.h"
#include "src/batch/reply.h"

// The steps that requests and commands share.
namespace sheen::batch {

// One text, or the root file of a project, with its options. Compiling it takes `text`.
struct Shader {
  // Makes one text a project of one file, for what only the linker does.
  void HoldAsFiles() {
    if (!files) files.emplace().Add(path, text);
  }

  std::string path = "<source>";
  std::string text = {};
  std::optional<Files> files = {};  // If it has these, the text is not used.
  ShaderOptions options = {};

  bool allow_byte_order_mark = false;
  // The conditions that get a warning if nothing tests them. By default, all.
  std::optional<std::set<std::string>> watched_conditions = {};
  Timings* timings = nullptr;
  LinkReport* report = nullptr;  // Filled only for a project.
};

inline bool IsWesl(std::string_view path) { return path.ends_with(".wesl"); }
// Whether it is more than plain WGSL, which is quicker as a text than as files.
inline bool IsProject(std::string_view path, const ShaderOptions& options) {
  return IsWesl(path) || options.preprocess.value_or(false);
}

CompileOptions CompileOptionsOf(const Shader& shader);
LinkOptions LinkOptionsOf(const Shader& shader);

// Shader creation.
std::optional<Module> CompileShader(Shader& shader, Reply& reply);
// The same, but there is a module even if it has errors.
Module CompileDespiteErrors(Shader& shader, Reply& reply);
// Shader creation, and pipeline creation if the options name an entry point or an override.
std::optional<Module> LoadShader(Shader& shader, Reply& reply);
// The same, with the warnings of Lint. Without an entry point, it also warns of each pipeline that
// cannot be created.
std::optional<Module> CheckShader(Shader& shader, Reply& reply);
// What CheckShader does after shader creation.
std::optional<Module> CheckCompiled(const Module& compiled, const ShaderOptions& options,
                                    Reply& reply);
// Unless `checks`, the result need not be valid WGSL.
std::optional<Linked> LinkShader(Shader& shader, bool checks, Reply& reply);

}  // namespace sheen::batch
