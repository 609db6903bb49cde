#pragma once

#include <string_view>
#include <vector>

#include "src/base/arena.h"
#include "src/sem/program.h"

namespace sheen::writer {

// Short names for what a host cannot see. It can see entry points, overrides, bindings and
// immediate data, with the structures that lay those out.
class ShortNames {
 public:
  explicit ShortNames(const sem::Program& program);

  std::string_view Of(const ast::Decl& decl) const { return by_decl_[decl.id.index()]; }
  std::string_view OfMember(const ast::Struct& structure, uint32_t member) const;
  // Of a kName, a kTemplatedName or a kMember.
  std::string_view Of(ast::ExprId id) const;

 private:
  void KeepWhatHostsSee();
  void RenameGlobals();
  void RenameLocals(uint32_t first_free);
  // The `position`th shortest name that is free to use.
  std::string_view Generate(uint32_t position);

  const sem::Program& program_;
  Arena arena_;
  std::vector<std::string_view> by_decl_;
  std::vector<bool> is_kept_;  // By DeclId.
  std::vector<std::string_view> generated_;
  uint32_t next_candidate_ = 0;
};

}  // namespace sheen::writer
