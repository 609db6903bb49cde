#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "src/ast/tree.h"
#include "src/base/diagnostics.h"
#include "src/base/features.h"
#include "src/parser/parse.h"
#include "src/sem/program.h"

// Shader creation: the order of the phases from text to a checked program.
namespace sheen::frontend {

struct Input {
  std::string_view name;
  std::string_view text;  // Not read after Step::kParse.
  std::span<const parser::Define> defines = {};
  FeatureSet turned_off = {};
};

enum class Step : uint8_t { kParse, kResolve, kValidate };

// Fills the empty `tree`, and gives its meaning. Each phase goes on past errors.
std::unique_ptr<sem::Program> Compile(
    const Input& input, ast::Tree& tree, diag::List& diagnostics,
    absl::FunctionRef<void(Step)> after_step = [](Step) {});

}  // namespace sheen::frontend
