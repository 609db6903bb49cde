#include "sheen/run.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <utility>

#include "sheen/reflect.h"
#include "src/batch/results.h"
#include "src/batch/running.h"
#include "src/batch/text.h"
#include "src/cli/buffer_forms.h"
#include "src/cli/commands.h"
#include "src/cli/execution_options.h"
#include "src/cli/failure.h"
#include "src/cli/number.h"
#include "src/cli/png.h"
#include "src/cli/progress.h"
#include "src/cli/run_inputs.h"
#include "src/cli/shader_options.h"
#include "src/cli/task.h"

namespace sheen::cli {
namespace {

constexpr Option kDispatchOption{"--dispatch", "X[,Y[,Z]]",
                                 "The number of workgroups (default: 1)"};
constexpr Option kPrintOption{
    "--print", "NAME", "Print this buffer (default: all that can be written, unless any is saved)",
    Arity::kZeroOrMore};
constexpr Option kSaveOption{
    "--save", "NAME=FILE",
    "Write a buffer as .json, .npy, .bin or .wgsl, or a texture as .png or .bin",
    Arity::kZeroOrMore};
constexpr Option kInvocationOption{"--invocation", "X[,Y[,Z]]",
                                   "The global_invocation_id to trace (default: 0)"};
constexpr Option kSubgroupSizeOption{"--subgroup-size", "N",
                                     "Invocations in a subgroup (default: 32)"};
constexpr const Option* kRunOptions[] = {
    &kFileOption,      &kDispatchOption,      &kBufferOption,   &kZerosOption,
    &kTextureOption,   &kTextureFormatOption, &kSamplerOption,  &kPrintOption,
    &kSaveOption,      &kFormatOption,        &kTraceOption,    &kInvocationOption,
    &kStopOnNanOption, &kNoChecksOption,      &kMaxStepsOption, &kSubgroupSizeOption,
};

std::array<uint32_t, 3> ReadTriple(const Arguments& arguments, const Option& option,
                                   uint32_t if_absent) {
  const std::string text = arguments.Get(option).value_or(std::to_string(if_absent));
  if (const auto triple = ParseTriple(text, ',', if_absent)) return *triple;
  throw Failure(std::string(option.names) + " takes up to three whole numbers, not " +
                batch::Quote(text));
}

RunOptions ReadRunOptions(const Job& job, Trace& trace) {
  RunOptions options{.pipeline = job.shader.options.pipeline(),
                     .dispatch = ReadTriple(job.arguments, kDispatchOption, 1),
                     .execution = ReadExecutionOptions(job.arguments, job.root.name(), trace)};
  trace.invocation = ReadTriple(job.arguments, kInvocationOption, 0);
  if (const std::optional<std::string> size = job.arguments.Get(kSubgroupSizeOption)) {
    options.subgroup_size = ParseNumber<uint32_t>(*size);
    if (!options.subgroup_size)
      throw Failure("--subgroup-size takes a whole number, not " + batch::Quote(*size));
  }
  // Variants have the cores already.
  options.threads =
      job.has_variants()
          ? 1
          : ParseNumber<size_t>(job.arguments.Get(kJobsOption).value_or("")).value_or(0);
  return options;
}

// The one that Run will choose. Null if that is an error, which Run reports.
const Reflection::EntryPoint* FindEntryPoint(const Reflection& reflection,
                                             const PipelineOptions& pipeline) {
  const auto is_chosen = [&](const Reflection::EntryPoint& entry_point) {
    return entry_point.stage == ShaderStage::kCompute &&
           pipeline.entry_point.value_or(entry_point.name) == entry_point.name;
  };
  if (std::ranges::count_if(reflection.entry_points, is_chosen) != 1) return nullptr;
  return &*std::ranges::find_if(reflection.entry_points, is_chosen);
}

template <typename Resource>
const Resource* FindNamed(const std::vector<Resource>& resources, const std::string& name) {
  const auto found =
      std::ranges::find_if(resources, [&](const Resource& each) { return each.slot.name == name; });
  return found != resources.end() ? &*found : nullptr;
}

std::string RawBytes(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

// Layers lie one below another.
std::string TextureAsPng(const BoundTexture& texture) {
  auto pixels = ConvertTexels(texture.bytes, texture.format, PngFormatFor(texture.format));
  if (!pixels || pixels->empty()) throw Failure("the entry point does not use it");
  return EncodePng({texture.size[0] * texture.sample_count, texture.size[1] * texture.size[2],
                    *std::move(pixels)});
}

// Unless it `wants_contents`, it only checks that it could, so that a mistake does not cost a whole
// run.
std::string SavedForm(const Module& module, const Resources& resources, const std::string& name,
                      const std::string& path, bool wants_contents) {
  if (const BoundTexture* texture = FindNamed(resources.textures, name)) {
    if (!path.ends_with(".png") && !path.ends_with(".bin"))
      throw Failure("a texture's file must end in .png or .bin");
    if (!wants_contents) return "";
    return path.ends_with(".png") ? TextureAsPng(*texture) : RawBytes(texture->bytes);
  }
  const Type type = TypeOfVariable(module, name);
  const BoundBuffer* buffer = FindNamed(resources.buffers, name);
  if (buffer == nullptr && wants_contents)
    throw Failure("it was not given, and the entry point does not write it");
  const auto ends_path = [&](std::string_view suffix) { return path.ends_with(suffix); };
  if (std::ranges::none_of(std::array{".json", ".npy", ".bin", ".wgsl"}, ends_path) &&
      buffer != nullptr) {
    throw Failure("a buffer's file must end in .json, .npy, .bin or .wgsl");
  }
  if (!wants_contents) return "";
  if (ends_path(".bin")) return RawBytes(buffer->bytes);
  if (ends_path(".npy")) return BufferAsNpy(type, buffer->bytes);
  return (ends_path(".json") ? BufferAsJson(type, buffer->bytes)
                             : BufferAsText(type, buffer->bytes)) +
         "\n";
}

void Save(const Module& module, const Resources& resources, bool has_run, Job& job) {
  for (const std::string& text : job.arguments.All(kSaveOption)) {
    const auto [name, path] = SplitAssignment(kSaveOption, text);
    try {
      std::string contents = SavedForm(module, resources, name, path, has_run);
      if (has_run) job.AddOutput(job.WithValues(path), std::move(contents));
    } catch (const Failure& failure) {
      throw Failure("cannot save " + batch::Quote(name) + ": " + failure.what());
    }
  }
}

std::vector<std::string> NamesToPrint(const Reflection::EntryPoint& entry_point,
                                      const Arguments& arguments) {
  std::vector<std::string> names(arguments.All(kPrintOption).begin(),
                                 arguments.All(kPrintOption).end());
  if (!names.empty() || arguments.Has(kSaveOption)) return names;
  for (const Reflection::Binding& binding : entry_point.bindings) {
    if (binding.kind == BindingKind::kStorageBuffer && binding.access != Access::kRead)
      names.push_back(binding.name);
  }
  return names;
}

// As text, or as a field of the reply.
std::string PrintBuffers(const Module& module, const Resources& resources,
                         const std::vector<std::string>& names, Job& job) {
  std::string text;
  batch::Json values = batch::Json::object();
  for (const std::string& name : names) {
    const Type type = TypeOfVariable(module, name);
    const BoundBuffer* buffer = FindNamed(resources.buffers, name);
    if (buffer == nullptr)
      throw Failure("cannot print " + batch::Quote(name) + ": it is no buffer of this run");
    if (WantsJson(job.arguments)) {
      batch::Append(values, name, batch::Json::parse(BufferAsJson(type, buffer->bytes)));
    } else {
      text += name + " = " + BufferAsText(type, buffer->bytes) + "\n";
    }
  }
  job.reply.AddField("values", std::move(values));
  return text;
}

Result<Resources> RunWithProgress(const Module& module, Resources resources, RunOptions options,
                                  const Job& job) {
  const uint64_t workgroups =
      uint64_t{options.dispatch[0]} * options.dispatch[1] * options.dispatch[2];
  Progress progress(job.has_variants() ? 0 : static_cast<size_t>(workgroups), "workgroup");
  options.progress = [&](uint64_t finished) { progress.AdvanceTo(static_cast<size_t>(finished)); };
  Result<Resources> result = Run(module, std::move(resources), options);
  for (Diagnostic& diagnostic : result.diagnostics) {
    if (diagnostic.code != "missing-resource") continue;
    diagnostic.notes.push_back(
        {"give each resource by its name, with --buffer, --zeros, --texture or --sampler", {}});
  }
  return result;
}

std::string RunAndDescribe(Job& job, Trace& trace) {
  const RunOptions options = ReadRunOptions(job, trace);
  const std::optional<Module> module = batch::CompileShader(job.shader, job.reply);
  if (!module) return "";
  // Run reports whatever is wrong with the overrides.
  const Module scope =
      module->Specialize({.overrides = options.pipeline.overrides}).value.value_or(*module);
  Result<Reflection> reflection = Reflect(*module);
  if (!reflection) {
    job.reply.AddDiagnostics(std::move(reflection.diagnostics));
    return "";
  }
  const Reflection::EntryPoint* entry_point = FindEntryPoint(*reflection, options.pipeline);
  Resources resources =
      entry_point != nullptr ? ReadRunInputs(scope, *entry_point, job) : Resources();
  if (!job.reply.ok()) return "";
  Save(scope, resources, /*has_run=*/false, job);

  const std::optional<Resources> results =
      job.reply.Take(RunWithProgress(*module, std::move(resources), options, job));
  if (!results || entry_point == nullptr) return trace.values.empty() ? "" : DescribeTrace(trace);
  Save(scope, *results, /*has_run=*/true, job);
  return DescribeTrace(trace) +
         PrintBuffers(scope, *results, NamesToPrint(*entry_point, job.arguments), job);
}

void RunVariant(Job& job) {
  Trace trace;
  const std::string text = RunAndDescribe(job, trace);
  if (!WantsJson(job.arguments)) {
    job.AddResult(text).bytes.insert(0, text.empty() ? "" : job.Heading());
    return;
  }
  batch::AddTrace(trace, job.reply);
  if (job.has_variants()) batch::AddVariant(job.root.variants().Values(job.variant), job.reply);
  job.AddResult(job.reply.refusal() ? "" : job.reply.TakeLine() + "\n");
}

ExitStatus RunShader(const Arguments& arguments) {
  return RunTask({.purpose = Purpose::kPrint,
                  .verb = "Ran",
                  .format = WantsJson(arguments) ? ReportFormat::kSilent : ReportFormat::kText,
                  .step = RunVariant},
                 arguments);
}

}  // namespace

constexpr Command kRunCommand{
    .name = "run",
    .summary = "Run a compute shader on the CPU, and report races and bad indices",
    .examples = R"(  sheen run sum.wgsl --buffer 'input=[1, 2, 3, 4]' --zeros output=1
  sheen run matmul.wgsl --dispatch 8,8 --buffer a=a.npy --buffer b=b.npy --zeros c=4096 --save c=c.npy
  sheen run blur.wgsl --dispatch 32,32 --texture photo=in.png --texture result=256x256 --save result=out.png
  sheen run sum.wgsl --buffer input=input.json --zeros output=1 --trace 12 --invocation 3)",
    .options = kRunOptions,
    .shader_options = kShaderOptions,
    .run = RunShader,
};

}  // namespace sheen::cli
