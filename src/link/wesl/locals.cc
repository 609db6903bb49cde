#include "src/link/wesl/locals.h"

#include <utility>

namespace sheen::link::wesl {

void Locals::Prepare(const SymbolTable& symbols) {
  if (innermost_.size() < symbols.size()) innermost_.resize(symbols.size());
}

void Locals::OpenScope() { scopes_.push_back({in_scope_.size(), open_blocks_.size()}); }

void Locals::CloseScope() {
  for (; in_scope_.size() > scopes_.back().first_local; in_scope_.pop_back()) {
    const LocalId id = in_scope_.back();
    const Local& local = all_[id.index()];
    // Find may have removed this local from the chain already.
    if (innermost_[local.symbol.index()] == id) innermost_[local.symbol.index()] = local.hidden;
  }
  scopes_.pop_back();
}

BlockId Locals::OpenGuardedBlock() {
  plan_.keeps_braces.push_back(false);
  is_open_.push_back(true);
  return open_blocks_.emplace_back(static_cast<uint32_t>(is_open_.size() - 1));
}

BlockId Locals::CloseGuardedBlock() {
  const BlockId block = open_blocks_.back();
  open_blocks_.pop_back();
  is_open_[block.index()] = false;
  return block;
}

LocalId Locals::Declare(Symbol symbol, std::string_view name) {
  const bool is_guarded = open_blocks_.size() > scopes_.back().first_block;
  all_.push_back({symbol,
                  {},
                  is_guarded ? open_blocks_.back() : BlockId(),
                  static_cast<uint32_t>(scopes_.size())});
  plan_.locals.push_back(name);
  return LocalId(NextIndex(all_) - 1);
}

void Locals::Bind() {
  for (; first_unbound_ < all_.size(); ++first_unbound_) {
    Local& local = all_[first_unbound_];
    LocalId& innermost = innermost_[local.symbol.index()];
    while (innermost && all_[innermost.index()].scope_depth == local.scope_depth) {
      const Local& earlier = all_[innermost.index()];
      if (HasLeaked(earlier)) {
        Confine(earlier);
      } else {
        // Two locals of one name in the same block are left for the resolver to report.
        if (earlier.block != local.block) Confine(local);
        break;
      }
      innermost = earlier.hidden;
    }
    local.hidden = std::exchange(innermost, LocalId(first_unbound_));
    in_scope_.push_back(innermost);
  }
}

LocalId Locals::Find(Symbol symbol, absl::FunctionRef<bool()> has_global_meaning) {
  LocalId& innermost = innermost_[symbol.index()];
  while (innermost) {
    const Local& local = all_[innermost.index()];
    if (!HasLeaked(local) || (!local.hidden && !has_global_meaning())) break;
    Confine(local);
    innermost = local.hidden;
  }
  return innermost;
}

void Locals::NoteCaptures(Symbol symbol, GlobalId global) {
  for (LocalId id = innermost_[symbol.index()]; id; id = all_[id.index()].hidden) {
    if (std::exchange(all_[id.index()].captured, global) == global) return;
    plan_.captures.emplace_back(id, global);
  }
}

}  // namespace sheen::link::wesl
