#include "src/batch/inquiry.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

namespace sheen::batch {
namespace {

Description DescribeExpression(const Expression& expression) {
  Description description{"expression", Abbreviate(expression.location()), expression.type(),
                          expression.stage(), expression.value()};
  description.expression = expression;
  return description;
}

Description DescribeDeclaration(const Declaration& declaration) {
  std::string text(ToString(declaration.kind()));
  if (!declaration.name().empty()) text.append(" ").append(declaration.name());
  Description description{"declaration", text, declaration.type(), declaration.stage(),
                          declaration.value()};
  description.expression = declaration.initializer();
  return description;
}

bool IsNotFinite(const Result<std::string>& wgsl) {
  return !wgsl && wgsl.diagnostics.front().code == "not-finite";
}

// Null after an error.
Json ValueFields(const Value& value, Reply& reply) {
  Json expanded = reply.Expand(value);
  if (expanded.is_null()) return nullptr;
  Result<std::string> wgsl = value.ToWgsl();
  if (!wgsl && !IsNotFinite(wgsl)) {
    reply.Take(std::move(wgsl));
    return nullptr;
  }
  Json fields = Json::object();
  fields.get_ref<Json::object_t&>().reserve(3);
  Append(fields, "type", value.type().name());
  Append(fields, "value", std::move(expanded));
  if (wgsl) Append(fields, "wgsl", std::move(*wgsl.value));
  return fields;
}

}  // namespace

std::string DefaultSource(const ShaderOptions& options) {
  return std::ranges::count(options.disabled_features, "f16") > 0 ? "" : "enable f16;";
}

std::optional<std::string> SpellValue(const Value& value, Reply& reply) {
  Result<std::string> wgsl = value.ToWgsl();
  return IsNotFinite(wgsl) ? value.ToString() : reply.Take(std::move(wgsl));
}

std::string Abbreviate(const Location& location) {
  constexpr size_t kLongestBytes = 60;
  std::string line;
  for (const char c : location.text()) {
    const bool starts_character = (c & 0xc0) != 0x80;
    if (line.size() >= kLongestBytes && starts_character) return EscapeForTerminal(line) + "...";
    const bool is_blank = c == ' ' || (c >= '\t' && c <= '\r');
    if (!is_blank || !line.ends_with(' ')) line += is_blank ? ' ' : c;
  }
  return EscapeForTerminal(line);
}

Inquiry::Inquiry(Shader& shader, Reply& reply, const ExecutionOptions& execution)
    : reply_(reply),
      module_(CompileDespiteErrors(shader, reply)),
      pipeline_(shader.options.pipeline()),
      execution_(execution) {
  // A module with errors makes no pipeline, but its overrides can still have values.
  if (module_.has_errors()) pipeline_.entry_point = pipeline_.other_entry_point = std::nullopt;
  if (shader.options.asks_for_pipeline()) Specialize();
}

bool Inquiry::Specialize() {
  if (std::exchange(has_tried_pipeline_, true)) return false;
  const std::optional<Module> specialized = reply_.Take(module_.Specialize(pipeline_));
  if (specialized) module_ = *specialized;
  is_pipeline_wrong_ = !specialized;
  return specialized.has_value();
}

std::optional<Value> Inquiry::Evaluate(std::string_view expression) {
  Result<Value> result = Execute(module_, expression, execution_);
  if (!result &&
      std::ranges::count(result.diagnostics, Phase::kPipelineCreation, &Diagnostic::phase) > 0) {
    if (Specialize()) result = Execute(module_, expression, execution_);
    if (is_pipeline_wrong_) return std::nullopt;
  }
  return reply_.Take(std::move(result));
}

std::optional<Expression> Inquiry::Analyze(std::string_view expression) {
  Result<Expression> result = module_.Analyze(expression);
  if (result && result->stage() == EvaluationStage::kOverride && Specialize()) {
    result = module_.Analyze(expression);
  }
  return reply_.Take(std::move(result));
}

std::optional<Description> Inquiry::Describe(const Place& place) {
  const auto& [path, at] = place;
  const auto expression = path ? module_.ExpressionAt(*path, at) : module_.ExpressionAt(at);
  const auto declaration = path ? module_.DeclarationAt(*path, at) : module_.DeclarationAt(at);
  if (!expression && !declaration) {
    if (!reply_.ok()) return std::nullopt;
    reply_.Refuse("there is no expression or declaration at " + (path ? *path + ":" : "") +
                  std::to_string(at.line) + ":" + std::to_string(at.column));
    return std::nullopt;
  }
  Description found =
      expression ? DescribeExpression(*expression) : DescribeDeclaration(*declaration);
  if (found.stage == EvaluationStage::kOverride && Specialize()) return Describe(place);
  // What a `var` starts with says nothing of what it holds later.
  const bool is_fixed = expression || declaration->kind() == DeclarationKind::kLet;
  if (is_fixed && found.expression && !found.expression->value()) {
    // A range may follow from an override's default, but a default that fails is no error here.
    if (!std::exchange(has_tried_pipeline_, true)) {
      module_ = module_.Specialize(pipeline_).value.value_or(module_);
      return Describe(place);
    }
    found.range = FindRange(*found.expression);
  }
  return found;
}

std::vector<Declaration> Inquiry::Constants() const {
  std::vector<Declaration> constants = module_.declarations();
  std::erase_if(constants, [](const Declaration& declaration) {
    return declaration.kind() != DeclarationKind::kConst || !declaration.value();
  });
  return constants;
}

void Inquiry::AddValue(std::string_view expression) {
  const std::optional<Value> value = Evaluate(expression);
  Json fields = value ? ValueFields(*value, reply_) : nullptr;
  for (const auto& field : fields.items()) reply_.AddField(field.key(), std::move(field.value()));
}

void Inquiry::AddDescription(const Place& place) {
  const std::optional<Description> found = Describe(place);
  if (!found) return;
  reply_.AddField(found->kind, found->text);
  if (found->type) reply_.AddField("type", found->type->name());
  if (found->stage) reply_.AddField("stage", ToString(*found->stage));
  if (found->value) reply_.AddField("value", reply_.Expand(*found->value));
  if (!found->range) return;
  // JSON has no infinity, so an end that is open is written as null.
  reply_.AddField("range", found->range->description);
  reply_.AddField("bounds", {{"min", found->range->min},
                             {"max", found->range->max},
                             {"may_be_nan", found->range->may_be_nan},
                             {"modulus", found->range->modulus},
                             {"remainder", found->range->remainder}});
}

void Inquiry::AddConstants() {
  Json constants = Json::array();
  size_t wgsl_bytes = 0;
  for (const Declaration& declaration : Constants()) {
    if (wgsl_bytes + reply_.expanded_scalars() * sizeof(Json) > kListedBytes) {
      return reply_.Refuse("the constants take more than the limit of " +
                           std::to_string(kListedBytes) +
                           " bytes as JSON; ask for one at a time, as an expression");
    }
    Json fields = ValueFields(*declaration.value(), reply_);
    if (fields.is_null()) return;
    wgsl_bytes += fields["wgsl"].get_ref<const std::string&>().size();
    constants.push_back({{"name", declaration.name()},
                         {"type", std::move(fields["type"])},
                         {"value", std::move(fields["value"])},
                         {"wgsl", std::move(fields["wgsl"])}});
  }
  reply_.AddField("constants", std::move(constants));
}

}  // namespace sheen::batch
