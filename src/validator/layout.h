#pragma once

#include <cstdint>
#include <vector>

#include "src/validator/context.h"

namespace sheen::validator {

// The specification's RequiredAlignOf.
uint32_t RequiredAlignment(const Context& context, const sem::Type* type, sem::AddressSpace space);

// Checks @align on the members of a structure. Once they pass, the structure meets the constraints
// of every address space, but for those of UniformLayout.
void CheckMemberAlignments(const Context& context, const sem::Type* structure);

// The further constraints on `uniform` memory without uniform_buffer_standard_layout.
class UniformLayout {
 public:
  explicit UniformLayout(const Context& context) : context_(context) {}

  // `use` puts `type` in `space`. A structure is reported once, however often it is used.
  void Check(const sem::Type* type, sem::AddressSpace space, Span use);

 private:
  // Queues the structure that `type` is, or is an array of, unless it has been checked.
  void Queue(const sem::Type* type);

  const Context& context_;
  std::vector<bool> is_queued_;  // By a structure's DeclId.
  std::vector<const sem::Type*> queue_;
};

}  // namespace sheen::validator
