#include "sheen/fold.h"

#include <optional>
#include <sstream>
#include <string>
#include <utility>

#include "src/cli/allocator.h"
#include "src/cli/commands.h"
#include "src/cli/console.h"
#include "src/cli/files.h"
#include "src/cli/replace_file.h"
#include "src/cli/request.h"
#include "src/cli/shader_options.h"

namespace sheen::cli {
namespace {

constexpr Option kOutputOption{"-o,--output", "OUT",
                               "Replace this file, all at once and only on success"};
constexpr Option kFiniteMathOption{"--finite-math", "",
                                   "Take floats to be finite; with =FN,... in those functions only",
                                   Arity::kFlagOrValue};
constexpr Option kMinifyOption{
    "--minify", "", "Drop blankspace, and shorten names that a host cannot see", Arity::kFlag};
constexpr Option kStatsOption{"--stats", "", "Say on standard error what was folded and removed",
                              Arity::kFlag};
constexpr const Option* kFoldOptions[] = {
    &kFileOption,       &kOutputOption, &kEntryOption, &kOverrideOption,       &kDefineOption,
    &kFiniteMathOption, &kMinifyOption, &kStatsOption, &kDisableFeatureOption, &kColorOption,
};

void ReadFiniteMath(const Arguments& arguments, FoldOptions& options) {
  for (const std::string& value : arguments.All(kFiniteMathOption)) {
    options.finite_math |= value == "true";
    if (value == "true" || value == "false") continue;
    std::istringstream names(value);
    for (std::string name; std::getline(names, name, ',');) {
      options.finite_math_functions.push_back(name);
    }
  }
}

std::optional<Folded> FoldSource(std::string source, ShaderOptions shader, FoldOptions options,
                                 Reply& reply) {
  const std::optional<Module> module = reply.Take(CompileOwned(std::move(source), shader.compile));
  options.pipeline = std::move(shader.pipeline);
  return module ? reply.Take(Fold(*module, options)) : std::nullopt;
}

std::string DescribeStatistics(const FoldStatistics& statistics) {
  std::ostringstream text;
  text << "bytes:              " << statistics.bytes_before << " -> " << statistics.bytes_after
       << "\noperations:         " << statistics.operations_before << " -> "
       << statistics.operations_after << "\nexpressions folded: " << statistics.expressions_folded
       << "\nbranches decided:   " << statistics.branches_decided
       << "\nstatements removed: " << statistics.statements_removed
       << "\nflags lowered:      " << statistics.flags_lowered
       << "\nfunctions declined: " << statistics.functions_declined << '\n';
  return text.str();
}

JsonObject StatisticsToJson(const FoldStatistics& statistics) {
  return JsonObject()
      .Add("bytes_before", statistics.bytes_before)
      .Add("bytes_after", statistics.bytes_after)
      .Add("operations_before", statistics.operations_before)
      .Add("operations_after", statistics.operations_after)
      .Add("expressions_folded", statistics.expressions_folded)
      .Add("branches_decided", statistics.branches_decided)
      .Add("statements_removed", statistics.statements_removed)
      .Add("flags_lowered", statistics.flags_lowered)
      .Add("functions_declined", statistics.functions_declined);
}

ExitStatus RunFold(const Arguments& arguments) {
  KeepLargeFreedBlocks();
  const std::string& path = arguments.All(kFileOption).front();
  ShaderOptions shader = ReadShaderOptions(arguments);
  shader.compile.name = DisplayName(path);
  FoldOptions options{.minify = arguments.Has(kMinifyOption)};
  ReadFiniteMath(arguments, options);
  Reply reply;
  const std::optional<Folded> folded =
      FoldSource(ReadFile(path), std::move(shader), std::move(options), reply);
  if (!folded) return PrintOutcome(reply, "", arguments);

  const std::string output = arguments.Get(kOutputOption).value_or("-");
  if (output != "-") ReplaceFile(output, folded->source);
  const ExitStatus status = PrintOutcome(reply, output == "-" ? folded->source : "", arguments);
  if (arguments.Has(kStatsOption)) PrintToStderr(DescribeStatistics(folded->statistics));
  return status;
}

void AnswerFold(const Request& request, Reply& reply) {
  FoldOptions options{.minify = request.Boolean("minify")};
  const std::optional<bool> is_finite_everywhere = request.IfBoolean("finite_math");
  options.finite_math = is_finite_everywhere.value_or(false);
  if (!is_finite_everywhere) options.finite_math_functions = request.TextList("finite_math");
  const bool wants_statistics = request.Boolean("stats");
  const std::optional<Folded> folded = FoldSource(
      request.RequiredText("source"), ReadShaderOptions(request), std::move(options), reply);
  if (!folded) return;
  reply.fields().Add("source", folded->source);
  if (wants_statistics) reply.fields().Add("stats", StatisticsToJson(folded->statistics));
}

}  // namespace

constexpr Command kFoldCommand{
    .name = "fold",
    .summary = "Write a shader specialised and simplified",
    .examples = R"(  sheen fold blur.wgsl --override radius=4 --entry main -o blur4.wgsl
  sheen fold blur.wgsl --define 'tile=16' --stats
  sheen fold blur.wgsl --finite-math=weight --minify)",
    .options = kFoldOptions,
    .run = RunFold,
    .answer = AnswerFold,
};

}  // namespace sheen::cli
