#pragma once

#include <span>
#include <string>
#include <vector>

#include "src/ast/tree.h"
#include "src/base/mapping.h"
#include "src/writer/patch.h"
#include "src/writer/short_names.h"

namespace sheen::writer {

struct Style {
  FeatureSet features;  // Those that get an `enable` or a `requires`.
  // With these names there is no blankspace, and no comment but for licences.
  const ShortNames* short_names = nullptr;
  bool is_mapped = false;
};

// The features that the directives of `tree` name.
FeatureSet FeaturesOf(const ast::Tree& tree);

struct Written {
  std::string text;
  std::vector<Span> spans;             // Where each of the declarations went.
  std::vector<Mapping> mappings = {};  // Into the tree, in order. Only if `is_mapped`.
};

// Writes `globals`, which are the tree's or are made from them, with their comments. A licence
// whose code has gone moves to the top. Writing what this has written changes nothing.
Written Write(const ast::Tree& tree, std::span<const ast::Decl* const> globals, const Patch& patch,
              const Style& style);

}  // namespace sheen::writer
