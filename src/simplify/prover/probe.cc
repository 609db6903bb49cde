#include "src/simplify/prover/probe.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "src/intrinsics/overload.h"
#include "src/sem/rounding.h"
#include "src/simplify/facts/modular.h"
#include "src/simplify/operations.h"

namespace sheen::simplify {
namespace {

// Budgets, in values evaluated.
constexpr size_t kSamplingWork = 60'000;
constexpr double kEnumerationWork = 4e6;
// The first samples are small numbers, which make the clearest counter-examples.
constexpr size_t kPlainSamples = 64;

// A value near `wanted` that is likely to fit the facts.
int64_t Fit(const IntFacts& facts, int64_t wanted) {
  if (facts.is_constant()) return facts.min;
  int64_t value = facts.type.Wrap((wanted | facts.ones) & ~int64_t{facts.zeros});
  if (value < facts.min || value > facts.max) {
    value = facts.min + FloorMod(wanted, facts.max - facts.min + 1);
  }
  return value - FloorMod(value - facts.remainder, facts.modulus);
}

sem::Scalar Fit(const Facts& facts, double wanted) {
  if (facts.is_integer()) {
    return sem::Scalar::Int(Fit(facts.integer, static_cast<int64_t>(std::fmod(wanted, 0x1p33))));
  }
  const double limit = sem::MaxFloat(facts.kind);
  const double value =
      std::clamp(std::clamp(wanted, facts.real.min, facts.real.max), -limit, limit);
  return sem::Scalar::Float(sem::RoundTo(facts.kind, value));
}

double ToNumber(sem::ScalarKind kind, sem::Scalar value) {
  return sem::IsFloat(kind) ? value.as_float() : static_cast<double>(value.as_int());
}

// Steps to the next assignment. Returns false after the last.
bool Advance(Assignment& assignment, std::span<const Facts> domains) {
  for (size_t i = 0; i < assignment.size(); ++i) {
    const IntFacts& domain = domains[i].integer;
    const bool is_last = assignment[i].as_int() == domain.max;
    assignment[i] =
        sem::Scalar::Int(is_last ? domain.min : assignment[i].as_int() + domain.modulus);
    if (!is_last) return true;
  }
  return false;
}

}  // namespace

Probe::Probe(const Problem& problem, Goals goals, Semantics semantics)
    : problem_(problem),
      goals_(goals),
      semantics_(semantics),
      cone_(Cone(problem.graph(), goals)),
      values_(problem.graph().size()),
      landmarks_{0, 1} {
  for (const ValueId id : cone_) {
    const Node& node = problem.graph()[id];
    if (node.op != Op::kConstant || !node.type->has_lanes()) continue;
    for (uint32_t i = 0; i < node.type->lane_count(); ++i) {
      landmarks_.push_back(ToNumber(node.type->scalar, node.constant().lane(i)));
    }
  }
}

std::optional<bool> Probe::Check(const Assignment& assignment) {
  Arena arena;
  resolver::ConstEval evaluator(arena, semantics_);
  const Graph& graph = problem_.graph();
  const sem::Scalar* lanes = assignment.data();
  for (const ValueId variable : problem_.variables()) {
    const sem::Type* type = graph[variable].type;
    values_[variable.index()] = type->is_scalar() ? sem::Constant::FromScalar(type, *lanes)
                                                  : sem::Constant(type, {.lanes = lanes});
    lanes += type->rows;
  }
  for (const ValueId id : cone_) {
    if (graph[id].op != Op::kOpaque) values_[id.index()] = Compute(evaluator, graph[id]);
  }
  for (const Goal& goal : goals_) {
    const sem::Constant value = values_[goal.condition.index()];
    if (!value) return std::nullopt;
    if (value.scalar().as_bool() != goal.truth) return false;
  }
  return true;
}

sem::Constant Probe::Compute(resolver::ConstEval& evaluator, const Node& node) {
  if (node.op == Op::kConstant) return node.constant();
  // A branch in a function is a `select`, and the side that is not taken may have no value.
  if (node.op == Op::kSelect && semantics_ != Semantics::kConstExpression) {
    const sem::Constant condition = values_[node.operands[2].index()];
    if (condition.type() == sem::kBool) {
      return values_[node.operands[condition.scalar().as_bool() ? 1 : 0].index()];
    }
  }
  arguments_.clear();
  for (const ValueId operand : node.operands) {
    const sem::Constant value = values_[operand.index()];
    if (!value) return {};
    if (Eager(node.op) != node.op && value.scalar().as_bool() == (node.op == Op::kLogicalOr)) {
      return value;
    }
    arguments_.push_back(value);
  }
  if (semantics_ == Semantics::kConstExpression && node.overload &&
      intrinsics::GetOverload(node.overload).check != nullptr) {
    std::array<const sem::Type*, intrinsics::kMaxParameters> types{};
    std::ranges::transform(arguments_, types.begin(), &sem::Constant::type);
    if (!intrinsics::GetOverload(node.overload)
             .Check(evaluator, {types.data(), arguments_.size()}, arguments_))
      return {};
  }
  return Evaluate(evaluator, node, arguments_);
}

std::optional<Assignment> Probe::Sample(std::span<const Facts> domains) {
  const size_t samples = std::max<size_t>(kSamplingWork / (cone_.size() + domains.size() + 1), 8);
  Assignment assignment;
  for (size_t i = 0; i < samples; ++i) {
    assignment.clear();
    for (const Facts& domain : domains) {
      const double plain = static_cast<double>(Below(i / 4 + 1)) * (Below(4) == 0 ? -1 : 1) + 0.0;
      const bool is_unsigned = domain.kind == sem::ScalarKind::kU32;
      assignment.push_back(i < kPlainSamples ? Fit(domain, is_unsigned ? std::abs(plain) : plain)
                                             : Draw(domain, assignment, domains));
    }
    if (Check(assignment) == true) return assignment;
  }
  return std::nullopt;
}

sem::Scalar Probe::Draw(const Facts& domain, const Assignment& earlier,
                        std::span<const Facts> domains) {
  const double nudge = static_cast<double>(Below(3)) - 1;
  const uint64_t source = Below(8);
  if (source == 0 && !earlier.empty()) {
    const size_t other = Below(earlier.size());
    return Fit(domain, ToNumber(domains[other].kind, earlier[other]) + nudge);
  }
  if (source <= 2) {
    return Fit(domain, landmarks_[Below(landmarks_.size())] * (Below(4) == 0 ? -1 : 1) + nudge);
  }
  if (domain.is_float()) return Fit(domain, DrawFloat(domain));
  return sem::Scalar::Int(Fit(domain.integer, DrawInteger(domain.integer)));
}

int64_t Probe::DrawInteger(const IntFacts& domain) {
  const auto offset = static_cast<int64_t>(Below(3));
  const int64_t sign = Below(2) == 0 ? -1 : 1;
  const uint64_t power = uint64_t{1} << Below(33);
  switch (Below(5)) {
    case 0:
      return domain.min + offset * domain.modulus;
    case 1:
      return domain.max - offset * domain.modulus;
    case 2:
      return sign * static_cast<int64_t>(power) + offset - 1;
    default:
      return sign * static_cast<int64_t>(Below(power));
  }
}

double Probe::DrawFloat(const Facts& domain) {
  const double fraction = static_cast<double>(Below(1 << 24)) * 0x1p-24;
  const double sign = Below(2) == 0 ? -1 : 1;
  const double width = domain.real.max - domain.real.min;
  switch (Below(5)) {
    case 0:
      return sign < 0 ? domain.real.min : domain.real.max;
    case 1:
      return sign * std::ldexp(fraction, static_cast<int>(Below(280)) - 150);
    case 2:
      return sign * std::floor(fraction * 16) / 4;
    default:
      if (std::isfinite(width) && Below(2) == 0) return domain.real.min + width * fraction;
      return sign * std::ldexp(fraction, static_cast<int>(Below(32)) - 4);
  }
}

// ConstEval gives only one of the results that a GPU may give for floats.
Probe::Enumeration Probe::Enumerate(std::span<const Facts> domains) {
  const auto is_float = [&](ValueId id) { return sem::IsFloat(problem_.graph()[id].type->scalar); };
  if (std::ranges::any_of(cone_, is_float)) return {};
  std::vector<Facts> used(domains.begin(), domains.end());
  auto domain = used.begin();
  Assignment assignment;
  auto work = static_cast<double>(cone_.size() + domains.size());
  for (const ValueId variable : problem_.variables()) {
    const bool is_used = std::ranges::binary_search(cone_, variable);
    for (uint32_t i = 0; i < problem_.graph()[variable].type->rows; ++i, ++domain) {
      IntFacts& range = domain->integer;
      if (!is_used) range.max = range.min;
      const int64_t steps = range.is_constant() ? 0 : (range.max - range.min) / range.modulus;
      work *= static_cast<double>(steps + 1);
      assignment.push_back(sem::Scalar::Int(range.min));
    }
  }
  if (work > kEnumerationWork) return {};
  do {
    const std::optional<bool> holds = Check(assignment);
    if (holds == true) return {.found = assignment};
    if (!holds && semantics_ == Semantics::kRuntime) return {};
  } while (Advance(assignment, used));
  return {.is_complete = true};
}

}  // namespace sheen::simplify
