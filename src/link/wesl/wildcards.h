#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "src/link/wesl/modules.h"
#include "src/link/wesl/path_resolver.h"

namespace sheen::link::wesl {

// The names that a module's wildcard imports offer it, of those that its text has.
class Wildcards {
 public:
  // Also makes the checks of WESL's four diagnostic rules.
  Wildcards(Module& module, PathResolver& paths, Context& context);

  bool Offers(Symbol name) const { return offers_.contains(name.index()); }
  // For a name that is on offer, and is used at `use`. It is an error if two differ.
  Declared Resolve(Symbol name, Span use) const;
  // Whether one has failed, so that any name might have been meant to come from it.
  bool are_incomplete() const { return are_incomplete_; }

 private:
  // A declaration, or a re-export, of the module that a wildcard names.
  struct Source {
    Module* module;
    Module::Binding binding;
    ImportId wildcard;
  };

  void Add(ImportId wildcard);
  void Consider(Symbol own, Module& source, Symbol theirs, ImportId wildcard);
  void CheckShadowing(Symbol name, ItemId item, Span span);
  // Reports what `rule` finds in `item`, with the severity that a `diagnostic` filter gives it.
  void Trigger(std::string_view rule, ItemId item, Span span, const std::string& message);

  Module& module_;
  PathResolver& paths_;
  Context& context_;
  std::set<const Module*> sources_;
  std::unordered_map<uint32_t, std::vector<Source>> offers_;  // By symbol.
  bool are_incomplete_ = false;
};

}  // namespace sheen::link::wesl
