#pragma once

#include <string_view>
#include <vector>

#include "src/sem/declaration.h"

namespace sheen::sem {

// An input or an output of an entry point. One that is interpolated has its defaults filled in.
struct StageVariable {
  // Of an attribute that it has.
  Span SpanOf(ast::AttributeKind kind) const { return ast::Find(attributes, kind)->span; }

  std::string_view name;  // Empty for a result that is not a structure.
  const Type* type;
  IoAttributes io;
  ast::Attributes attributes;
};

// In source order, with a structure's members in its place.
std::vector<StageVariable> InputsOf(const Function& entry_point);
std::vector<StageVariable> OutputsOf(const Function& entry_point);

}  // namespace sheen::sem
