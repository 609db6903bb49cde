#pragma once

#include <span>
#include <string>
#include <vector>

#include "src/ast/tree.h"
#include "src/base/mapping.h"
#include "src/sem/program.h"
#include "src/writer/patch.h"

namespace sheen::writer {

struct Written {
  std::string text;
  std::vector<Span> spans;             // Where each of the declarations went.
  std::vector<Mapping> mappings = {};  // Into the tree, in order. Only if `is_mapped`.
};

// Readable WGSL: the directives of `tree`, and then `globals`, which are the tree's or are made
// from them. Comments are dropped. Writing what this has written changes nothing.
Written Write(const ast::Tree& tree, std::span<const ast::Decl* const> globals, const Patch& patch,
              bool is_mapped = false);

// A valid module without blankspace, and with short names for what a host cannot see.
Written Minify(const sem::Program& program, bool is_mapped = false);

}  // namespace sheen::writer
