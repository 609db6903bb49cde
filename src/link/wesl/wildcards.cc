#include "src/link/wesl/wildcards.h"

#include <algorithm>
#include <string>

#include "src/resolver/resolve.h"

namespace sheen::link::wesl {

Wildcards::Wildcards(Module& module, PathResolver& paths, Context& context)
    : module_(module), paths_(paths), context_(context) {
  const Syntax& syntax = module.syntax;
  for (const ItemId id : module.active) {
    for (uint32_t import = syntax[id].imports.begin; import < syntax[id].imports.end; ++import) {
      if (!syntax.imports[import].name) Add(ImportId(import));
    }
  }
  if (offers_.empty() && !module.is_wildcardable) return;
  for (const ItemId id : module.active) {
    const Item& item = syntax[id];
    for (const Import& import : item.imports.Of(syntax.imports)) {
      if (import.name) CheckShadowing(import.name, id, import.span);
    }
    if (!item.name) continue;
    CheckShadowing(item.name, id, item.name_span);
    if (module.is_wildcardable && item.visibility != Visibility::kPrivate &&
        resolver::IsPredeclared(syntax[item.name])) {
      Trigger(kBuiltinShadow, id, item.name_span,
              Format("'$0' hides a builtin from whatever imports this module with '*'",
                     syntax[item.name]));
    }
  }
}

void Wildcards::Add(ImportId wildcard) {
  const Import& import = module_.syntax[wildcard];
  if (module_.ReExports(wildcard)) {
    context_.diagnostics().Error("bad-wildcard"_code, module_.reading(import.span),
                                 "'public import' cannot take a wildcard; list the names");
  }
  Module* const source = paths_.ResolveModule(module_, import.path);
  are_incomplete_ |= source == nullptr;
  if (source == nullptr || source == &module_) return;
  if (source->address.package != module_.address.package) {
    if (!source->is_wildcardable) {
      Trigger(kUnsupportedWildcard, import.item, import.span,
              Format("'$0' is in another package, and is not '@!wildcardable'", source->Name()));
    }
    if (module_.address.package->is_library) {
      Trigger(kCrossPackageWildcard, import.item, import.span,
              "a library should not import from another package with '*'");
    }
  }
  if (!sources_.insert(source).second) return;
  // Going through the smaller keeps many small importers of one large module linear.
  const SymbolTable& own = module_.syntax.symbols;
  const SymbolTable& theirs = source->syntax.symbols;
  for (Symbol symbol(0); symbol.index() < std::min(own.size(), theirs.size());
       symbol = symbol.next()) {
    if (own.size() <= theirs.size()) {
      Consider(symbol, *source, theirs.FindPadded(own.Name(symbol)), wildcard);
    } else {
      Consider(own.FindPadded(theirs.Name(symbol)), *source, symbol, wildcard);
    }
  }
}

void Wildcards::Consider(Symbol own, Module& source, Symbol theirs, ImportId wildcard) {
  if (!own || !theirs) return;
  const Module::Binding& binding = source[theirs];
  if (binding.item ? IsVisible({&source, binding.item}, module_)
                   : source.ReExports(binding.import)) {
    offers_[own.index()].push_back({&source, binding, wildcard});
  }
}

Declared Wildcards::Resolve(Symbol name, Span use) const {
  Declared first;
  for (const Source& source : offers_.at(name.index())) {
    const Declared declared = source.binding.item
                                  ? Declared{source.module, source.binding.item}
                                  : paths_.ResolveImport(*source.module, source.binding.import);
    if (!first) first = declared;
    if (!declared || declared == first) continue;
    context_.diagnostics()
        .Error("bad-wildcard"_code, module_.reading(use),
               "'$0' could be that of '$1' or of '$2'; import one by name", module_.syntax[name],
               first.module->Name(), declared.module->Name())
        .AddNote(first.place(), "one is declared here")
        .AddNote(declared.place(), "the other is declared here");
    return {};
  }
  return first;
}

void Wildcards::CheckShadowing(Symbol name, ItemId item, Span span) {
  const auto offer = offers_.find(name.index());
  if (offer == offers_.end()) return;
  // To import by name what a wildcard also offers is how a clash is settled.
  if (const ImportId import = module_[name].import) {
    const Segment& last = module_.syntax[module_.syntax[import].path];
    for (const Source& source : offer->second) {
      const SegmentId wildcard = module_.syntax[source.wildcard].path;
      if (last.name == name && module_.syntax.IsSamePath(last.parent, wildcard)) return;
    }
  }
  Trigger(kWildcardShadow, item, span,
          Format("'$0' hides the one that is imported from '$1' with '*'", module_.syntax[name],
                 offer->second[0].module->Name()));
}

void Wildcards::Trigger(std::string_view rule, ItemId item, Span span, const std::string& message) {
  const bool is_shadowing = rule == kWildcardShadow || rule == kBuiltinShadow;
  std::string_view severity = is_shadowing ? "warning" : "error";
  if (const auto directive = module_.filters.find(rule); directive != module_.filters.end()) {
    severity = directive->second->severity;
  }
  for (const Filter& filter : module_.syntax[item].filters.Of(module_.syntax.filters)) {
    if (filter.rule == rule) severity = filter.severity;
  }
  if (severity == "off") return;
  diag::List& list = context_.diagnostics();
  const Span place = module_.reading(span);
  (severity == "warning" || severity == "info"
       ? list.Warn("risky-wildcard"_code, place, "$0", message)
       : list.Error("bad-wildcard"_code, place, "$0", message))
      .AddNote(std::nullopt, "'@diagnostic(off, $0)' allows it", rule);
}

}  // namespace sheen::link::wesl
