#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "src/link/wesl/modules.h"

namespace sheen::link::wesl {

// Whether code in `viewer` may name `declared`.
bool IsVisible(const Declared& declared, const Module& viewer);

// Adds a note if a condition that is false hides a declaration or an import of `name`.
void ExplainSwitchedOff(const Module& module, Symbol name, diag::Diagnostic& error);

// Follows paths to modules and declarations, and opens only the modules that they end in. Each
// failure is reported once.
class PathResolver {
 public:
  explicit PathResolver(Modules& modules) : modules_(modules), context_(modules.context()) {}

  // The declaration that a path in code names.
  Declared ResolvePath(Module& from, SegmentId path);
  // The declaration that an import names.
  Declared ResolveImport(Module& from, ImportId import);
  // The module of a wildcard. Null after an error.
  Module* ResolveModule(Module& from, SegmentId path);

  // An import that nothing uses is no error, but is worth a warning if it leads to no file.
  void WarnIfNowhere(Module& from, ImportId id);

 private:
  using Route = absl::InlinedVector<const Segment*, 8>;
  using ModulePath = absl::InlinedVector<std::string_view, 8>;

  static Route RouteOf(const Module& from, SegmentId path);
  // Follows `route`, and then any re-exports. `import` is that of the route, if it has one.
  Declared Follow(Module* from, Route route, ImportId import);
  // The module that should declare the last name of `route`.
  Module* HolderOf(Module& from, const Route& route);
  Module* HolderOfConstant(Module& from, const Segment& name);
  Module* Open(Module& from, std::span<const Segment* const> route);
  // Nothing if a `super` leads out of it.
  static std::optional<ModulePath> PathInPackage(const Module& from,
                                                 std::span<const Segment* const> route);
  bool NamesConstants(const Module& from, const Route& route) const;

  void CheckAccess(const Module& from, const Segment& name, ImportId import, const Declared& found);
  void ReportNoDeclaration(const Module& from, const Segment& name, const Module& holder);
  // False if something has been reported there already.
  bool IsFirstFault(Span file_span);

  Modules& modules_;
  Context& context_;
  std::unordered_set<uint32_t> faults_;
  std::unordered_set<std::string_view> missing_constants_;
  std::unordered_set<const Import*> used_as_modules_;
};

}  // namespace sheen::link::wesl
