#include "src/link/wesl/take_notes.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "src/link/manifest.h"
#include "src/link/paths.h"
#include "src/link/wesl/path_resolver.h"

namespace sheen::link::wesl {
namespace {

NameKind NameKindOf(const Item& item) {
  if (item.is_function()) return NameKind::kFunction;
  if (item.kind == ItemKind::kAlias) return NameKind::kAlias;
  if (item.kind == ItemKind::kStruct) return NameKind::kStruct;
  if (item.kind == ItemKind::kConst) return NameKind::kConst;
  return item.kind == ItemKind::kOverride ? NameKind::kOverride : NameKind::kVar;
}

// The declarations and re-exports of `module` that `viewer` may name.
std::vector<EditorNotes::Name> OfferedNames(Module& module, const Module& viewer,
                                            Modules& modules) {
  std::vector<EditorNotes::Name> names;
  const auto offer = [&](Symbol name, const Declared& declared) {
    if (!declared || !IsVisible(declared, viewer)) return;
    names.push_back({module.syntax[name], NameKindOf(declared.syntax()), declared.place()});
  };
  for (const ItemId id : module.active) {
    const Item& item = module.syntax[id];
    if (item.name) offer(item.name, {&module, id});
    if (item.visibility != Visibility::kPublic) continue;
    for (uint32_t import = item.imports.begin; import < item.imports.end; ++import) {
      const Symbol name = module.syntax.imports[import].name;
      if (name) offer(name, PathResolver(modules).ResolveImport(module, ImportId(import)));
    }
  }
  return names;
}

// Each path gets a resolver of its own, as one gives up on whatever shares a name that has failed.
class NoteTaker {
 public:
  NoteTaker(Modules& modules, EditorNotes& notes)
      : root_(modules.all().front()),
        syntax_(root_.syntax),
        notes_(notes),
        modules_(modules),
        is_noted_(syntax_.segments.size()) {}

  void Run() {
    notes_.is_wesl = true;
    NoteInactive();
    notes_.names = OfferedNames(root_, root_, modules_);
    for (const ItemId id : root_.active) {
      const Item& item = syntax_[id];
      for (uint32_t import = item.imports.begin; import < item.imports.end; ++import) {
        NoteImport(ImportId(import));
      }
      for (const Step& step : item.steps.Of(syntax_.steps)) {
        const SegmentId path(step.id);
        if (step.kind == Step::Kind::kPath && path) NoteModules(syntax_[path].parent, true);
      }
    }
  }

 private:
  void NoteInactive() {
    std::vector<std::pair<Span, GuardId>> untaken;
    const auto consider = [&](GuardId id, Span span) {
      if (root_.arms[id.index()] != Module::Arm::kTaken) untaken.emplace_back(span, id);
    };
    for (const Item& item : syntax_.items) {
      const uint32_t end = (item.block_end ? syntax_[item.block_end] : item).span.end;
      if (item.guard) consider(item.guard, {item.span.begin, end});
    }
    for (GuardId id(0); id.index() < syntax_.guards.size(); id = id.next()) {
      if (syntax_[id].node.length() > 0) consider(id, syntax_[id].node);
    }
    std::ranges::sort(untaken, {}, [](const auto& arm) { return arm.first.begin; });
    uint32_t done = 0;
    for (const auto& [span, id] : untaken) {
      if (span.begin < done) continue;
      done = span.end;
      notes_.inactive.push_back({root_.reading(span), ConditionsOf(id)});
    }
  }

  std::vector<std::string_view> ConditionsOf(GuardId id) const {
    constexpr int kMostArms = 16;  // Keeps a long chain linear.
    std::vector<std::string_view> names;
    for (int arms = 0; id && arms < kMostArms; id = syntax_[id].previous, ++arms) {
      for (const Term& term : syntax_[id].condition.Of(syntax_.terms)) {
        if (term.kind == Term::Kind::kName) names.push_back(syntax_[term.name]);
      }
    }
    return names;
  }

