#pragma once

#include <cassert>

#include "src/base/source.h"

namespace sheen::ast {

// The base of statements and declarations. Each derived struct names its own kind as `kKind`.
template <typename Kind, typename NodeId>
struct Node {
  template <typename Derived>
  bool Is() const {
    return kind == Derived::kKind;
  }
  template <typename Derived>
  const Derived& As() const {
    assert(Is<Derived>());
    return static_cast<const Derived&>(*this);
  }
  template <typename Derived>
  const Derived* TryAs() const {
    return Is<Derived>() ? &As<Derived>() : nullptr;
  }

  Span span;
  NodeId id;  // Dense within a tree.
  Kind kind{};
};

}  // namespace sheen::ast
