#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "src/batch/inquiry.h"
#include "src/batch/results.h"
#include "src/batch/text.h"
#include "src/cli/commands.h"
#include "src/cli/console.h"
#include "src/cli/failure.h"
#include "src/cli/files.h"
#include "src/cli/run.h"
#include "src/cli/shader_options.h"

namespace sheen::cli {
namespace {

constexpr Option kPathsOption{
    "PATH", "", "A file, a folder of .wgsl and .wesl files, or - (default: as sheen.toml says)",
    Arity::kZeroOrMore};
constexpr Option kBoundsOption{"--bounds", "",
                               "List each index as proved, unknown or out of bounds", Arity::kFlag};
constexpr const Option* kCheckOptions[] = {&kPathsOption, &kBoundsOption, &kFormatOption,
                                           &kDepfileOption, &kTimingsOption};

std::vector<std::string> FindProjectShaders(Configs& configs) {
  const Config* config = configs.For(std::string(kStandardStream));
  if (config == nullptr) {
    throw Failure(
        "check needs a PATH, or a sheen.toml in this folder or above; see 'sheen check --help'");
  }
  std::vector<std::string> files = config->FindIncluded();
  if (files.empty()) throw Failure(config->path() + " excludes every file that it includes");
  return files;
}

// Returns whether `path` is a folder.
bool AddShadersAt(const std::string& path, Configs& configs, std::vector<std::string>& files) {
  if (!IsFolder(path)) {
    files.push_back(path);
    return false;
  }
  for (std::string& file : FindShaders(path)) {
    const Config* config = configs.For(file);
    if (config == nullptr || !config->Excludes(file)) files.push_back(std::move(file));
  }
  return true;
}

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
  const std::span<const std::string> paths = arguments.All(kPathsOption);
  if (std::ranges::count(paths, kStandardStream) > 1) {
    throw Failure("standard input can be read only once");
  }
  Task task{.purpose = Purpose::kCheck,
            .verb = "Checked",
            .format = WantsJson(arguments) ? ReportFormat::kJson : ReportFormat::kText,
            .always_sums_up = paths.empty(),
            .step = CheckVariant};
  Configs configs(arguments);
  std::vector<std::string> files;
  if (paths.empty()) files = FindProjectShaders(configs);
  for (const std::string& path : paths) task.always_sums_up |= AddShadersAt(path, configs, files);
  if (files.empty())
    throw Failure("there is no .wgsl or .wesl file to check under " + batch::Quote(paths[0]));
  return RunTask(task, arguments, files, configs);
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
