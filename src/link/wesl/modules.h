#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "src/link/context.h"
#include "src/link/packages.h"
#include "src/link/wesl/syntax.h"

// The modules of one link: each file's Syntax, under this link's conditions.
namespace sheen::link::wesl {

struct Module;

// A module-scope declaration, or nothing after an error.
struct Declared {
  explicit operator bool() const { return module != nullptr; }
  bool operator==(const Declared&) const = default;
  const Item& syntax() const;
  // The file span of its name.
  Span place() const;

  Module* module = nullptr;
  ItemId item;
};

struct Module {
  // What a name is at module scope.
  struct Binding {
    ItemId item;
    ImportId import;
    ItemId switched_off;  // A declaration or an import of it whose condition is false.
  };
  enum class Arm : uint8_t { kFalse, kTaken, kPassedOver };
  struct Target {
    enum class State : uint8_t { kUnknown, kSought, kKnown };
    State state = State::kUnknown;
    Declared declared;
  };

  Module(uint32_t number, const Reading& file, ModuleAddress where);

  const Binding& operator[](Symbol name) const { return bindings[name.index()]; }
  bool ReExports(ImportId import) const {
    return import && syntax[syntax[import].item].visibility == Visibility::kPublic;
  }
  // As a path, such as "noise::simplex".
  std::string Name() const;

  const uint32_t index;  // The root is 0.
  const Reading reading;
  const ModuleAddress address;
  const Syntax& syntax;
  std::vector<ItemId> active;   // The items that their conditions keep, in order.
  std::vector<ItemId> repeats;  // Those of them that declare a name again.
  std::vector<std::pair<ImportId, ImportId>> rival_imports;  // Of one name, by different paths.
  std::map<std::string_view, const Filter*> filters;  // Its `diagnostic` directives, by rule.
  bool is_wildcardable = false;
  std::vector<Binding> bindings;  // By symbol.
  std::vector<Arm> arms;          // By guard.
  std::vector<Target> targets;    // By import.
};

inline const Item& Declared::syntax() const { return module->syntax[item]; }
inline Span Declared::place() const { return module->reading(syntax().name_span); }

class Modules {
 public:
  explicit Modules(Context& context) : context_(context), packages_(context) {}

  Context& context() const { return context_; }
  Packages& packages() { return packages_; }
  // In the order that they were opened.
  std::deque<Module>& all() { return modules_; }

  // Null after an error.
  Module* OpenRoot(const Reading& root);
  // Null if there is no such module, and nothing if it cannot be read, which has been reported.
  std::optional<Module*> Open(const WeslPackage& package, std::span<const std::string_view> path,
                              Span cause);
  // A module whose one declaration is `constants::NAME`. Null after an error.
  Module* OpenConstant(const Condition& condition);

  // The guards of a chain must be asked about in order, and once each.
  bool IsTaken(Module& module, GuardId id);

 private:
  Module& Add(const Reading& reading, ModuleAddress address);
  void Activate(Module& module, ItemId id);
  void BindImport(Module& module, ImportId id);
  bool Holds(const Module& module, Slice condition);

  Context& context_;
  Packages packages_;
  std::deque<Module> modules_;
  std::unordered_map<std::string_view, Module*> by_identity_;
  std::map<std::pair<const WeslPackage*, std::string>, std::optional<Module*>> by_path_;
  std::unordered_map<const Condition*, Module*> constants_;
  const WeslPackage constants_package_{.name = "constants", .folder = {}};
  std::vector<bool> operands_;
};

}  // namespace sheen::link::wesl
