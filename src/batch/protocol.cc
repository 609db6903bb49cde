#include "src/batch/protocol.h"

#include <cmath>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>
#include <vector>

#include "sheen/fold.h"
#include "src/batch/field.h"
#include "src/batch/inquiry.h"
#include "src/batch/reflection.h"
#include "src/batch/results.h"
#include "src/batch/running.h"
#include "src/batch/shader.h"
#include "src/batch/text.h"

namespace sheen::batch {
namespace {

// Gives nothing if the request is refused, for this or for a field that was read earlier.
std::optional<Shader> ReadShader(const Field& request, Reply& reply, bool needs_source = true) {
  Shader shader{.options = ReadShaderOptions(request)};
  if (const auto mistake = shader.options.FindMistake()) reply.Refuse(*mistake);
  shader.path = request["path"].Text(shader.path);
  const Field source = request["source"];
  const Field files = request["files"];
  if (files.is_present() && !source.is_present()) {
    request["path"].Required();
    shader.files.emplace();
  } else {
    shader.text =
        needs_source ? source.Required().Text() : source.Text(DefaultSource(shader.options));
    if (files.is_present() || IsProject(shader.path, shader.options) ||
        !shader.options.conditions.empty()) {
      shader.HoldAsFiles();
    }
  }
  for (const auto& [path, text] : files.Members()) shader.files->Add(path, text.Text());
  if (reply.refusal()) return std::nullopt;
  return shader;
}

uint32_t ReadOrdinal(const Field& field) {
  const double number = field.Required().Number();
  if (number >= 1 && number <= UINT32_MAX && number == std::floor(number)) {
    return static_cast<uint32_t>(number);
  }
  if (field.is_present()) field.Refuse("a whole number from 1");
  return 1;
}

std::optional<Place> ReadPlace(const Field& field) {
  if (!field.is_present()) return std::nullopt;
  Place place{.path = {}, .position = {ReadOrdinal(field["line"]), ReadOrdinal(field["column"])}};
  if (field["path"].is_present()) place.path = field["path"].Text();
  return place;
}

void AnswerCheck(const Field& request, Reply& reply) {
  const bool wants_bounds = request["bounds"].Boolean();
  std::optional<Shader> shader = ReadShader(request, reply);
  const std::optional<Module> module = shader ? CheckShader(*shader, reply) : std::nullopt;
  if (module && wants_bounds) reply.AddField("bounds", BoundsToJson(CheckBounds(*module)));
}

void AnswerEval(const Field& request, Reply& reply) {
  const std::optional<Place> place = ReadPlace(request["at"]);
  const Field field = request["expression"];
  if (place && field.is_present()) reply.Refuse("give 'expression' or 'at', not both");
  const std::string_view expression = place ? "" : field.Required().Text();
  std::optional<Shader> shader = ReadShader(request, reply, /*needs_source=*/place.has_value());
  Trace trace;
  const ExecutionOptions options = ReadExecutionOptions(request, shader ? shader->path : "", trace);
  if (!shader || reply.refusal()) return;
  Inquiry inquiry(*shader, reply, options);
  place ? inquiry.AddDescription(*place) : inquiry.AddValue(expression);
  AddTrace(trace, reply);
}

void AnswerLink(const Field& request, Reply& reply) {
  const bool wants_map = request["source_map"].Boolean();
  const bool checks = !request["no_check"].Boolean();
  std::optional<Shader> shader = ReadShader(request, reply);
  const std::optional<Linked> linked = shader ? LinkShader(*shader, checks, reply) : std::nullopt;
  if (!linked) return;
  reply.AddField("source", linked->source());
  if (wants_map) AddSourceMap(linked->SourceMap(), reply);
}

void AnswerFold(const Field& request, Reply& reply) {
  FoldOptions options{.minify = request["minify"].Boolean()};
  if (const Field finite = request["finite_math"]; finite.is_boolean()) {
    options.finite_math = finite.Boolean();
  } else {
    options.finite_math_functions = finite.TextList();
  }
  if (request["source_map"].Boolean()) options.source_map.emplace();
  const bool wants_statistics = request["stats"].Boolean();
  std::optional<Shader> shader = ReadShader(request, reply);
  const std::optional<Module> module = shader ? CompileShader(*shader, reply) : std::nullopt;
  if (!module) return;
  options.pipeline = shader->options.pipeline();
  std::optional<Folded> folded = reply.Take(Fold(*module, options));
  if (!folded) return;
  reply.AddField("source", std::move(folded->source));
  if (options.source_map) AddSourceMap(folded->source_map, reply);
  if (wants_statistics) AddFoldStatistics(folded->statistics, reply);
}

void AnswerCompile(const Field& request, Reply& reply) {
  SpirvOptions options{.debug_info = request["debug_info"].Boolean(),
                       .fold = request["fold"].Boolean(),
                       .dump_ir = request["ir"].Boolean()};
  const bool wants_statistics = request["stats"].Boolean();
  std::optional<Shader> shader = ReadShader(request, reply);
  const std::optional<Module> module = shader ? CompileShader(*shader, reply) : std::nullopt;
  if (!module) return;
  options.pipeline = shader->options.pipeline();
  if (const auto modules = reply.Take(CompileToSpirv(*module, options))) {
    AddSpirvModules(*modules, wants_statistics, reply);
  }
}

void AnswerRun(const Field& request, Reply& reply) {
  Resources resources = ReadResources(request);
  std::optional<Shader> shader = ReadShader(request, reply);
  Trace trace;
  RunOptions options = ReadRunOptions(request, shader ? shader->path : "", trace);
  if (!shader || reply.refusal()) return;
  const std::optional<Module> module = CompileShader(*shader, reply);
  if (!module) return;
  options.pipeline = shader->options.pipeline();
  if (const auto results = reply.Take(Run(*module, std::move(resources), options))) {
    AddResources(*results, reply);
  }
  AddTrace(trace, reply);
}

void AnswerProve(const Field& request, Reply& reply) {
  Claim claim = {.assumptions = request["assume"].TextList(),
                 .expression = std::string(request["claim"].Required().Text()),
                 .finite_math = request["finite_math"].Boolean()};
  for (const auto& [name, type] : request["variables"].Members()) {
    claim.variables.push_back({name, std::string(type.Text())});
  }
  std::optional<Shader> shader = ReadShader(request, reply, /*needs_source=*/false);
  const std::optional<Module> module = shader ? LoadShader(*shader, reply) : std::nullopt;
  const std::optional<Proof> proof = module ? reply.Take(Prove(*module, claim)) : std::nullopt;
  if (proof) AddProof(claim, *proof, reply);
}

void AnswerReflect(const Field& request, Reply& reply) {
  const std::string_view format = request["format"].Text("json");
  const std::optional<HostLanguage> language = FindHostLanguage(format);
  if (!language && format != "json") request["format"].Refuse("one of json, c, ts, rust");
  HostCodeOptions options;
  if (request["prefix"].is_present()) options.prefix = request["prefix"].Text();
  std::optional<Shader> shader = ReadShader(request, reply);
  const std::optional<Module> module = shader ? LoadShader(*shader, reply) : std::nullopt;
  if (!module) return;
  if (!language) return AddReflection(*module, reply);
  if (const auto code = reply.Take(ExportHostCode(*module, *language, options))) {
    reply.AddField("code", *code);
  }
}

struct Operation {
  std::string_view name;
  void (*answer)(const Field& request, Reply& reply);
};

constexpr Operation kOperations[] = {
    {"check", AnswerCheck},     {"eval", AnswerEval},       {"link", AnswerLink},
    {"fold", AnswerFold},       {"compile", AnswerCompile}, {"prove", AnswerProve},
    {"reflect", AnswerReflect}, {"run", AnswerRun},
};

void Dispatch(const Field& request, Reply& reply) {
  const std::string_view op = request["op"].Required().Text();
  for (const Operation& operation : kOperations) {
    if (operation.name == op) return operation.answer(request, reply);
  }
  std::vector<std::string_view> names;
  for (const Operation& operation : kOperations) names.push_back(operation.name);
  if (!reply.refusal()) request["op"].Refuse("one of " + Join(names, ", "));
}

std::string RefusalOf(std::string cause) {
  Reply reply;
  reply.Refuse(std::move(cause));
  return reply.TakeLine();
}

}  // namespace

std::string AnswerRequest(std::string_view line, std::optional<std::string_view> source) {
  if (line.size() > kRequestBytes) {
    return RefusalOf("the request is longer than the limit of " + Count(kRequestBytes, "byte"));
  }
  if (line.find_first_not_of(" \t\r") == std::string_view::npos) {
    return RefusalOf("the line is blank; each line must hold one request");
  }
  std::variant<Json, JsonError> parsed = ParseJson(line);
  if (const auto* error = std::get_if<JsonError>(&parsed)) {
    return RefusalOf("the request " + error->message);
  }
  Json& json = std::get<Json>(parsed);
  if (!json.is_object()) {
    return RefusalOf(std::string("a request must be an object (found: ") + json.type_name() + ")");
  }
  if (source) Append(json, "source", *source);
  Reply reply;
  const Field request(json, reply);
  Dispatch(request, reply);
  return reply.TakeLine(request["id"].json());
}

}  // namespace sheen::batch
