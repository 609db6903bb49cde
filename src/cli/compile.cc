#include <unistd.h>

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sheen/spirv.h"
#include "src/batch/results.h"
#include "src/batch/text.h"
#include "src/cli/c_header.h"
#include "src/cli/commands.h"
#include "src/cli/failure.h"
#include "src/cli/files.h"
#include "src/cli/shader_options.h"
#include "src/cli/task.h"

namespace sheen::cli {
namespace {

constexpr std::string_view kCompileFormats[] = {"spirv", "c", "ir"};
constexpr Option kCompileFormatOption{
    .names = "--format",
    .help = "Write SPIR-V (the default), its words as a C header, or the IR as text",
    .choices = kCompileFormats};
constexpr Option kDebugOption{"-g,--debug-info", "", "Add the source's names, files and lines",
                              Arity::kFlag};
constexpr Option kFoldFirstOption{"--fold", "", "Fold the shader first", Arity::kFlag};
constexpr Option kGuardStatsOption{
    "--stats", "", "Count on standard error the guards kept and removed", Arity::kFlag};
constexpr const Option* kCompileOptions[] = {
    &kFileOption,      &kOutputOption,     &kCompileFormatOption, &kDebugOption,
    &kFoldFirstOption, &kGuardStatsOption, &kDepfileOption,
};

constexpr const char* kEntryPlaceholder = "{entry}";

std::string DescribeGuards(std::span<const SpirvModule> modules) {
  std::string text = batch::Printf("%-22s %7s %7s\n", "guards", "kept", "removed");
  for (const auto& [kind, member] : batch::kGuardKinds) {
    GuardCount sum;
    for (const SpirvModule& module : modules) {
      sum.kept += (module.statistics.*member).kept;
      sum.removed += (module.statistics.*member).removed;
    }
    const std::string words = batch::ReplaceAll(kind, {{"_", " "}});
    text += batch::Printf("%-22s %7u %7u\n", words.c_str(), sum.kept, sum.removed);
  }
  return text;
}

void AddModules(std::span<const SpirvModule> modules, const std::string& path, Job& job) {
  const std::string format = job.arguments.Get(kCompileFormatOption).value_or("spirv");
  std::string bytes;
  if (format == "c") {
    const std::filesystem::path file = path == kStandardStream ? job.root.name() : path;
    // Drop {entry} from the prefix, since each array's name includes its entry point's.
    bytes =
        SpirvAsHeader(batch::ReplaceAll(file.stem().native(), {{kEntryPlaceholder, ""}}), modules);
  } else if (format == "ir") {
    for (const SpirvModule& module : modules) bytes += (bytes.empty() ? "" : "\n") + module.ir;
  } else if (modules.size() == 1) {
    bytes = batch::SpirvBytes(modules.front());
  } else {
    std::vector<std::string> names;
    for (const SpirvModule& module : modules) names.push_back(module.entry_point);
    throw Failure("a SPIR-V file holds one entry point, so give --entry, or -o a path with " +
                  std::string(kEntryPlaceholder) + " in it; there are " + batch::Join(names, ", "));
  }
  // A header's names differ between variants whose code does not.
  for (const SpirvModule& module : modules) job.AddToFingerprint(batch::SpirvBytes(module));
  job.AddOutput(batch::ReplaceAll(path, {{kEntryPlaceholder, modules.front().entry_point}}),
                std::move(bytes));
}

void CompileVariant(Job& job) {
  const SpirvOptions options{.pipeline = job.shader.options.pipeline(),
                             .debug_info = job.arguments.Has(kDebugOption),
                             .fold = job.arguments.Has(kFoldFirstOption),
                             .dump_ir = job.arguments.Get(kCompileFormatOption) == "ir"};
  const std::optional<Module> module = batch::CompileShader(job.shader, job.reply);
  const auto modules = module ? job.reply.Take(CompileToSpirv(*module, options)) : std::nullopt;
  if (!modules) return;
  const std::string path = job.result_path();
  if (path.find(kEntryPlaceholder) == std::string::npos) {
    AddModules(*modules, path, job);
  } else {
    for (const SpirvModule& each : *modules) AddModules({&each, 1}, path, job);
  }
  if (job.arguments.Has(kGuardStatsOption)) job.statistics = DescribeGuards(*modules);
}

ExitStatus RunCompile(const Arguments& arguments) {
  const bool is_binary = arguments.Get(kCompileFormatOption).value_or("spirv") == "spirv";
  if (is_binary && !arguments.Has(kOutputOption) && isatty(STDOUT_FILENO) == 1) {
    throw Failure("SPIR-V is not for a terminal: give -o, or --format=ir");
  }
  return RunTask({.verb = "Compiled", .step = CompileVariant}, arguments);
}

}  // namespace

constexpr Command kCompileCommand{
    .name = "compile",
    .summary = "Compile a shader to SPIR-V for Vulkan",
    .examples = R"(  sheen compile blur.wgsl --override tile=128 -o blur.spv
  sheen compile mesh.wesl -g -o 'mesh.{entry}.spv'
  sheen compile blur.wgsl --format=c -o blur.h
  sheen compile blur.wgsl --each radius=2,4,8 --fold -o 'blur{radius}.spv')",
    .options = kCompileOptions,
    .shader_options = kShaderOptions,
    .run = RunCompile,
};

}  // namespace sheen::cli
