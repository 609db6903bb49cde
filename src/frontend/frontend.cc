#include "src/frontend/frontend.h"

#include "src/resolver/resolve.h"
#include "src/validator/validate.h"

namespace sheen::frontend {

std::unique_ptr<sem::Program> Compile(const Input& input, ast::Tree& tree, diag::List& diagnostics,
                                      absl::FunctionRef<void(Step)> after_step) {
  parser::ParseModule(input.name, input.text, input.defines, tree, diagnostics);
  after_step(Step::kParse);
  std::unique_ptr<sem::Program> program = resolver::Resolve(tree, input.turned_off, diagnostics);
  after_step(Step::kResolve);
  validator::Validate(*program, diagnostics);
  after_step(Step::kValidate);
  return program;
}

}  // namespace sheen::frontend
