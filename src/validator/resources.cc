// The resource interface (#resource-interface).
#include "src/validator/resources.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <vector>

#include "src/validator/repeats.h"

namespace sheen::validator {
namespace {

// A variable, and the place that it takes in the interface of an entry point that uses it.
struct Claim {
  static constexpr uint64_t kImmediateSlot = ~uint64_t{0};

  uint64_t slot;  // Otherwise its group and binding.
  const sem::Variable* variable;
};

std::optional<uint64_t> SlotOf(const sem::Variable& variable) {
  if (variable.space == sem::AddressSpace::kImmediate) return Claim::kImmediateSlot;
  const sem::VariableAttributes& attributes = *variable.attributes;
  if (!attributes.group || !attributes.binding) return std::nullopt;
  return uint64_t{*attributes.group} << 32 | *attributes.binding;
}

// The claims to slots that have several, in the order of their slots.
std::vector<Claim> ContestedClaims(const sem::Program& program) {
  std::vector<Claim> claims;
  for (const ast::Decl* node : program.tree.globals) {
    const auto* variable = program[node->id].TryAs<sem::Variable>();
    if (variable == nullptr || !variable->Is(ast::VariableKind::kVar)) continue;
    if (const std::optional<uint64_t> slot = SlotOf(*variable)) {
      if (claims.empty()) claims.reserve(program.tree.globals.size());
      claims.push_back({*slot, variable});
    }
  }
  std::vector<Claim> contested;
  ForEachRepeat(
      claims, [](const Claim& claim) { return claim.slot; },
      [&](const Claim& first, const Claim& repeat) {
        if (contested.empty() || contested.back().slot != first.slot) contested.push_back(first);
        contested.push_back(repeat);
      });
  return contested;
}

void ReportClash(const Context& context, const sem::Function& entry_point, const Claim& first,
                 const Claim& second) {
  const sem::VariableAttributes& attributes = *second.variable->attributes;
  const std::string clash = second.slot == Claim::kImmediateSlot
                                ? "but can use only one 'immediate' variable"
                                : Format("which both have @group($0) @binding($1)",
                                         *attributes.group, *attributes.binding);
  context
      .Error("resource-conflict"_code, second.variable->node().name.span,
             "the entry point '$0' uses '$1' and '$2', $3", entry_point.name(),
             first.variable->name(), second.variable->name(), clash)
      .AddNote(first.variable->node().name.span, "'$0' is declared here", first.variable->name());
}

// One pass over the call graph serves as many entry points as a word has bits.
using EntryPointSet = uint64_t;
constexpr size_t kEntryPointsPerPass = 64;

void CheckEntryPoints(const Context& context, std::span<const sem::Function* const> entry_points,
                      std::span<const Claim> claims) {
  std::vector<EntryPointSet> users(context.declaration_count());
  const auto users_of = [&](const Claim& claim) { return users[claim.variable->id().index()]; };
  for (size_t bit = 0; bit < entry_points.size(); ++bit) {
    users[entry_points[bit]->id().index()] = EntryPointSet{1} << bit;
  }
  for (const sem::Function* function : std::views::reverse(context.program.functions)) {
    const EntryPointSet callers = users[function->id().index()];
    if (callers == 0) continue;
    for (const sem::Use& use : context.program.UsesOf(function->id())) {
      users[use.decl.index()] |= callers;
    }
  }

  EntryPointSet slot_users = 0;
  for (size_t i = 0; i < claims.size() && !context.diagnostics.full(); ++i) {
    if (i > 0 && claims[i].slot != claims[i - 1].slot) slot_users = 0;
    if (const EntryPointSet clashing = slot_users & users_of(claims[i])) {
      const int bit = std::countr_zero(clashing);
      size_t rival = i - 1;
      while ((users_of(claims[rival]) >> bit & 1) == 0) --rival;
      ReportClash(context, *entry_points[bit], claims[rival], claims[i]);
    }
    slot_users |= users_of(claims[i]);
  }
}

}  // namespace

void CheckResourceInterfaces(const Context& context) {
  const std::vector<Claim> claims = ContestedClaims(context.program);
  if (claims.empty()) return;
  std::vector<const sem::Function*> entry_points;
  for (const sem::Function* function : context.program.functions) {
    if (function->stage) entry_points.push_back(function);
  }
  for (size_t first = 0; first < entry_points.size(); first += kEntryPointsPerPass) {
    const size_t count = std::min(kEntryPointsPerPass, entry_points.size() - first);
    CheckEntryPoints(context, std::span(entry_points).subspan(first, count), claims);
  }
}

}  // namespace sheen::validator
