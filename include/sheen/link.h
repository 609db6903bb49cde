#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sheen/diagnostic.h"
#include "sheen/export.h"
#include "sheen/files.h"
#include "sheen/module.h"
#include "sheen/source_map.h"

// Shaders that span several files: WESL's imports and conditions, or a C-style preprocessor.
namespace sheen {

namespace api {
struct LinkedText;
}

// In WESL, a condition that is true unless its value is "false"; with a value it is also
// `constants::NAME`. In the preprocessor, a macro, which is 1 if it has no value.
struct Condition {
  std::string name;
  std::optional<std::string> value = {};
  // A host that gives the same conditions to many roots can turn this off and use the reports.
  bool warn_if_unused = true;
};

// A WESL package, and the folder that holds its modules.
struct Package {
  std::string name;
  std::string folder;
};

// One arm of an `@if` or `#if` chain.
struct Branch {
  Location location;  // Of its `@if`, `@elif`, `@else`, `#if` or the like.
  bool taken = false;
};

// What a link did, whether or not it succeeded.
struct LinkReport {
  // The files that were read, wesl.toml too, each once, the root first.
  std::vector<std::string> files;
  // Those of LinkOptions::conditions that some file names, even in a branch that is not taken.
  std::vector<std::string> used_conditions;
  // The arms of each chain that was reached. One in a file that is included twice comes twice.
  std::vector<Branch> branches;
  // Sorted, given or not: the names in `@if`, `constants::`, `#if` and its kin, and `#define`.
  std::vector<std::string> tested_conditions;
};

struct LinkOptions {
  // Of two with one name, the last wins.
  std::vector<Condition> conditions = {};
  std::vector<Package> packages = {};
  // Runs the preprocessor, unless the root file's name ends in ".wesl".
  bool preprocess = false;
  // Where `#include` and `#import` look, after the including file's folder.
  std::vector<std::string> include_dirs = {};
  // If not null, it is overwritten.
  LinkReport* report = nullptr;
};

// A project as one plain WGSL module.
class SHEEN_API Linked {
 public:
  std::string_view source() const;
  // From source() to the authors' files.
  std::string SourceMap(const SourceMapOptions& options = {}) const;

 private:
  friend struct api::Bridge;
  explicit Linked(std::shared_ptr<const api::LinkedText> data) : data_(std::move(data)) {}

  std::shared_ptr<const api::LinkedText> data_;
};

// Links the project whose root file is at `path`, and compiles the result. A root named ".wesl" is
// WESL; any other is plain WGSL, or input to the preprocessor. Every location in the module and in
// its diagnostics is in an author's file. CompileOptions::name is not used.
SHEEN_API Result<Module> CompileProject(const Files& files, std::string_view path,
                                        const LinkOptions& link_options = {},
                                        const CompileOptions& compile_options = {});

// The same, but gives a module even if there are errors, as an editor needs. It is empty if the
// preprocessor failed, or if a WESL file could not be divided into declarations.
SHEEN_API PartialResult CompileProjectPartial(const Files& files, std::string_view path,
                                              const LinkOptions& link_options = {},
                                              const CompileOptions& compile_options = {});

// The text of a module, with its defines written in.
SHEEN_API Linked Link(const Module& module);

// Links without checking that the result is valid WGSL.
SHEEN_API Result<Linked> Link(const Files& files, std::string_view path,
                              const LinkOptions& options = {});

}  // namespace sheen
