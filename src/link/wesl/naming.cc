#include "src/link/wesl/naming.h"

#include <algorithm>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "src/parser/parse.h"
#include "src/parser/token.h"
#include "src/resolver/resolve.h"

namespace sheen::link::wesl {
namespace {

class Namer {
 public:
  Namer(Modules& modules, Plan& plan)
      : modules_(modules), context_(modules.context()), plan_(plan) {}

  void Run() {
    owners_.reserve(plan_.globals.size());
    // The strongest claims to a name come first.
    ClaimEach([](const Global& global) { return global.is_exposed; });
    ClaimEach([](const Global& global) {
      return !global.is_exposed && global.declared.syntax().is_interface();
    });
    ClaimEach([](const Global& global) {
      return !global.is_exposed && !global.declared.syntax().is_interface();
    });
    for (Global& global : plan_.globals) {
      if (global.is_free()) Protect(global);
    }
    // Locals of one name all get the same new name, so that a redeclaration is still an error.
    std::unordered_map<std::string_view, std::string_view> new_names;
    for (const auto& [local, global] : plan_.captures) {
      std::string_view& name = plan_.locals[local.index()];
      if (name != plan_[global].name) continue;
      const auto [entry, is_first] = new_names.try_emplace(name);
      if (is_first) entry->second = Rename(name, "local", name);
      name = entry->second;
    }
    for (const auto& [symbol, global] : plan_.root_names) {
      if (plan_[global].declared)
        context_.origins().AddRootName(modules_.all().front().syntax[symbol], plan_[global].name);
    }
    if (context_.diagnostics().has_errors()) HideUnresolved();
  }

 private:
  void ClaimEach(auto is_due) {
    for (Global& global : plan_.globals) {
      if (global.declared && is_due(global) && !owners_.emplace(global.name, &global).second) {
        Displace(global);
      }
    }
  }

  // A free name must not come to mean what another module declares.
  void Protect(Global& free) {
    const auto owner = owners_.find(free.name);
    if (owner == owners_.end()) return;
    Global& other = *owner->second;
    if (!resolver::IsPredeclared(free.name)) {
      context_.diagnostics()
          .Error("undeclared"_code, free.first_use,
                 "'$0' is not declared or imported in this module", free.name)
          .AddNote(other.declared.place(), "'$0' has one", other.declared.module->Name());
      misplaced_.push_back(&free);
      return;
    }
    // WGSL has no way to name a builtin that is hidden.
    if (other.is_exposed && other.declared.syntax().is_interface() &&
        other.declared.syntax().kind != ItemKind::kResource) {
      context_.diagnostics()
          .Error("redeclared"_code, other.declared.place(),
                 "'$0' must keep its name for the host, but would hide a builtin that '$1' uses",
                 other.name, free.user->Name())
          .AddNote(free.first_use, "the builtin is used here");
    }
    owners_.erase(owner);
    Displace(other);
  }

  void Displace(Global& global) {
    const Module& module = *global.declared.module;
    const std::vector<std::string>& path = module.address.path;
    std::string_view suffix = path.empty() ? module.address.package->name : path.back();
    // The root file, its folders and its package may have any name.
    if (suffix.empty() || !parser::IsIdentifier(Format("a$0", suffix))) suffix = "root";
    global.name = Rename(global.name, suffix, Format("$0::$1", module.Name(), global.name));
  }

  std::string_view Rename(std::string_view name, std::string_view suffix,
                          std::string_view full_name) {
    const std::string_view made = Unused(Format("$0_$1", name, suffix));
    context_.origins().AddRename(made, name, full_name);
    return made;
  }

  void HideUnresolved() {
    std::string_view& name = plan_[Plan::kUnresolved].name;
    name = Unused(std::string(name));
    for (Global* free : misplaced_) free->name = name;
    context_.origins().set_unresolved_name(name);
  }

  // A name that no module has, so that nothing can hide it, and it can be recognised in a message.
  std::string_view Unused(const std::string& stem) {
    if (words_.empty()) CollectWords();
    std::string name = stem;
    for (uint32_t& count = counts_[stem];
         words_.contains(name) || resolver::IsPredeclared(name) ||
         parser::ClassifyWord(name) == parser::TokenKind::kReservedWord ||
         parser::IsKeyword(parser::ClassifyWord(name));) {
      name = Format("$0_$1", stem, ++count + 1);
    }
    return *words_.insert(plan_.made_names.emplace_back(std::move(name))).first;
  }

  void CollectWords() {
    size_t count = 0;
    for (const Module& module : modules_.all()) count += module.syntax.symbols.size();
    words_.reserve(count);
    for (const Module& module : modules_.all()) {
      const SymbolTable& symbols = module.syntax.symbols;
      for (uint32_t index = 0; index < symbols.size(); ++index)
        words_.insert(symbols.Name(Symbol(index)));
    }
  }

  Modules& modules_;
  Context& context_;
  Plan& plan_;
  std::unordered_map<std::string_view, Global*> owners_;
  std::vector<Global*> misplaced_;
  std::unordered_set<std::string_view> words_;
  std::unordered_map<std::string, uint32_t> counts_;
};

}  // namespace

void SettleNames(Modules& modules, Plan& plan) { Namer(modules, plan).Run(); }

}  // namespace sheen::link::wesl
