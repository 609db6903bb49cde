#include <iostream>

#include "sheen/module.h"

constexpr const char* kSource = R"(
  const tile = vec2u(16, 8);
  override layers = 1u;
)";

int main() {
  const sheen::Result<sheen::Module> module = sheen::Compile(kSource, {.name = "tiles.wgsl"});
  for (const sheen::Diagnostic& diagnostic : module.diagnostics) {
    std::cerr << sheen::Render(diagnostic);
  }
  if (!module) return 1;
  std::cout << "tile is " << module->FindConstant("tile")->ToString() << "\n";

  const auto pipeline = module->Specialize({.overrides = {{"layers", 4}}});
  if (!pipeline) return 1;
  const sheen::Result<sheen::Value> texels = pipeline->Evaluate("tile.x * tile.y * layers");
  if (!texels) return 1;
  std::cout << *texels->AsInt() << " texels\n";
}
