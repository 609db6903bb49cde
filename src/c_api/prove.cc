#include "sheen/prove.h"

#include <algorithm>
#include <span>

#include "src/c_api/handles.h"

namespace sheen::c_api {
namespace {

static_assert(Mirrors(SHEEN_VERDICT_REFUTED, Verdict::kRefuted));

// Nothing if a pointer that is needed is null.
std::optional<Claim> FromC(const sheen_claim& given) {
  if (given.expression == nullptr || (given.variables == nullptr && given.variable_count > 0) ||
      (given.assumptions == nullptr && given.assumption_count > 0)) {
    return std::nullopt;
  }
  Claim claim = {.expression = given.expression, .finite_math = given.finite_math};
  for (const auto [name, type] : std::span(given.variables, given.variable_count)) {
    if (name == nullptr || type == nullptr) return std::nullopt;
    claim.variables.push_back({name, type});
  }
  for (const char* assumption : std::span(given.assumptions, given.assumption_count)) {
    if (assumption == nullptr) return std::nullopt;
    claim.assumptions.emplace_back(assumption);
  }
  return claim;
}

}  // namespace

SHEEN_EXPORT_C sheen_status sheen_prove(const sheen_claim* claim, sheen_proof* proof,
                                        sheen_value** counterexample,
                                        sheen_diagnostics** diagnostics) {
  return sheen_module_prove(nullptr, claim, proof, counterexample, nullptr, diagnostics);
}

SHEEN_EXPORT_C sheen_status sheen_module_prove(const sheen_module* module, const sheen_claim* claim,
                                               sheen_proof* proof, sheen_value** counterexample,
                                               char** reason, sheen_diagnostics** diagnostics) {
  Clear(reason, diagnostics);
  if (claim != nullptr && counterexample != nullptr) {
    std::fill_n(counterexample, claim->variable_count, nullptr);
  }
  if (IsMisused(proof, claim)) return SHEEN_NULL_ARGUMENT;
  const std::optional<Claim> converted = FromC(*claim);
  if (!converted) return SHEEN_NULL_ARGUMENT;

  Result<Proof> result = module != nullptr ? Prove(module->held, *converted) : Prove(*converted);
  if (!GiveDiagnostics(result, diagnostics)) return SHEEN_INVALID;
  *proof = {static_cast<sheen_verdict>(result->verdict), result->assumptions_contradict};
  for (size_t i = 0; counterexample != nullptr && i < result->counterexample.size(); ++i) {
    Give(result->counterexample[i], &counterexample[i]);
  }
  return reason != nullptr ? Give(result->reason, reason) : SHEEN_OK;
}

}  // namespace sheen::c_api
