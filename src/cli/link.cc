#include "sheen/link.h"

#include <optional>
#include <string>

#include "src/cli/commands.h"
#include "src/cli/shader_options.h"
#include "src/cli/task.h"

namespace sheen::cli {
namespace {

constexpr Option kNoCheckOption{"--no-check", "", "Write the result even if it is not valid WGSL",
                                Arity::kFlag};
constexpr const Option* kLinkOptions[] = {&kFileOption, &kOutputOption, &kSourceMapOption,
                                          &kDepfileOption, &kNoCheckOption};

void LinkVariant(Job& job) {
  const std::optional<Linked> linked =
      batch::LinkShader(job.shader, /*checks=*/!job.arguments.Has(kNoCheckOption), job.reply);
  if (!linked) return;
  job.AddResult(std::string(linked->source()));
  if (const auto options = job.source_map_options()) job.AddSourceMap(linked->SourceMap(*options));
}

ExitStatus RunLink(const Arguments& arguments) {
  return RunTask({.verb = "Linked", .step = LinkVariant}, arguments);
}

}  // namespace

constexpr Command kLinkCommand{
    .name = "link",
    .summary = "Write a shader of several files as one plain module",
    .examples = R"(  sheen link mesh.wesl -DSHADOWS -o mesh.wgsl --source-map mesh.wgsl.map
  sheen link mesh.wesl --package=noise=../noise/shaders
  sheen link matmul.wgsl --preprocess -Iinclude -DTILE=16
  sheen link mesh.wesl --each SHADOWS -o 'out/mesh-{SHADOWS}.wgsl')",
    .options = kLinkOptions,
    .shader_options = kShaderOptions,
    .run = RunLink,
};

}  // namespace sheen::cli
