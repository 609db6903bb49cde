#include "sheen/prove.h"

#include <atomic>
#include <string>

#include "src/batch/results.h"
#include "src/cli/commands.h"
#include "src/cli/console.h"
#include "src/cli/failure.h"
#include "src/cli/shader_options.h"
#include "src/cli/task.h"

namespace sheen::cli {
namespace {

constexpr Option kClaimFileOption{"FILE", "", "A shader whose declarations the claim may use"};
constexpr Option kClaimOption{"CLAIM", "",
                              "An expression of type bool; write -- before one that starts with -"};
constexpr Option kVarOption{"--var", "NAME:TYPE", "Declare a variable (repeatable)",
                            Arity::kZeroOrMore};
constexpr Option kAssumeOption{"--assume", "EXPR", "Take this to be true (repeatable)",
                               Arity::kZeroOrMore};
constexpr Option kFiniteClaimOption{"--finite-math", "", "Assume that no float is NaN or infinite",
                                    Arity::kFlag};
constexpr const Option* kProveOptions[] = {
    &kClaimFileOption, &kClaimOption,       &kVarOption,
    &kAssumeOption,    &kFiniteClaimOption, &kFormatOption,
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
  if (!proof.reason.empty()) text += "  reason: " + EscapeForTerminal(proof.reason) + "\n";
  return text;
}

// Returns whether the claim is proved.
bool ProveVariant(const Claim& claim, Job& job) {
  batch::Reply& reply = job.reply;
  const std::optional<Module> module = batch::LoadShader(job.shader, reply);
  const std::optional<Proof> proof = module ? reply.Take(Prove(*module, claim)) : std::nullopt;
  if (WantsJson(job.arguments)) {
    if (job.has_variants()) batch::AddVariant(job.root.variants().Values(job.variant), reply);
    if (proof) batch::AddProof(claim, *proof, reply);
    if (!reply.refusal()) job.AddResult(reply.TakeLine() + "\n");
  } else if (proof) {
    job.AddResult(ProofText(claim, *proof)).bytes.insert(0, job.Heading());
  }
  return proof && proof->verdict == Verdict::kProved;
}

ExitStatus RunProve(const Arguments& arguments) {
  // A lone argument is the claim, though it stands in the place of the file.
  const std::optional<std::string> first = arguments.Get(kClaimFileOption);
  const std::optional<std::string> second = arguments.Get(kClaimOption);
  if (!first) throw Failure("prove needs a CLAIM; see 'sheen prove --help'");
  if (!second && (first->ends_with(".wgsl") || batch::IsWesl(*first))) {
    throw Failure("prove needs a CLAIM after the FILE; see 'sheen prove --help'");
  }
  const auto assumptions = arguments.All(kAssumeOption);
  Claim claim = {.assumptions = {assumptions.begin(), assumptions.end()},
                 .expression = second.value_or(*first),
                 .finite_math = arguments.Has(kFiniteClaimOption)};
  for (const std::string& text : arguments.All(kVarOption)) {
    claim.variables.push_back(ReadVariable(text));
  }
  std::atomic<bool> is_proved = true;
  const Task task{.purpose = Purpose::kPrint,
                  .verb = "Examined",
                  .format = WantsJson(arguments) ? ReportFormat::kSilent : ReportFormat::kText,
                  .step = [&](Job& job) {
                    if (!ProveVariant(claim, job)) is_proved = false;
                  }};
  Configs configs(arguments);
  const ExitStatus status =
      RunTask(task, arguments, {second ? *first : std::string(kNoFile)}, configs);
  return status == ExitStatus::kSuccess && !is_proved ? ExitStatus::kWrongShader : status;
}

}  // namespace

constexpr Command kProveCommand{
    .name = "prove",
    .summary = "Prove a claim about variables, or find a counter-example",
    .examples = R"(  sheen prove --var x:u32 '(x & 255u) < 256u'
  sheen prove --var x:i32 'x + 1 > x'
  sheen prove --var id:vec2u --assume 'all(id < vec2u(16))' 'id.y * 16u + id.x < 256u'
  sheen prove blur.wgsl --var x:u32 'x % tile < 256u')",
    .options = kProveOptions,
    .shader_options = kShaderOptions,
    .run = RunProve,
};

}  // namespace sheen::cli