  void NoteImport(ImportId id) {
    const Import& import = syntax_[id];
    const Declared declared =
        import.name ? PathResolver(modules_).ResolveImport(root_, id) : Declared();
    NoteModules(syntax_[import.path].parent, false);
    Module* const module =
        declared ? nullptr : PathResolver(modules_).ResolveModule(root_, import.path);
    if (!declared && module == nullptr) return;
    const NameKind kind = declared ? NameKindOf(declared.syntax()) : NameKind::kModule;
    const Span target = declared ? declared.place() : module->reading({});
    notes_.references.push_back({root_.reading(syntax_[import.path].span), kind, target});
    if (import.name) {
      notes_.references.push_back({root_.reading(import.span), kind, target});
      notes_.names.push_back({syntax_[import.name], kind, target});
    } else if (module != nullptr) {
      for (const EditorNotes::Name& name : OfferedNames(*module, root_, modules_)) {
        notes_.names.push_back(name);
      }
    }
  }

  // A path in code may start with a name that an import binds.
  void NoteModules(SegmentId id, bool is_in_code) {
    for (; id && !is_noted_[id.index()]; id = syntax_[id].parent) {
      is_noted_[id.index()] = true;
      const Segment& segment = syntax_[id];
      const ImportId import =
          is_in_code && !segment.parent ? root_[segment.name].import : ImportId();
      const Module* module =
          PathResolver(modules_).ResolveModule(root_, import ? syntax_[import].path : id);
      notes_.references.push_back({root_.reading(segment.span), NameKind::kModule,
                                   module != nullptr ? module->reading({}) : Span()});
    }
  }

  Module& root_;
  const Syntax& syntax_;
  EditorNotes& notes_;
  Modules& modules_;
  std::vector<bool> is_noted_;  // By segment.
};

std::vector<VisibleName> PackageNames(const Context& context, const WeslPackage& own) {
  std::vector<VisibleName> names = {{"package", NameKind::kModule}, {"super", NameKind::kModule}};
  for (const Package& given : context.options().packages) {
    names.push_back({given.name, NameKind::kModule});
  }
  if (own.manifest == nullptr) return names;
  for (const auto& [name, dependency] : own.manifest->dependencies) {
    names.push_back({std::string(name), NameKind::kModule});
  }
  return names;
}

// With the path of an import in place of the name that it binds.
std::vector<std::string_view> FullRoute(const Module& root,
                                        std::span<const std::string_view> path) {
  std::vector<std::string_view> route(path.begin(), path.end());
  const Symbol first = root.syntax.symbols.Find(route[0]);
  if (!first || !root[first].import) return route;
  route.erase(route.begin());
  for (SegmentId id = root.syntax[root[first].import].path; id; id = root.syntax[id].parent) {
    route.insert(route.begin(), root.syntax[root.syntax[id].name]);
  }
  return route;
}

}  // namespace

void TakeNotes(Modules& modules, EditorNotes& notes) {
  Context& context = modules.context();
  diag::List reported = std::exchange(context.diagnostics(), {});
  NoteTaker(modules, notes).Run();
  context.diagnostics() = std::move(reported);
  context.Resume();
}

ModuleContents ContentsAt(Context& context, const Reading& root,
                          std::span<const std::string_view> path) {
  Modules modules(context);
  const Module* const from = modules.OpenRoot(root);
  if (from == nullptr) return {};
  const WeslPackage* package = from->address.package;
  if (path.empty()) return {{}, PackageNames(context, *package)};

  const std::vector<std::string_view> route = FullRoute(*from, path);
  std::vector<std::string_view> below;
  if (route[0] == "super") {
    below.assign(from->address.path.begin(), from->address.path.end());
  } else if (route[0] != "package") {
    package = modules.packages().Find(*package, route[0], root({}));
  }
  for (const std::string_view part : std::span(route).subspan(route[0] == "super" ? 0 : 1)) {
    if (part != "super") {
      below.push_back(part);
    } else if (below.empty()) {
      return {};
    } else {
      below.pop_back();
    }
  }
  if (package == nullptr) return {};
  ModuleContents contents{below.empty() ? package->folder : Packages::StemOf(*package, below), {}};
  if (Module* const module = modules.Open(*package, below, root({})).value_or(nullptr)) {
    for (const EditorNotes::Name& name : OfferedNames(*module, *from, modules)) {
      contents.names.push_back({std::string(name.name), name.kind});
    }
  }
  return contents;
}

}  // namespace sheen::link::wesl
