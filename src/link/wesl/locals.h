#pragma once

#include <cstdint>
#include <vector>

#include "absl/functional/function_ref.h"
#include "src/base/symbols.h"
#include "src/link/wesl/plan.h"

namespace sheen::link::wesl {

// The parameters and locals that are in scope during a walk over a declaration's Steps.
//
// In WESL's specification `@if(a) { ... }` is a scope like any other block. Bevy uses what such a
// block declares after it. Both hold here: the block loses its braces, unless that would change the
// meaning of a name or declare one twice.
class Locals {
 public:
  explicit Locals(Plan& plan) : plan_(plan) {}

  // Makes room for the symbols of a module.
  void Prepare(const SymbolTable& symbols);

  void OpenScope();
  void CloseScope();
  BlockId OpenGuardedBlock();
  BlockId CloseGuardedBlock();

  // It is not in scope until Bind.
  LocalId Declare(Symbol symbol, std::string_view name);
  void Bind();

  bool Has(Symbol symbol) const { return static_cast<bool>(innermost_[symbol.index()]); }
  // The local that `symbol` means here, if any.
  LocalId Find(Symbol symbol, absl::FunctionRef<bool()> has_global_meaning);
  // Notes that `global` is wanted here by the name `symbol`.
  void NoteCaptures(Symbol symbol, GlobalId global);

 private:
  struct Local {
    Symbol symbol;
    LocalId hidden;  // The next one of that name.
    BlockId block;   // The guarded block that declares it, if any.
    uint32_t scope_depth = 0;
    GlobalId captured = {};
  };
  struct Scope {
    size_t first_local;
    size_t first_block;
  };

  // Whether it is in a guarded block that has ended.
  bool HasLeaked(const Local& local) const { return local.block && !is_open_[local.block.index()]; }
  // Keeps a local within its guarded block.
  void Confine(const Local& local) { plan_.keeps_braces[local.block.index()] = true; }

  Plan& plan_;
  std::vector<Local> all_;
  std::vector<LocalId> innermost_;  // By symbol.
  std::vector<LocalId> in_scope_;
  uint32_t first_unbound_ = 0;
  std::vector<Scope> scopes_;
  std::vector<BlockId> open_blocks_;
  std::vector<bool> is_open_;  // By block.
};

}  // namespace sheen::link::wesl
