// Compiles each entry point of each shader in a folder to SPIR-V, on one thread, and writes
// nothing. The tool compiles one shader a process, so timing it would measure mostly its start.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <utility>

#include "sheen/spirv.h"

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  for (const auto& file : std::filesystem::directory_iterator(argv[1])) {
    std::string source(file.file_size(), '\0');
    std::ifstream(file.path(), std::ios::binary).read(source.data(), std::ssize(source));
    const sheen::Result<sheen::Module> module = sheen::CompileOwned(std::move(source));
    if (module && sheen::CompileToSpirv(*module)) continue;
    std::cerr << file.path() << " does not compile\n";
    return 1;
  }
}
