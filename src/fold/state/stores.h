#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "src/sem/program.h"

namespace sheen::fold {

// Somewhere that tracked memory may be written.
struct Store {
  uint32_t offset;  // In the source.
  const sem::Variable* root;
  const ast::Stmt* statement;  // Null for a call.
};

// The stores and declarations of one function, found before it is folded.
class Stores {
 public:
  explicit Stores(const sem::Program& program)
      : program_(program), last_visits_(program.declarations.size()) {}

  void Find(const sem::Function& function);

  // Whether the function's stores to this memory are followed. No other invocation can write it.
  bool IsTracked(const sem::Variable& root) const {
    return root.space == sem::AddressSpace::kFunction ||
           (root.space == sem::AddressSpace::kPrivate && std::ranges::count(privates_, &root) > 0);
  }
  // The tracked `private` variables, which any call may write.
  std::span<const sem::Variable* const> privates() const { return privates_; }
  std::span<const sem::Variable* const> locals() const { return locals_; }

  bool IsWritten(const sem::Variable& local) const { return last_visits_[local.id().index()] > 0; }
  std::span<const Store> all() const { return stores_; }
  std::span<const Store> Within(Span span) const;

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
  void Note(const ast::Stmt& statement);
  void ChoosePrivates(const sem::Function& function);
  void AddCall(ast::ExprId call);

  const sem::Program& program_;
  std::vector<Store> stores_;  // In source order.
  std::vector<const sem::Variable*> locals_;
  std::vector<const sem::Variable*> privates_;
  std::vector<uint32_t> last_visits_;  // By DeclId. Zero for a variable with no store.
  uint32_t visits_ = 0;
};

}  // namespace sheen::fold
