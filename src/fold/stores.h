#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "src/sem/program.h"

namespace sheen::fold {

// Whether nothing but the function at hand can write the memory, so that stores can be followed.
inline bool IsTracked(const sem::Variable& root) {
  return root.space == sem::AddressSpace::kFunction;
}

// Somewhere that tracked memory may be written.
struct Store {
  uint32_t offset;  // In the source.
  const sem::Variable* root;
  const ast::Stmt* statement;  // Null for a call that is given a pointer.
};

// The stores and declarations of one function, found before it is folded.
class Stores {
 public:
  explicit Stores(const sem::Program& program)
      : program_(program), last_visits_(program.declarations.size()) {}

  void Find(const sem::Function& function);

  std::span<const Store> all() const { return stores_; }
  std::span<const Store> Within(Span span) const;
  std::span<const sem::Variable* const> locals() const { return locals_; }

  // Calls `visit` once with each variable that may be written within `span`.
  template <typename Visitor>
  void ForEachWritten(Span span, const Visitor& visit) {
    ++visits_;
    for (const Store& store : Within(span)) {
      if (std::exchange(last_visits_[store.root->id().index()], visits_) != visits_) {
        visit(*store.root);
      }
    }
  }

 private:
  void Scan(const ast::Stmt& statement);

  const sem::Program& program_;
  std::vector<Store> stores_;  // In source order.
  std::vector<const sem::Variable*> locals_;
  std::vector<uint32_t> last_visits_;  // By DeclId.
  uint32_t visits_ = 0;
};

}  // namespace sheen::fold
