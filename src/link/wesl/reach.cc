#include "src/link/wesl/reach.h"

#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "src/link/wesl/locals.h"
#include "src/link/wesl/path_resolver.h"
#include "src/link/wesl/wildcards.h"
#include "src/resolver/resolve.h"

namespace sheen::link::wesl {
namespace {

class Walker {
 public:
  explicit Walker(Modules& modules)
      : modules_(modules), context_(modules.context()), paths_(modules), locals_(plan_) {}

  Plan Run() {
    Module& root = modules_.all().front();
    Use(root);
    for (const ItemId id : root.active) Expose(root, id);
    // A module may have failed to give a name because of a syntax error, which must be seen.
    for (size_t checked = 0; !context_.stopped();) {
      if (next_ < queue_.size()) {
        Walk(queue_[next_++]);
      } else if (checked < modules_.all().size()) {
        KeepBrokenItems(modules_.all()[checked++]);
      } else {
        break;
      }
    }
    WarnOfDeadImports(root);
    return std::move(plan_);
  }

 private:
  // The module-scope names of a module of which something is kept.
  struct Scope {
    Wildcards wildcards;
    std::vector<GlobalId> meanings;  // By symbol, once it is known.
  };

  void Expose(Module& root, ItemId id) {
    const Item& item = root.syntax[id];
    if (item.name) {
      plan_[GlobalOf({&root, root[item.name].item})].is_exposed = true;
    } else if (!item.is_wesl_only()) {
      Keep({&root, id});
    }
    if (item.visibility != Visibility::kPublic) return;
    for (uint32_t import = item.imports.begin; import < item.imports.end; ++import) {
      const Symbol name = root.syntax.imports[import].name;
      const Declared declared = name ? paths_.ResolveImport(root, ImportId(import)) : Declared();
      if (!declared || declared.module == &root) continue;
      Global& global = plan_[GlobalOf(declared)];
      if (!std::exchange(global.is_exposed, true)) global.name = root.syntax[name];
    }
  }

  void WarnOfDeadImports(Module& root) {
    for (const ItemId id : root.active) {
      const Slice imports = root.syntax[id].imports;
      for (uint32_t import = imports.begin; import < imports.end; ++import) {
        if (context_.diagnostics().has_errors()) return;
        if (root.syntax.imports[import].name) paths_.WarnIfNowhere(root, ImportId(import));
      }
    }
  }

  void KeepBrokenItems(Module& module) {
    for (const ItemId id : module.active) {
      if (module.syntax[id].is_broken) Keep({&module, id});
    }
  }

  // Brings in what comes with any part of a module.
  void Use(Module& module) {
    if (scopes_.size() <= module.index) {
      scopes_.resize(module.index + 1);
      plan_.items.resize(module.index + 1);
    }
    if (scopes_[module.index]) return;
    const Syntax& syntax = module.syntax;
    scopes_[module.index].emplace(
        Scope{Wildcards(module, paths_, context_), std::vector<GlobalId>(syntax.symbols.size())});
    plan_.items[module.index].resize(syntax.items.size());
    locals_.Prepare(syntax.symbols);
    for (const ItemId id : module.active) {
      if (syntax[id].kind == ItemKind::kAssertion) Keep({&module, id});
    }
    for (const auto& [first, second] : module.rival_imports) CheckSameTarget(module, first, second);
    // Redeclarations are kept, so that the resolver reports them.
    for (const ItemId id : module.repeats) Keep({&module, id});
  }

  // Two paths to one declaration do not clash.
  void CheckSameTarget(Module& module, ImportId first, ImportId second) {
    const Declared one = paths_.ResolveImport(module, first);
    const Declared other = paths_.ResolveImport(module, second);
    if (!one || !other || one == other) return;
    const Import& import = module.syntax[second];
    context_.diagnostics()
        .Error("redeclared"_code, module.reading(import.span),
               "'$0' is imported twice; give one another name with 'as'",
               module.syntax[import.name])
        .AddNote(module.reading(module.syntax[first].span), "it is first imported here");
  }

  Plan::KeptItem& Keep(const Declared& declared) {
    Use(*declared.module);
    Plan::KeptItem& item = plan_.items[declared.module->index][declared.item.index()];
    if (!std::exchange(item.is_kept, true)) queue_.push_back(declared);
    return item;
  }

  GlobalId GlobalOf(const Declared& declared) {
    if (!declared) return Plan::kUnresolved;
    GlobalId& global = Keep(declared).global;
    if (!global) global = Add({declared.module->syntax[declared.syntax().name], declared});
    return global;
  }

  GlobalId Add(const Global& global) {
    plan_.globals.push_back(global);
    return GlobalId(NextIndex(plan_.globals) - 1);
  }

