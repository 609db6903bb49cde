#include "sheen/prove.h"

#include <string>

#include "src/cli/commands.h"
#include "src/cli/console.h"
#include "src/cli/failure.h"
#include "src/cli/request.h"

namespace sheen::cli {
namespace {

constexpr Option kClaimOption{"CLAIM", "", "An expression of type bool", Arity::kRequired};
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

// Fills the reply's fields too.
std::optional<Proof> ProveInto(const Claim& claim, Reply& reply) {
  const std::optional<Proof> proof = reply.Take(Prove(claim));
  if (!proof) return proof;
  reply.fields().Add("result", ToString(proof->verdict));
  if (proof->assumptions_contradict) reply.fields().Add("assumptions_contradict", true);
  if (proof->verdict != Verdict::kRefuted) return proof;
  JsonObject values;
  for (size_t i = 0; i < claim.variables.size(); ++i) {
    values.Add(claim.variables[i].name, reply.Expand(proof->counterexample[i]));
  }
  reply.fields().Add("counterexample", values);
  return proof;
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
  Reply reply;
  const std::optional<Proof> proof = ProveInto(claim, reply);
  PrintOutcome(reply, proof ? ProofText(claim, *proof) : "", arguments);
  const bool is_proved = proof && proof->verdict == Verdict::kProved;
  return is_proved ? ExitStatus::kSuccess : ExitStatus::kWrongShader;
}

void AnswerProve(const Request& request, Reply& reply) {
  Claim claim = {.assumptions = request.TextList("assume"),
                 .expression = request.RequiredText("claim"),
                 .finite_math = request.Boolean("finite_math")};
  for (const auto& [name, type] : request.TextsByName("variables")) {
    claim.variables.push_back({name, type});
  }
  ProveInto(claim, reply);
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
    .answer = AnswerProve,
};

}  // namespace sheen::cli
