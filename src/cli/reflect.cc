#include "sheen/reflect.h"

#include <optional>
#include <string>
#include <vector>

#include "src/cli/commands.h"
#include "src/cli/console.h"
#include "src/cli/failure.h"
#include "src/cli/reflection_json.h"
#include "src/cli/request.h"
#include "src/cli/shader_options.h"

namespace sheen::cli {
namespace {

constexpr std::string_view kReflectFormats[] = {"json", "c", "ts", "rust"};

constexpr Option kReflectFormatOption{.names = "--format",
                                      .help = "Write JSON (the default), or code for the host",
                                      .choices = kReflectFormats};
constexpr const Option* kReflectOptions[] = {
    &kFileOption,   &kReflectFormatOption,  &kEntryOption, &kOverrideOption,
    &kDefineOption, &kDisableFeatureOption, &kColorOption,
};

// Nothing for JSON.
std::optional<HostLanguage> LanguageOf(std::string_view format) {
  if (format == "json") return std::nullopt;
  if (format == "c") return HostLanguage::kC;
  if (format == "ts") return HostLanguage::kTypeScript;
  if (format == "rust") return HostLanguage::kRust;
  throw Failure("'format' must be one of json, c, ts, rust, not '" + std::string(format) + "'");
}

std::vector<ReflectedList> ReflectLists(const Module& module, Reply& reply) {
  const std::optional<Reflection> reflection = reply.Take(Reflect(module));
  return reflection ? ReflectionToJson(*reflection, reply) : std::vector<ReflectedList>();
}

// One item a line, which suits both a reader and a diff.
std::string LayOutLists(const std::vector<ReflectedList>& lists) {
  std::string text = "{";
  for (const auto& [name, items] : lists) {
    text += (text.size() > 1 ? ",\n  " : "\n  ") + Json(name).text() + ": [";
    for (const Json& item : items) {
      text += (&item != items.data() ? ",\n    " : "\n    ") + item.text();
    }
    text += items.empty() ? "]" : "\n  ]";
  }
  return text + "\n}\n";
}

ExitStatus RunReflect(const Arguments& arguments) {
  const std::optional<HostLanguage> language =
      LanguageOf(arguments.Get(kReflectFormatOption).value_or("json"));
  Reply reply;
  std::string text;
  if (const std::optional<Module> module =
          LoadFile(arguments.All(kFileOption).front(), ReadShaderOptions(arguments), reply)) {
    text = language ? reply.Take(ExportHostCode(*module, *language)).value_or("")
                    : LayOutLists(ReflectLists(*module, reply));
  }
  return PrintOutcome(reply, text, arguments);
}

void AnswerReflect(const Request& request, Reply& reply) {
  const std::optional<HostLanguage> language = LanguageOf(request.Text("format").value_or("json"));
  const std::optional<Module> module =
      LoadModule(request.RequiredText("source"), ReadShaderOptions(request), reply);
  if (!module) return;
  if (language) {
    reply.fields().Add("code", reply.Take(ExportHostCode(*module, *language)));
    return;
  }
  for (const auto& [name, items] : ReflectLists(*module, reply)) {
    JsonList list;
    for (const Json& item : items) list.Add(item);
    reply.fields().Add(name, list);
  }
}

}  // namespace

constexpr Command kReflectCommand{
    .name = "reflect",
    .summary = "Print a shader's constants, layouts, bindings and entry points",
    .examples = R"(  sheen reflect blur.wgsl
  sheen reflect blur.wgsl --entry main --override radius=4
  sheen reflect blur.wgsl --format=c > blur.h)",
    .options = kReflectOptions,
    .run = RunReflect,
    .answer = AnswerReflect,
};

}  // namespace sheen::cli