  void Walk(Declared declared) {
    Module& module = *declared.module;
    const Syntax& syntax = module.syntax;
    const Item& item = declared.syntax();
    const uint32_t first_edit = NextIndex(plan_.edits);
    for (uint32_t at = item.steps.begin; at < item.steps.end;) {
      const Step& step = syntax.steps[at++];
      if (step.kind != Step::Kind::kGuard) {
        Take(module, step);
      } else if (const GuardId guard(step.id); !modules_.IsTaken(module, guard)) {
        plan_.edits.push_back({Edit::Kind::kCut, 0, syntax[guard].node});
        at = syntax[guard].next_step;
      }
    }
    Plan::KeptItem& kept = plan_.items[module.index][declared.item.index()];
    kept.edits = {first_edit, NextIndex(plan_.edits)};
    if (item.kind == ItemKind::kAlias && kept.global) NoteAliased(kept);
  }

  void NoteAliased(const Plan::KeptItem& alias) {
    // In `alias A = B`, the first name is the alias itself and the second is its type.
    uint32_t names = 0;
    for (const Edit& edit : alias.edits.Of(plan_.edits)) {
      if (edit.kind != Edit::Kind::kGlobal) continue;
      plan_[alias.global].aliased = ++names == 2 ? GlobalId(edit.id) : GlobalId();
    }
  }

  void Take(Module& module, const Step& step) {
    const auto edit = [&](Edit::Kind kind, auto id) {
      plan_.edits.push_back({kind, id.index(), step.span});
    };
    switch (step.kind) {
      case Step::Kind::kName: {
        const Symbol name(step.id);
        const LocalId local = locals_.Has(name) ? FindLocal(module, name) : LocalId();
        return local ? edit(Edit::Kind::kLocal, local)
                     : edit(Edit::Kind::kGlobal, UseName(module, name, step.span));
      }
      case Step::Kind::kPath:
        return edit(Edit::Kind::kGlobal, UsePath(module, SegmentId(step.id)));
      case Step::Kind::kLocal:
        return edit(Edit::Kind::kLocal,
                    locals_.Declare(Symbol(step.id), module.syntax[Symbol(step.id)]));
      case Step::Kind::kBindLocals:
        return locals_.Bind();
      case Step::Kind::kOpenScope:
        return locals_.OpenScope();
      case Step::Kind::kCloseScope:
        return locals_.CloseScope();
      case Step::Kind::kOpenGuardedBlock:
        return edit(Edit::Kind::kBrace, locals_.OpenGuardedBlock());
      case Step::Kind::kCloseGuardedBlock:
        return edit(Edit::Kind::kBrace, locals_.CloseGuardedBlock());
      case Step::Kind::kCut:
        return plan_.edits.push_back({Edit::Kind::kCut, 0, step.span});
      case Step::Kind::kGuard:
      case Step::Kind::kFeature:
        return;
    }
  }

  LocalId FindLocal(const Module& module, Symbol name) {
    return locals_.Find(name, [&] {
      return module[name].item || module[name].import ||
             scopes_[module.index]->wildcards.Offers(name) ||
             resolver::IsPredeclared(module.syntax[name]);
    });
  }

  GlobalId UseName(Module& module, Symbol name, Span use) {
    GlobalId& meaning = scopes_[module.index]->meanings[name.index()];
    if (!meaning) {
      meaning = MeaningOf(module, name, use);
      if (module.index == 0) plan_.root_names.emplace_back(name, meaning);
    }
    if (module[name].import || plan_[meaning].is_exposed ||
        plan_[meaning].name != module.syntax[name]) {
      NoteCaptures(module, meaning);
    }
    return meaning;
  }

  GlobalId UsePath(Module& module, SegmentId path) {
    const GlobalId global = GlobalOf(path ? paths_.ResolvePath(module, path) : Declared());
    NoteCaptures(module, global);
    return global;
  }

  void NoteCaptures(const Module& module, GlobalId global) {
    if (global == Plan::kUnresolved) return;
    if (const Symbol symbol = module.syntax.symbols.FindPadded(plan_[global].name)) {
      locals_.NoteCaptures(symbol, global);
    }
  }

  GlobalId MeaningOf(Module& module, Symbol name, Span use) {
    const Module::Binding& binding = module[name];
    if (binding.item) return GlobalOf({&module, binding.item});
    if (binding.import) return GlobalOf(paths_.ResolveImport(module, binding.import));
    const Wildcards& wildcards = scopes_[module.index]->wildcards;
    if (wildcards.Offers(name)) return GlobalOf(wildcards.Resolve(name, use));

    const std::string_view text = module.syntax[name];
    const bool may_be_lost = wildcards.are_incomplete() || module.syntax.has_broken_import;
    if ((!may_be_lost && !binding.switched_off) || resolver::IsPredeclared(text)) {
      return Add({.name = text, .user = &module, .first_use = module.reading(use)});
    }
    if (!may_be_lost) {
      ExplainSwitchedOff(module, name,
                         context_.diagnostics().Error("undeclared"_code, module.reading(use),
                                                      "'$0' is not declared", text));
    }
    return Plan::kUnresolved;
  }

  Modules& modules_;
  Context& context_;
  PathResolver paths_;
  Plan plan_;
  Locals locals_;
  std::deque<std::optional<Scope>> scopes_;  // By module.
  std::vector<Declared> queue_;
  size_t next_ = 0;
};

}  // namespace

Plan Reach(Modules& modules) { return Walker(modules).Run(); }

}  // namespace sheen::link::wesl
