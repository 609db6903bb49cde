#include "src/reflect/constants.h"

#include "src/base/limits.h"

namespace sheen::reflect {

std::vector<ListedConstant> ListConstants(const sem::Program& program, diag::List& diagnostics) {
  std::vector<ListedConstant> constants;
  uint64_t bytes_left = limits::kReflectedConstantBytes;
  for (const ast::Decl* node : program.tree.globals) {
    const auto* variable = program[node->id].TryAs<sem::Variable>();
    if (variable == nullptr || !variable->Is(ast::VariableKind::kConst)) continue;
    const uint32_t bytes = variable->type->has_lanes() ? 0 : variable->type->size;
    constants.push_back({variable, bytes <= bytes_left});
    if (bytes <= bytes_left) {
      bytes_left -= bytes;
      continue;
    }
    diagnostics.Warn("constant-left-out"_code, node->name.span,
                     "the value of '$0' is left out: it takes $1 bytes, and the limit for "
                     "all constants is $2",
                     variable->name(), bytes, limits::kReflectedConstantBytes);
  }
  return constants;
}

}  // namespace sheen::reflect
