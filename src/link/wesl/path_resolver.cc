#include "src/link/wesl/path_resolver.h"

#include <algorithm>
#include <utility>

#include "src/base/spelling.h"

namespace sheen::link::wesl {
namespace {

// Most libraries were written before WESL had visibility, and mark nothing as public.
bool IsPublic(const Declared& declared) {
  const Visibility visibility = declared.syntax().visibility;
  const Module& module = *declared.module;
  return visibility == Visibility::kPublic ||
         (visibility == Visibility::kPackage && !module.syntax.says_public &&
          !module.address.package->is_path_dependency);
}

}  // namespace

bool IsVisible(const Declared& declared, const Module& viewer) {
  if (declared.module == &viewer) return true;
  if (declared.module->address.package != viewer.address.package) return IsPublic(declared);
  return declared.syntax().visibility != Visibility::kPrivate;
}

void ExplainSwitchedOff(const Module& module, Symbol name, diag::Diagnostic& error) {
  const ItemId id = module[name].switched_off;
  if (!id) return;
  const Item& item = module.syntax[id];
  error.AddNote(module.reading(item.name ? item.name_span : item.span),
                "it is $0 here, under a condition that is false",
                item.name ? "declared" : "imported");
}

Declared PathResolver::ResolvePath(Module& from, SegmentId path) {
  Route route = RouteOf(from, path);
  if (const ImportId import = from[route[0]->name].import) {
    const Route start = RouteOf(from, from.syntax[import].path);
    route.erase(route.begin());
    route.insert(route.begin(), start.begin(), start.end());
    used_as_modules_.insert(&from.syntax[import]);
  }
  return Follow(&from, std::move(route), {});
}

Declared PathResolver::ResolveImport(Module& from, ImportId import) {
  const Module::Target& target = from.targets[import.index()];
  if (target.state == Module::Target::State::kKnown) return target.declared;
  return Follow(&from, RouteOf(from, from.syntax[import].path), import);
}

Module* PathResolver::ResolveModule(Module& from, SegmentId path) {
  return Open(from, RouteOf(from, path));
}

void PathResolver::WarnIfNowhere(Module& from, ImportId id) {
  const Import& import = from.syntax[id];
  if (from.targets[id.index()].state != Module::Target::State::kUnknown ||
      used_as_modules_.contains(&import) || from[import.name].import != id) {
    return;
  }
  const Route route = RouteOf(from, import.path);
  const std::string_view anchor = from.syntax[route[0]->name];
  // Another package need not be there unless it is used.
  if (anchor != "package" && anchor != "super") return;
  const Span span = from.reading(import.span);
  if (const std::optional<ModulePath> path = PathInPackage(from, route)) {
    // Its last name may be that of a declaration or of a module.
    for (const size_t length : {path->size() - 1, path->size()}) {
      const auto module = std::span(*path).first(length);
      if (modules_.packages().LoadModule(*from.address.package, module, span).is_settled()) return;
    }
  }
  context_.diagnostics().Warn("unresolved-import"_code, span,
                              "the import of '$0' leads to no file, though nothing uses it",
                              from.syntax[import.name]);
}

PathResolver::Route PathResolver::RouteOf(const Module& from, SegmentId path) {
  Route route;
  for (; path; path = from.syntax[path].parent) route.push_back(&from.syntax[path]);
  std::ranges::reverse(route);
  return route;
}

Declared PathResolver::Follow(Module* from, Route route, ImportId import) {
  using State = Module::Target::State;
  absl::InlinedVector<Module::Target*, 4> sought;
  Declared found;
  while (true) {
    if (import) sought.emplace_back(&from->targets[import.index()])->state = State::kSought;
    Module* const holder = HolderOf(*from, route);
    if (holder == nullptr || context_.stopped()) break;
    const Segment& name = *route.back();
    const Symbol symbol = holder->syntax.symbols.FindPadded(from->syntax[name.name]);
    const Module::Binding binding = symbol ? (*holder)[symbol] : Module::Binding();
    if (binding.item) {
      found = {holder, binding.item};
      CheckAccess(*from, name, import, found);
      break;
    }
    if (!holder->ReExports(binding.import)) {
      ReportNoDeclaration(*from, name, *holder);
      break;
    }
    const Module::Target& next = holder->targets[binding.import.index()];
    if (next.state == State::kSought) {
      context_.diagnostics().Error("bad-import"_code, from->reading(name.span),
                                   "'$0' is re-exported in a circle, and declared nowhere",
                                   from->syntax[name.name]);
    }
    found = next.declared;
    if (next.state != State::kUnknown) break;
    from = holder;
    import = binding.import;
    route = RouteOf(*from, from->syntax[import].path);
  }
  for (Module::Target* target : sought) *target = {State::kKnown, found};
  return found;
}

bool PathResolver::NamesConstants(const Module& from, const Route& route) const {
  const std::vector<Package>& given = context_.options().packages;
  return route.size() == 2 && from.syntax[route[0]->name] == "constants" &&
         std::ranges::find(given, "constants", &Package::name) == given.end();
}

Module* PathResolver::HolderOf(Module& from, const Route& route) {
  if (NamesConstants(from, route)) return HolderOfConstant(from, *route[1]);
  if (route.size() > 1) return Open(from, std::span(route).first(route.size() - 1));
  const Span span = from.reading(route[0]->span);
  if (IsFirstFault(span)) {
    context_.diagnostics().Error(
        "bad-import"_code, span,
        "'$0' is used as a declaration, but this imports a package; a path within this package "
        "starts with 'package::' or 'super::'",
        from.syntax[route[0]->name]);
  }
  return nullptr;
}

Module* PathResolver::HolderOfConstant(Module& from, const Segment& name) {
  const Condition* condition = context_.FindCondition(from.syntax[name.name]);
  if (condition != nullptr && condition->value) return modules_.OpenConstant(*condition);
  if (missing_constants_.insert(from.syntax[name.name]).second) {
    context_.diagnostics().Error("undeclared"_code, from.reading(name.span),
                                 "'constants::$0' has no value; give it one with -D$0=VALUE",
                                 from.syntax[name.name]);
  }
  return nullptr;
}

Module* PathResolver::Open(Module& from, std::span<const Segment* const> route) {
  const Span start = from.reading(route[0]->span);
  if (context_.stopped() || faults_.contains(start.begin)) return nullptr;
  const std::string_view anchor = from.syntax[route[0]->name];
  const WeslPackage* package = from.address.package;
  if (anchor != "package" && anchor != "super")
    package = modules_.packages().Find(*package, anchor, start);
  const std::optional<ModulePath> path = PathInPackage(from, route);
  if (!path) {
    context_.diagnostics()
        .Error("bad-import"_code, start,
               "this path leads out of the package, as the module is '$0'", from.Name())
        .AddNote(std::nullopt, "wesl.toml or --package=NAME=DIR says where a package starts");
  }
  if (package == nullptr || !path) {
    faults_.insert(start.begin);
    return nullptr;
  }
  const Span span = from.reading(route.back()->span);
  const std::optional<Module*> module = modules_.Open(*package, *path, span);
  if (module == nullptr && IsFirstFault(span)) {
    std::string written;
    for (const Segment* segment : route) {
      written.append(written.empty() ? "" : "::").append(from.syntax[segment->name]);
    }
    context_.diagnostics()
        .Error("missing-file"_code, span, "cannot find the module '$0'", written)
        .AddNote(std::nullopt, "looked for '$0.wesl' and '$0.wgsl'",
                 Packages::StemOf(*package, *path));
  }
  return module.value_or(nullptr);
}

std::optional<PathResolver::ModulePath> PathResolver::PathInPackage(
    const Module& from, std::span<const Segment* const> route) {
  ModulePath path;
  if (from.syntax[route[0]->name] == "super") {
    path.assign(from.address.path.begin(), from.address.path.end());
  } else {
    route = route.subspan(1);
  }
  for (const Segment* segment : route) {
    if (from.syntax[segment->name] != "super") {
      path.push_back(from.syntax[segment->name]);
    } else if (!path.empty()) {
      path.pop_back();
    } else {
      return std::nullopt;
    }
  }
  return path;
}

void PathResolver::CheckAccess(const Module& from, const Segment& name, ImportId import,
                               const Declared& found) {
  const Visibility visibility = found.syntax().visibility;
  const bool widens = from.ReExports(import) && visibility != Visibility::kPublic &&
                      found.module->address.package == from.address.package;
  const bool is_visible = IsVisible(found, from);
  if ((is_visible && !widens) || !IsFirstFault(from.reading(name.span))) return;
  const char* const pattern =
      is_visible ? "'$0' cannot be re-exported, as it is not 'public'"
      : visibility == Visibility::kPrivate
          ? "'$0' is private to '$1'"
          : "'$0' cannot be used outside its package, as it is not 'public'";
  context_.diagnostics()
      .Error("not-visible"_code, from.reading(name.span), pattern, from.syntax[name.name],
             found.module->Name())
      .AddNote(found.place(), "it is declared here");
}

void PathResolver::ReportNoDeclaration(const Module& from, const Segment& name,
                                       const Module& holder) {
  if (!IsFirstFault(from.reading(name.span))) return;
  const std::string_view text = from.syntax[name.name];
  diag::Diagnostic& error =
      context_.diagnostics().Error("undeclared"_code, from.reading(name.span),
                                   "the module '$0' has no '$1'", holder.Name(), text);
  if (context_.diagnostics().full()) return;
  if (const Symbol symbol = holder.syntax.symbols.FindPadded(text);
      symbol && holder[symbol].import) {
    error.AddNote(holder.reading(holder.syntax[holder[symbol].import].span),
                  "it is imported here, but only 'public import' passes a name on");
  } else if (symbol) {
    ExplainSwitchedOff(holder, symbol, error);
  }
  if (!error.notes.empty()) return;
  SpellingGuess guess(text);
  for (const ItemId id : holder.active) {
    if (holder.syntax[id].name) guess.Consider(holder.syntax[holder.syntax[id].name]);
  }
  guess.Suggest(error);
}

bool PathResolver::IsFirstFault(Span file_span) {
  return !context_.stopped() && faults_.insert(file_span.begin).second;
}

}  // namespace sheen::link::wesl
