#include "src/batch/shader.h"

#include <utility>

#include "sheen/lint.h"

namespace sheen::batch {
namespace {

std::optional<Module> CreatePipeline(const Module& module, const ShaderOptions& options,
                                     Reply& reply) {
  if (!options.asks_for_pipeline()) return module;
  return reply.Take(module.Specialize(options.pipeline()));
}

}  // namespace

CompileOptions CompileOptionsOf(const Shader& shader) {
  CompileOptions options{.name = shader.path,
                         .disabled_features = shader.options.disabled_features,
                         .allow_byte_order_mark = shader.allow_byte_order_mark,
                         .timings = shader.timings,
                         .target = shader.options.target.value_or(Target::kLatest),
                         .warnings = shader.options.warnings};
  for (const auto& [name, expression] : shader.options.defines) {
    options.defines.push_back({name, expression});
  }
  return options;
}

LinkOptions LinkOptionsOf(const Shader& shader) {
  LinkOptions options{.preprocess = shader.options.preprocess.value_or(false),
                      .include_dirs = shader.options.include_dirs,
                      .report = shader.report};
  for (const auto& [name, folder] : shader.options.packages) {
    options.packages.push_back({name, folder});
  }
  for (const auto& [name, value] : shader.options.conditions) {
    Condition condition{.name = name};
    if (const auto* text = std::get_if<std::string>(&value)) condition.value = *text;
    if (const bool* is_on = std::get_if<bool>(&value)) {
      if (IsWesl(shader.path)) {
        condition.value = *is_on ? "true" : "false";
      } else if (!*is_on) {
        continue;  // A macro that is off is not defined.
      }
    }
    const auto& watched = shader.watched_conditions;
    condition.warn_if_unused = !watched || watched->contains(name);
    options.conditions.push_back(std::move(condition));
  }
  return options;
}

std::optional<Module> CompileShader(Shader& shader, Reply& reply) {
  const CompileOptions options = CompileOptionsOf(shader);
  if (!shader.files) return reply.Take(CompileOwned(std::move(shader.text), options));
  return reply.Take(CompileProject(*shader.files, shader.path, LinkOptionsOf(shader), options));
}

Module CompileDespiteErrors(Shader& shader, Reply& reply) {
  const CompileOptions options = CompileOptionsOf(shader);
  PartialResult result = shader.files ? CompileProjectPartial(*shader.files, shader.path,
                                                              LinkOptionsOf(shader), options)
                                      : CompilePartial(std::move(shader.text), options);
  reply.AddDiagnostics(std::move(result.diagnostics));
  return result.module;
}

std::optional<Module> LoadShader(Shader& shader, Reply& reply) {
  const std::optional<Module> module = CompileShader(shader, reply);
  return module ? CreatePipeline(*module, shader.options, reply) : std::nullopt;
}

std::optional<Module> CheckShader(Shader& shader, Reply& reply) {
  const std::optional<Module> module = CompileShader(shader, reply);
  return module ? CheckCompiled(*module, shader.options, reply) : std::nullopt;
}

std::optional<Module> CheckCompiled(const Module& compiled, const ShaderOptions& options,
                                    Reply& reply) {
  std::optional<Module> module = CreatePipeline(compiled, options, reply);
  if (module && options.entry_points.empty()) {
    reply.AddDiagnostics(CheckEntryPoints(*module, options.pipeline().limits));
  }
  if (module) reply.AddDiagnostics(Lint(*module));
  return module;
}

std::optional<Linked> LinkShader(Shader& shader, bool checks, Reply& reply) {
  if (checks) {
    const std::optional<Module> module = LoadShader(shader, reply);
    return module ? std::optional(Link(*module)) : std::nullopt;
  }
  if (!shader.options.defines.empty() || shader.options.asks_for_pipeline()) {
    reply.Refuse("a link that is not checked takes no defines, overrides or entry points");
    return std::nullopt;
  }
  shader.HoldAsFiles();
  return reply.Take(Link(*shader.files, shader.path, LinkOptionsOf(shader)));
}

}  // namespace sheen::batch
