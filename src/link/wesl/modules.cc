#include "src/link/wesl/modules.h"

#include <algorithm>
#include <memory>

#include "src/base/limits.h"

namespace sheen::link::wesl {
namespace {

void NoteSwitchedOff(Module& module, ItemId id) {
  const Item& item = module.syntax[id];
  if (item.name) module.bindings[item.name.index()].switched_off = id;
  for (const Import& import : item.imports.Of(module.syntax.imports)) {
    if (import.name) module.bindings[import.name.index()].switched_off = id;
  }
}

}  // namespace

Module::Module(uint32_t number, const Reading& file, ModuleAddress where)
    : index(number),
      reading(file),
      address(std::move(where)),
      syntax(file.file->As<Syntax>()),
      bindings(syntax.symbols.size()),
      arms(syntax.guards.size()),
      targets(syntax.imports.size()) {}

std::string Module::Name() const {
  std::string name = address.package->name.empty() ? "package" : address.package->name;
  for (const std::string& part : address.path) name.append("::").append(part);
  return name;
}

Module* Modules::OpenRoot(const Reading& root) {
  std::optional<ModuleAddress> address = packages_.LocateRoot(*root.file);
  return address ? &Add(root, std::move(*address)) : nullptr;
}

std::optional<Module*> Modules::Open(const WeslPackage& package,
                                     std::span<const std::string_view> path, Span cause) {
  std::pair key(&package, std::string());
  for (const std::string_view part : path) key.second.append(part).push_back('/');
  if (const auto found = by_path_.find(key); found != by_path_.end()) return found->second;
  const Lookup lookup = packages_.LoadModule(package, path, cause);
  std::optional<Module*> module;
  if (lookup.file != nullptr) {
    const auto known = by_identity_.find(lookup.file->identity());
    module = known != by_identity_.end()
                 ? known->second
                 : &Add(context_.Read(lookup.file, ReadReason::kImport, cause),
                        {&package, {path.begin(), path.end()}});
  } else if (!lookup.failed) {
    module = nullptr;
  }
  return by_path_[std::move(key)] = module;
}

Module* Modules::OpenConstant(const Condition& condition) {
  const auto [known, is_new] = constants_.try_emplace(&condition);
  if (!is_new) return known->second;
  const std::string name = Format("<-D$0>", condition.name);
  const std::string text = Format("const $0 = $1;\n", condition.name,
                                  condition.value.value_or("").substr(0, limits::kSourceBytes));
  const Reading reading =
      context_.Read(std::make_shared<File>(name, text, name), ReadReason::kGiven, {});
  if (context_.stopped()) return nullptr;
  // The value must not end the declaration, or reach beyond it.
  const Syntax& syntax = reading.file->As<Syntax>();
  if (syntax.items.size() != 1 || syntax.items[0].is_broken || !syntax.errors.empty() ||
      syntax.item_without_brace || !syntax.segments.empty() ||
      syntax.items[0].span.end + 1 != text.size()) {
    context_.diagnostics().Error("bad-option"_code, reading(reading.file->source().span()),
                                 "the value of '$0' is not one expression", condition.name);
    return nullptr;
  }
  return constants_[&condition] = &Add(reading, {&constants_package_, {}});
}

Module& Modules::Add(const Reading& reading, ModuleAddress address) {
  Module& module =
      modules_.emplace_back(static_cast<uint32_t>(modules_.size()), reading, std::move(address));
  by_identity_.emplace(reading.file->identity(), &module);
  const Syntax& syntax = module.syntax;
  context_.Report(reading, syntax.errors);
  // An editor goes on, and leaves a missing '}' to the parser where that is sure to see it.
  const bool is_for_editor = context_.notes() != nullptr;
  const ItemId unclosed = syntax.item_without_brace;
  const bool has_blocks =
      unclosed && std::ranges::count(syntax.items, ItemKind::kOpenBlock, &Item::kind) > 0;
  if (unclosed && (!is_for_editor || module.index > 0 || syntax[unclosed].guard || has_blocks)) {
    context_.Report(reading, syntax.brace_error);
  }
  if (syntax.is_unreadable || (unclosed && !is_for_editor)) context_.Stop();
  if (context_.stopped()) return module;
  module.active.reserve(syntax.items.size());
  for (ItemId id(0); id.index() < syntax.items.size(); id = id.next()) {
    const Item& item = syntax[id];
    if (!item.guard || IsTaken(module, item.guard)) {
      Activate(module, id);
      continue;
    }
    NoteSwitchedOff(module, id);
    while (item.block_end && id != item.block_end) NoteSwitchedOff(module, id = id.next());
  }
  return module;
}

void Modules::Activate(Module& module, ItemId id) {
  const Item& item = module.syntax[id];
  module.active.push_back(id);
  module.is_wildcardable |= item.kind == ItemKind::kWildcardable;
  if (item.kind == ItemKind::kFilter || item.kind == ItemKind::kWeslFilter) {
    const Filter& filter = module.syntax.filters[item.filters.end - 1];
    module.filters[filter.rule] = &filter;
  }
  for (uint32_t import = item.imports.begin; import < item.imports.end; ++import) {
    BindImport(module, ImportId(import));
  }
  if (!item.name) return;
  Module::Binding& binding = module.bindings[item.name.index()];
  if (binding.item) return module.repeats.push_back(id);
  binding.item = id;
  if (!binding.import) return;
  context_.diagnostics()
      .Error("redeclared"_code, module.reading(item.name_span),
             "'$0' is both imported and declared; import it with 'as' and another name",
             module.syntax[item.name])
      .AddNote(module.reading(module.syntax[binding.import].span), "it is imported here");
}

void Modules::BindImport(Module& module, ImportId id) {
  const Syntax& syntax = module.syntax;
  const Import& import = syntax[id];
  if (!import.name) return;
  ImportId& bound = module.bindings[import.name.index()].import;
  if (bound && !syntax.IsSamePath(syntax[bound].path, import.path)) {
    module.rival_imports.emplace_back(bound, id);
  }
  if (!bound || module.ReExports(id)) bound = id;
}

bool Modules::IsTaken(Module& module, GuardId id) {
  const Guard& guard = module.syntax[id];
  Module::Arm& arm = module.arms[id.index()];
  if (guard.previous && module.arms[guard.previous.index()] != Module::Arm::kFalse) {
    arm = Module::Arm::kPassedOver;
  } else if (Holds(module, guard.condition)) {
    arm = Module::Arm::kTaken;
  }
  context_.NoteBranch(module.reading(guard.attribute), arm == Module::Arm::kTaken);
  return arm == Module::Arm::kTaken;
}

bool Modules::Holds(const Module& module, Slice condition) {
  // The condition of an `@else` is empty.
  operands_.assign(1, true);
  for (const Term& term : condition.Of(module.syntax.terms)) {
    using enum Term::Kind;
    const bool last = operands_.back();
    if (term.kind == kName) {
      const Condition* given = context_.FindCondition(module.syntax[term.name]);
      operands_.push_back(given != nullptr && given->value != "false");
    } else if (term.kind == kTrue || term.kind == kFalse) {
      operands_.push_back(term.kind == kTrue);
    } else if (term.kind == kNot) {
      operands_.back() = !last;
    } else {
      operands_.pop_back();
      operands_.back() = term.kind == kAnd ? operands_.back() && last : operands_.back() || last;
    }
  }
  return operands_.back();
}

}  // namespace sheen::link::wesl
