#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "src/base/id.h"
#include "src/intrinsics/overload.h"
#include "src/intrinsics/signature.h"

namespace sheen::intrinsics {

// What the compiler makes of builtins.def and operators.def.
struct IntrinsicTable {
  // A row too many stops the compilation.
  static constexpr size_t kCapacity = 300;
  using Rows = IdRange<sem::OverloadId>;

  Rows RowsOf(ast::Operator op) const { return of_operator[static_cast<size_t>(op)]; }
  Rows RowsOf(Builtin builtin) const { return of_builtin[static_cast<size_t>(builtin)]; }

  std::array<Overload, kCapacity> overloads;
  std::array<Signature, kCapacity> signatures;
  std::array<Rows, static_cast<size_t>(ast::Operator::kLogicalOr) + 1> of_operator;
  std::array<Rows, 256> of_builtin;
};

extern const IntrinsicTable kIntrinsics;

}  // namespace sheen::intrinsics
