#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "src/cli/command.h"

namespace sheen::cli {

inline constexpr Option kOutputOption{
    "-o,--output", "OUT", "Replace this file, all at once; {NAME} is a variant's value"};
inline constexpr Option kSourceMapOption{"--source-map", "FILE", "Write a source map there"};
inline constexpr Option kDepfileOption{"--depfile", "FILE",
                                       "Write the files that were read, for Make or Ninja"};

struct Output {
  std::string path;  // Or kStandardStream.
  std::string bytes;
  bool makes_folder = false;  // For a folder that is named after a variant.
  bool may_replace_input = false;
};

// Writes what a run makes. Throws Failure if it cannot, or if a file would be lost.
class Outputs {
 public:
  // `inputs` are the files that the outputs were made from. `depfile` may be empty.
  // Standard output is written at once. A file waits, as a later job may turn out to read it.
  void Add(std::vector<Output> outputs, std::span<const std::string> inputs,
           const std::string& depfile);
  void WriteFiles();
  void WriteDepfiles();

 private:
  struct Rule {
    std::vector<std::string> targets;
    std::set<std::string> inputs;
  };

  void Claim(const std::string& path);

  std::set<std::string> claimed_;
  std::set<std::string> inputs_;
  std::vector<Output> files_;
  std::map<std::string, Rule> depfiles_;
};

}  // namespace sheen::cli
