#pragma once

#include <optional>
#include <vector>

#include "src/base/mapping.h"
#include "src/sem/program.h"

namespace sheen::fold {

// The way back from the latest round's text to the module that was given.
class Trail {
 public:
  // Makes mappings into the latest text, or into the given module if there is none, lead all the
  // way.
  std::vector<Mapping> Follow(std::vector<Mapping> mappings) const;
  // Moves on to the text that `program` was compiled from, which has these mappings.
  void Extend(std::vector<Mapping> mappings, const sem::Program& program);

 private:
  std::optional<std::vector<Mapping>> mappings_;
};

}  // namespace sheen::fold
