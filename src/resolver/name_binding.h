#pragma once

#include "src/base/diagnostics.h"
#include "src/sem/program.h"

// The resolver's first pass. It gives each name its `decl`, or its Predeclared meaning, or reports
// it. Types come later, in an order that depends on what this pass finds.
namespace sheen::resolver {

// Also makes an empty sem::Decl for each declaration, and records what each global uses.
void BindModuleNames(sem::Program& program, diag::List& diagnostics);

// For an expression in the scope of `program.module`, and of some of its `locals`.
void BindExpressionNames(ast::ExprId root, std::span<const ast::DeclId> locals,
                         sem::Program& program, diag::List& diagnostics);

}  // namespace sheen::resolver
