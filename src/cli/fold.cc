#include "sheen/fold.h"

#include <optional>
#include <string>
#include <utility>

#include "src/batch/text.h"
#include "src/cli/commands.h"
#include "src/cli/shader_options.h"
#include "src/cli/shader_paths.h"
#include "src/cli/task.h"

namespace sheen::cli {
namespace {

constexpr Option kFiniteMathOption{"--finite-math", "",
                                   "Take floats to be finite; with =FN,... in those functions only",
                                   Arity::kFlagOrValue};
constexpr Option kMinifyOption{
    "--minify", "", "Write the shortest text that a host cannot tell from it", Arity::kFlag};
constexpr Option kFoldStatsOption{
    "--stats", "", "Say on standard error what was folded and removed", Arity::kFlag};
constexpr const Option* kFoldOptions[] = {
    &kFilesOption,     &kOutputOption,    &kFiniteMathOption, &kMinifyOption,
    &kFoldStatsOption, &kSourceMapOption, &kDepfileOption,
};

void ReadFiniteMath(const Arguments& arguments, FoldOptions& options) {
  for (const std::string& value : arguments.All(kFiniteMathOption)) {
    options.finite_math |= value == "true";
    if (value == "true" || value == "false") continue;
    for (const std::string& name : batch::Split(value, ',')) {
      if (!name.empty()) options.finite_math_functions.push_back(name);
    }
  }
}

std::string DescribeFolding(const FoldStatistics& statistics) {
  const auto number = [](auto count) { return std::to_string(count); };
  return "bytes:              " + number(statistics.bytes_before) + " -> " +
         number(statistics.bytes_after) +
         "\noperations:         " + number(statistics.operations_before) + " -> " +
         number(statistics.operations_after) +
         "\nexpressions folded: " + number(statistics.expressions_folded) +
         "\nbranches decided:   " + number(statistics.branches_decided) +
         "\nstatements removed: " + number(statistics.statements_removed) +
         "\nflags lowered:      " + number(statistics.flags_lowered) +
         "\nfunctions declined: " + number(statistics.functions_declined) + "\n";
}

void FoldVariant(Job& job) {
  FoldOptions options{.pipeline = job.shader.options.pipeline(),
                      .minify = job.arguments.Has(kMinifyOption)};
  ReadFiniteMath(job.arguments, options);
  options.source_map = job.source_map_options();
  const std::optional<Module> module = batch::CompileShader(job.shader, job.reply);
  std::optional<Folded> folded = module ? job.reply.Take(Fold(*module, options)) : std::nullopt;
  if (!folded) return;
  // One plain file can be folded in place.
  job.AddResult(std::move(folded->source)).may_replace_input =
      !job.root.is_project() && !job.has_variants() && job.output_name.empty();
  if (options.source_map) job.AddSourceMap(std::move(folded->source_map));
  if (job.arguments.Has(kFoldStatsOption)) job.statistics = DescribeFolding(folded->statistics);
}

ExitStatus RunFold(const Arguments& arguments) {
  return RunOnShaders("fold", {.verb = "Folded", .step = FoldVariant}, ".wgsl", arguments);
}

}  // namespace

constexpr Command kFoldCommand{
    .name = "fold",
    .summary = "Write a shader specialised and simplified",
    .examples = R"(  sheen fold blur.wgsl --override radius=4 --entry main -o blur4.wgsl
  sheen fold blur.wgsl --define 'tile=16' --stats
  sheen fold blur.wgsl --finite-math=weight --minify
  sheen fold shaders --minify -o dist
  sheen fold blur.wgsl --each radius=2,4,8 -o 'blur{radius}.wgsl')",
    .options = kFoldOptions,
    .shader_options = kShaderOptions,
    .run = RunFold,
};

}  // namespace sheen::cli
