// What tool.wasm exports besides `main`: a shader from the disk, as a bundler needs it.
// web/src/vite.mjs is the other side.

#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "sheen/fold.h"
#include "src/batch/field.h"
#include "src/batch/reflection.h"
#include "src/batch/shader.h"
#include "src/cli/config.h"
#include "src/cli/failure.h"
#include "src/cli/files.h"
#include "src/cli/root.h"

namespace sheen::wasm {
namespace {

using Paths = std::set<std::string>;

// As a command would load it: with the options of its sheen.toml, and the first of its variants.
batch::Shader LoadFromDisk(const std::string& path, batch::ShaderOptions options, Paths& asked) {
  cli::Configs configs(cli::Arguments{});
  const cli::Config* config = configs.For(path);
  cli::Settings settings = config != nullptr ? config->SettingsFor(path) : cli::Settings();
  for (cli::Axis& axis : settings.axes) axis.values.resize(1);
  settings.Overlay({.options = std::move(options), .axes = {}, .files_read = {}});
  asked.insert(settings.files_read.begin(), settings.files_read.end());

  const auto read = [&asked](const std::string& file) {
    asked.insert(file);
    return cli::ReadProjectFile(file);
  };
  cli::Root root(path, std::move(settings), Files(read, cli::WorkingDirectory()));
  root.AssignRoles(/*drops_idle_axes=*/false);
  batch::Shader shader = root.Load(0);
  // One set of conditions serves all of a bundle's shaders.
  shader.watched_conditions.emplace();
  return shader;
}

void AddCodeAndReflection(batch::Shader shader, bool minifies, batch::Reply& reply) {
  const std::optional<Module> module = batch::CheckShader(shader, reply);
  if (!module || !reply.ok()) return;
  // Only folding writes the values of overrides into the code.
  if (minifies || shader.options.asks_for_pipeline()) {
    Result<Folded> folded =
        Fold(*module, {.pipeline = shader.options.pipeline(), .minify = minifies});
    // Its warnings are those that the check gave.
    if (!folded) return reply.AddDiagnostics(std::move(folded.diagnostics));
    reply.AddField("code", folded->source);
  } else {
    reply.AddField("code", Link(*module).source());
  }
  // As text, since JavaScript's JSON would round a large integer and drop the sign of a zero.
  if (const auto text = batch::ReflectAsText(*module, reply)) reply.AddField("reflection", *text);
}

std::string Bundle(const batch::Json& json) {
  batch::Reply reply;
  const batch::Field request(json, reply);
  const std::string path(request["path"].Required().Text());
  const bool minifies = request["minify"].Boolean();
  batch::ShaderOptions options = batch::ReadShaderOptions(request);
  if (const auto mistake = options.FindMistake()) reply.Refuse(*mistake);
  Paths asked = {path};
  try {
    if (reply.ok()) AddCodeAndReflection(LoadFromDisk(path, options, asked), minifies, reply);
  } catch (const cli::Failure& failure) {
    reply.Refuse(failure.what());
  }
  batch::Json texts = batch::Json::array();
  for (const Diagnostic& diagnostic : reply.diagnostics()) texts.push_back(Render(diagnostic));
  return R"({"reply":)" + reply.TakeLine() + R"(,"texts":)" + batch::Dump(texts) + R"(,"paths":)" +
         batch::Dump(asked) + "}";
}

}  // namespace
}  // namespace sheen::wasm

// Takes an object with `path`, `minify` and a shader's options. Gives a batch `reply`, the `texts`
// of its diagnostics, and the `paths` that were read or sought. That lasts until the next call.
extern "C" const char* sheen_bundle(const char* request) {
  static std::string answer;
  const auto parsed = sheen::batch::ParseJson(request);
  const auto* json = std::get_if<sheen::batch::Json>(&parsed);
  answer = sheen::wasm::Bundle(json != nullptr ? *json : sheen::batch::Json());
  return answer.c_str();
}
