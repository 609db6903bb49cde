#include "sheen/reflect.h"

#include <filesystem>
#include <optional>
#include <string>
#include <utility>

#include "src/batch/reflection.h"
#include "src/cli/commands.h"
#include "src/cli/shader_options.h"
#include "src/cli/shader_paths.h"
#include "src/cli/task.h"

namespace sheen::cli {
namespace {

constexpr std::string_view kReflectFormats[] = {"json", "c", "ts", "rust"};
constexpr Option kReflectFormatOption{.names = "--format",
                                      .help = "Write JSON (the default), or code for the host",
                                      .choices = kReflectFormats};
constexpr Option kPrefixOption{"--prefix", "NAME",
                               "Start the names of a C header with NAME_, not its file's name"};
constexpr Option kNoPrefixOption{"--no-prefix", {}, "Start them with nothing", Arity::kFlag};
constexpr const Option* kReflectOptions[] = {&kFilesOption,  &kReflectFormatOption,
                                             &kPrefixOption, &kNoPrefixOption,
                                             &kOutputOption, &kDepfileOption};

HostCodeOptions HostCodeOptionsOf(const Job& job) {
  if (job.arguments.Has(kNoPrefixOption)) return {""};
  if (job.arguments.Has(kPrefixOption)) return {job.PathOf(kPrefixOption)};
  // The output file's name is the prefix, so the headers of one shader's variants do not clash.
  const std::filesystem::path output = job.result_path();
  if (!output.has_extension()) return {};
  return {output.stem()};
}

void ReflectVariant(Job& job) {
  const std::optional<Module> module = batch::LoadShader(job.shader, job.reply);
  if (!module) return;
  const std::optional<HostLanguage> language =
      batch::FindHostLanguage(job.arguments.Get(kReflectFormatOption).value_or("json"));
  std::optional<std::string> text =
      language ? job.reply.Take(ExportHostCode(*module, *language, HostCodeOptionsOf(job)))
               : batch::ReflectAsText(*module, job.reply);
  if (text) job.AddResult(std::move(*text));
}

ExitStatus RunReflect(const Arguments& arguments) {
  const std::string format = arguments.Get(kReflectFormatOption).value_or("json");
  const std::string extension = format == "c" ? ".h" : format == "rust" ? ".rs" : "." + format;
  return RunOnShaders("reflect", {.verb = "Reflected", .step = ReflectVariant}, extension,
                      arguments);
}

}  // namespace

constexpr Command kReflectCommand{
    .name = "reflect",
    .summary = "Print a shader's constants, layouts, bindings and entry points",
    .examples = R"(  sheen reflect blur.wgsl
  sheen reflect mesh.wgsl --entry vertex --entry fragment
  sheen reflect blur.wgsl --format=c -o blur.h
  sheen reflect shaders --format=ts -o src/generated)",
    .options = kReflectOptions,
    .shader_options = kShaderOptions,
    .run = RunReflect,
};

}  // namespace sheen::cli
