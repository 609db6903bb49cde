#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "src/sem/program.h"

namespace sheen::sem {

// The least size of a buffer binding is that of its variable's type. A `buffer` with no size has
// none of its own, and must hold the largest type that it is viewed as, wherever the view starts.
class BindingSizes {
 public:
  // A view that a function makes of a `buffer` with no size, itself or through a callee.
  struct View {
    const Variable* buffer;  // At module scope.
    uint32_t bytes;
  };

  // The sizes that some of a module's declarations need.
  class Needed {
   public:
    uint32_t Of(const Variable& variable) const {
      const auto found = viewed_.find(variable.id());
      return found != viewed_.end() ? found->second : variable.type->size;
    }

   private:
    friend class BindingSizes;
    std::map<ast::DeclId, uint32_t> viewed_;
  };

  explicit BindingSizes(const Program& program);

  // Those whose buffer `function` names. Any other declaration has none.
  std::span<const View> ViewsIn(const Decl& function) const;
  Needed Within(std::span<const Decl* const> declarations) const;

 private:
  std::map<ast::DeclId, std::vector<View>> views_;  // Of each function that has any.
};

}  // namespace sheen::sem
