#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "src/analysis/state/trust.h"
#include "src/sem/program.h"

namespace sheen::analysis {

// A statement or a call that may write a tracked variable.
struct Store {
  uint32_t offset;  // In the source.
  const sem::Variable* root;
  const ast::Stmt* statement;  // Null for a call.
};

// The stores and declarations of one function, found before it is walked.
class Stores {
 public:
  Stores(const sem::Program& program, Trust trust)
      : program_(program),
        trust_(trust),
        last_visits_(program.declarations.size()),
        is_too_deep_(program.declarations.size()) {}

  void Find(const sem::Function& function);

  // Whether the function's stores to this memory are followed. No other invocation can write it.
  bool IsTracked(const sem::Variable& root) const {
    if (root.space == sem::AddressSpace::kPrivate) return std::ranges::count(privates_, &root) > 0;
    return root.space == sem::AddressSpace::kFunction && !is_too_deep_[root.id().index()] &&
           IsFollowed(WithoutPointer(root.type), trust_);
  }
  // Whether this memory holds the same throughout a run.
  bool IsConstant(const sem::Variable& root) const {
    return root.access == sem::Access::kRead && !root.type->is_handle() &&
           (root.space != sem::AddressSpace::kStorage || trust_ == Trust::kSpecification);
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
  void DropDeepStores(const sem::Function& function);

  const sem::Program& program_;
  Trust trust_;
  std::vector<Span> merges_;   // Of the branches and loops, in source order.
  std::vector<Store> stores_;  // In source order.
  std::vector<const sem::Variable*> locals_;
  std::vector<const sem::Variable*> privates_;
  std::vector<uint32_t> last_visits_;  // By DeclId. Zero for a variable with no store.
  std::vector<bool> is_too_deep_;      // By DeclId.
  uint32_t visits_ = 0;
};

}  // namespace sheen::analysis
