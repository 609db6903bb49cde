#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "src/base/arena.h"
#include "src/sem/program.h"

namespace sheen::writer {

// Short names for what a host cannot see. It can see entry points, overrides, bindings and
// immediate data, with the structures that lay those out.
class ShortNames {
 public:
  enum class Reuse : uint8_t {
    kNone,  // No two declarations have one name, so code can be moved without a name changing
            // meaning.
    // A local takes the first name that is free there, which makes alike code read alike and so
    // compress well.
    kMost,
  };

  ShortNames(const sem::Program& program, Reuse reuse);

  std::string_view Of(const ast::Decl& decl) const { return by_decl_[decl.id.index()]; }
  std::string_view OfMember(const ast::Struct& structure, uint32_t member) const;
  // Of a kName, a kTemplatedName or a kMember.
  std::string_view Of(ast::ExprId id) const;

 private:
  class LocalNames;

  void KeepWhatHostsSee();
  // Gives the position after the last that it used.
  uint32_t RenameGlobals();
  // The `position`th name that is free to use, from the shortest.
  std::string_view Generate(uint32_t position);

  const sem::Program& program_;
  Arena arena_;
  std::vector<std::string_view> by_decl_;
  std::vector<uint32_t> positions_;  // By DeclId, of a global that is renamed.
  std::vector<bool> is_kept_;        // By DeclId.
  std::vector<std::string_view> generated_;
  uint32_t next_candidate_ = 0;
};

}  // namespace sheen::writer
