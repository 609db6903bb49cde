#include "sheen/prove.h"

#include <string>

#include "src/batch/results.h"
#include "src/cli/commands.h"
#include "src/cli/console.h"
#include "src/cli/failure.h"

namespace sheen::cli {
namespace {

constexpr Option kClaimOption{"CLAIM", "",
                              "An expression of type bool; write -- before one that starts with -",
                              Arity::kRequired};
constexpr Option kVarOption{"--var", "NAME:TYPE", "Declare a scalar or a vector (repeatable)",
                            Arity::kZeroOrMore};
constexpr Option kAssumeOption{"--assume", "EXPR", "Take this to be true (repeatable)",
                               Arity::kZeroOrMore};
constexpr Option kFiniteClaimOption{"--finite-math", "", "Assume that no float is NaN or infinite",
                                    Arity::kFlag};
constexpr const Option* kProveOptions[] = {
    &kClaimOption, &kVarOption, &kAssumeOption, &kFiniteClaimOption, &kFormatOption, &kColorOption,
};

Claim::Variable ReadVariable(const std::string& text) {
  const size_t colon = text.find(':');
  if (colon == 0 || colon == std::string::npos) {
    throw Failure("--var takes NAME:TYPE, such as x:u32, not '" + text + "'");
  }
  return {text.substr(0, text.find_last_not_of(' ', colon - 1) + 1), text.substr(colon + 1)};
}

std::string ProofText(const Claim& claim, const Proof& proof) {
  std::string text = std::string(ToString(proof.verdict)) + "\n";
  for (size_t i = 0; i < proof.counterexample.size(); ++i) {
    text += "  " + claim.variables[i].name + " = " + *proof.counterexample[i].ToWgsl() + "\n";
  }
  return text;
}

ExitStatus RunProve(const Arguments& arguments) {
  const auto assumptions = arguments.All(kAssumeOption);
  Claim claim = {.assumptions = {assumptions.begin(), assumptions.end()},
                 .expression = *arguments.Get(kClaimOption),
                 .finite_math = arguments.Has(kFiniteClaimOption)};
  for (const std::string& text : arguments.All(kVarOption)) {
    claim.variables.push_back(ReadVariable(text));
  }
  batch::Reply reply;
  const std::optional<Proof> proof = reply.Take(Prove(claim));
  if (WantsJson(arguments)) {
    if (proof) batch::AddProof(claim, *proof, reply);
    Print(reply.TakeLine() + "\n");
  } else {
    PrintToStderr(RenderDiagnostics(reply.diagnostics(), ChooseColor(arguments)));
    if (proof) Print(ProofText(claim, *proof));
  }
  const bool is_proved = proof && proof->verdict == Verdict::kProved;
  return is_proved ? ExitStatus::kSuccess : ExitStatus::kWrongShader;
}

}  // namespace

constexpr Command kProveCommand{
    .name = "prove",
    .summary = "Prove a claim about variables, or find a counter-example",
    .examples = R"(  sheen prove --var x:u32 '(x & 255u) < 256u'
  sheen prove --var x:i32 'x + 1 > x'
  sheen prove --var id:vec2u --assume 'all(id < vec2u(16))' 'id.y * 16u + id.x < 256u')",
    .options = kProveOptions,
    .run = RunProve,
};

}  // namespace sheen::cli
