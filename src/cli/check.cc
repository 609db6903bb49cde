#include <memory>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "src/batch/inquiry.h"
#include "src/batch/results.h"
#include "src/batch/text.h"
#include "src/cli/commands.h"
#include "src/cli/console.h"
#include "src/cli/files.h"
#include "src/cli/shader_options.h"
#include "src/cli/shader_paths.h"
#include "src/cli/task.h"

namespace sheen::cli {
namespace {

constexpr Option kBoundsOption{"--bounds", "",
                               "List each index as proved, unknown or out of bounds", Arity::kFlag};
constexpr const Option* kCheckOptions[] = {&kPathsOption, &kBoundsOption, &kFormatOption,
                                           &kDepfileOption, &kTimingsOption};

std::string BoundsText(std::span<const IndexBounds> list) {
  std::string text;
  for (const auto& [access, verdict, range, count] : list) {
    text += EscapeForTerminal(access.file()) +
            batch::Printf(":%u:%u: ", access.start().line, access.start().column);
    text.append(ToString(verdict)).append(": ").append(batch::Abbreviate(access));
    if (!range.empty()) text += "; index " + range;
    if (count > 0) text += "; length " + std::to_string(count);
    text += '\n';
  }
  return text;
}

void AddBounds(const Module& module, Job& job) {
  const std::vector<IndexBounds> list = CheckBounds(module);
  if (WantsJson(job.arguments)) {
    job.bounds = std::make_shared<batch::Json>(batch::BoundsToJson(list));
  } else {
    job.AddOutput(std::string(kStandardStream), job.Heading() + BoundsText(list));
  }
}

void CheckVariant(Job& job) {
  const std::optional<Module> module = batch::CheckShader(job.shader, job.reply);
  if (module && job.arguments.Has(kBoundsOption)) AddBounds(*module, job);
  if (!module || !job.has_variants()) return;
  job.AddToFingerprint(Link(*module).source());
  for (const Override& item : job.shader.options.overrides) {
    job.AddToFingerprint({reinterpret_cast<const char*>(&item.value), sizeof item.value});
  }
}

ExitStatus RunCheck(const Arguments& arguments) {
  Configs configs(arguments);
  const ShaderPaths paths = ReadShaderPaths("check", arguments, configs);
  const Task task{.purpose = Purpose::kCheck,
                  .verb = "Checked",
                  .format = WantsJson(arguments) ? ReportFormat::kJson : ReportFormat::kText,
                  .always_sums_up = paths.were_searched_for,
                  .step = CheckVariant};
  return RunTask(task, arguments, paths.files, configs);
}

}  // namespace

constexpr Command kCheckCommand{
    .name = "check",
    .summary = "Report what a browser would reject, and warn of likely faults",
    .examples = R"(  sheen check blur.wgsl
  sheen check shaders/ --format=json
  sheen check blur.wgsl --bounds
  sheen check blur.wgsl --entry main --override radius=4
  sheen check mesh.wgsl --entry vertex --entry fragment --limits device.json
  sheen check mesh.wesl --each SHADOWS --each LIGHTS=1,4,16)",
    .options = kCheckOptions,
    .shader_options = kShaderOptions,
    .run = RunCheck,
};

}  // namespace sheen::cli
