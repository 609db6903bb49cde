// Links and checks a list of projects on one thread, as a host of the library would. Each line of
// standard input has a folder, a root file in it and the tool's options, between tabs.
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <string>

#include "sheen/link.h"

namespace {

sheen::Files FilesIn(const std::string& folder) {
  const auto read = [folder](const std::string& path) -> sheen::FileContent {
    const std::ifstream file(folder + "/" + path, std::ios::binary);
    if (!file) return {};
    std::ostringstream text;
    text << file.rdbuf();
    return {sheen::FileContent::Status::kFound, text.str()};
  };
  return sheen::Files(read, folder);
}

void AddOption(const std::string& option, sheen::LinkOptions& options) {
  const size_t start = option.starts_with("--") ? option.find('=') + 1 : 2;
  const size_t equals = option.find('=', start);
  const std::string name = option.substr(start, equals - start);
  if (option.starts_with("-D")) {
    // An engine gives the same conditions to all its shaders.
    options.conditions.push_back({.name = name, .warn_if_unused = false});
    if (equals != std::string::npos) options.conditions.back().value = option.substr(equals + 1);
  }
  if (option.starts_with("-I")) options.include_dirs.push_back(name);
  if (option.starts_with("--package="))
    options.packages.push_back({name, option.substr(equals + 1)});
  options.preprocess |= option == "--preprocess";
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::map<std::string, sheen::Files> folders;
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream fields(line);
    std::string folder;
    std::string root;
    std::getline(std::getline(fields, folder, '\t'), root, '\t');
    sheen::LinkOptions options;
    for (std::string option; std::getline(fields, option, '\t');) AddOption(option, options);
    const sheen::Files& files = folders.try_emplace(folder, FilesIn(folder)).first->second;
    const sheen::Result<sheen::Module> module = sheen::CompileProject(files, root, options);
    if (!module) {
      for (const sheen::Diagnostic& diagnostic : module.diagnostics)
        std::cerr << Render(diagnostic);
      return 1;
    }
    std::cout << sheen::Link(*module).source();
  }
}
