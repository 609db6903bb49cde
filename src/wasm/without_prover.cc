// The prover is large, and only `prove` uses it.

#include "sheen/prove.h"
#include "src/api/bridge.h"

namespace sheen {

// There is never a verdict to name.
std::string_view ToString(Verdict /*verdict*/) { return "unknown"; }

Result<Proof> Prove(const Module& /*module*/, const Claim& claim) { return Prove(claim); }

Result<Proof> Prove(const Claim& /*claim*/) {
  const auto syntax = std::make_shared<api::Syntax>();
  syntax->tree.sources.Add("<claim>", "");
  diag::List diagnostics;
  diagnostics.Error("not-in-this-build"_code, {},
                    "the npm package has no prover; use the native sheen command");
  return {std::nullopt, api::Publish(syntax, diagnostics)};
}

}  // namespace sheen
