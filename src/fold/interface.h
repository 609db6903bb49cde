#pragma once

#include <vector>

#include "src/fold/state/draft.h"
#include "src/sem/sampler_uses.h"

// Dead code counts towards an entry point's bindings and overrides, and a call with a sampler
// towards their layout. Folding must not change what the host sees of those.
namespace sheen::fold {

// What an entry point no longer uses that its host can see.
struct LostUses {
  const sem::Function* entry_point;
  std::vector<sem::SamplerUse> samples;
  std::vector<const sem::Variable*> variables;  // But for those of `samples`.
};

struct InterfaceChanges {
  std::vector<LostUses> lost;
  // In place of `lost`, if finding or listing that would not be linear in the size of the module:
  // the declarations that have dropped a use, and so must not be folded.
  std::vector<const sem::Decl*> too_costly;
};

// The programs have the same declarations in the same order. The result points into `before`.
InterfaceChanges CompareInterfaces(const sem::Program& before, const sem::Program& after);

// Starts the entry point with `_ = use;` for each use.
void Restore(Draft& draft, const LostUses& lost);

}  // namespace sheen::fold
