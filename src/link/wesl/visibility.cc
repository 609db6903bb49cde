#include "src/link/wesl/visibility.h"

#include <vector>

namespace sheen::link::wesl {
namespace {

// By global: where its chain of aliases ends.
std::vector<GlobalId> EndsOfAliases(const Plan& plan) {
  std::vector<GlobalId> ends(plan.globals.size());
  std::vector<GlobalId> chain;
  for (GlobalId first(0); first.index() < ends.size(); first = first.next()) {
    GlobalId at = first;
    // Each is marked as it is passed, which also ends a cycle.
    for (; !ends[at.index()]; at = plan[at].aliased ? plan[at].aliased : at) {
      ends[at.index()] = chain.emplace_back(at);
    }
    for (const GlobalId passed : chain) ends[passed.index()] = ends[at.index()];
    chain.clear();
  }
  return ends;
}

}  // namespace

void CheckVisibility(const Plan& plan, Context& context) {
  const std::vector<GlobalId> ends = EndsOfAliases(plan);
  for (size_t index = 0; index < ends.size(); ++index) {
    const Global& global = plan.globals[index];
    if (!global.declared) continue;
    const Item& item = global.declared.syntax();
    if (item.visibility == Visibility::kPrivate && item.is_interface() &&
        item.kind != ItemKind::kOverride) {
      context.diagnostics().Error("not-visible"_code, global.declared.place(),
                                  "'$0' cannot be private, as the host must be able to $1 it",
                                  global.name, item.is_function() ? "select" : "bind");
    }
    const Global& end = plan[ends[index]];
    if (end.declared && end.declared.syntax().kind == ItemKind::kStruct &&
        end.declared.syntax().visibility < item.visibility) {
      context.diagnostics()
          .Error("not-visible"_code, global.declared.place(),
                 "the alias '$0' is more visible than the structure '$1'", global.name, end.name)
          .AddNote(end.declared.place(), "'$0' is declared here", end.name);
    }
  }
}

}  // namespace sheen::link::wesl
