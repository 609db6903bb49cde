// Prints the constants of the shader that is named on the command line.

#include <fstream>
#include <iostream>
#include <sstream>

#include "sheen/module.h"

int main(int argc, char** argv) {
  std::ostringstream source;
  if (argc != 2 || !(source << std::ifstream(argv[1]).rdbuf())) return 2;

  const sheen::Result<sheen::Module> module = sheen::Compile(source.str(), {.name = argv[1]});
  for (const sheen::Diagnostic& diagnostic : module.diagnostics) {
    std::cerr << sheen::Render(diagnostic);
  }
  if (!module) return 1;
  for (const sheen::Declaration& declaration : module->declarations()) {
    if (const auto value = declaration.value()) {
      std::cout << declaration.name() << " = " << value->ToString() << "\n";
    }
  }
}
