#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "sheen/prove.h"
#include "src/cli/commands.h"
#include "src/cli/console.h"
#include "src/cli/explain.h"
#include "src/cli/failure.h"
#include "src/cli/files.h"
#include "src/cli/request.h"
#include "src/cli/shader_options.h"
#include "src/cli/text.h"

namespace sheen::cli {
namespace {

constexpr Option kScopeOption{"FILE", "", "The module, or -; alone, prints every constant"};
constexpr Option kExpressionOption{"-e,--expression", "EXPR", "Print this expression's value"};
constexpr Option kAtOption{"--at", "LINE:COLUMN", "Describe the expression or declaration there"};
constexpr Option kExplainOption{"--explain", "", "Show each part's type and value, as a tree",
                                Arity::kFlag};
constexpr const Option* kEvalOptions[] = {
    &kScopeOption,  &kExpressionOption, &kAtOption,     &kExplainOption,
    &kEntryOption,  &kOverrideOption,   &kDefineOption, &kDisableFeatureOption,
    &kFormatOption, &kColorOption,
};

// Constants share their parts, so a short module can have a list that never ends.
constexpr size_t kListedBytes = kMaxSourceBytes;

// The module of an expression that is given without one.
std::string DefaultSource(const ShaderOptions& options) {
  return std::ranges::count(options.compile.disabled_features, "f16") > 0 ? "" : "enable f16;";
}

// Answers one question about a module. The answer is in `text`, or in the reply's fields.
class Evaluator {
 public:
  Evaluator(Module module, const ShaderOptions& options, bool as_json, Reply& reply)
      : module_(std::move(module)),
        is_specialized_(options.asks_for_pipeline()),
        as_json_(as_json),
        reply_(reply) {}

  void Evaluate(std::string_view expression) {
    Result<Value> result = module_.Evaluate(expression);
    if (!result && result.diagnostics.back().phase == Phase::kPipelineCreation) {
      if (!UseDefaults()) return;
      result = module_.Evaluate(expression);
    }
    const std::optional<Value> value = reply_.Take(std::move(result));
    if (value) text = Record(*value, reply_.fields()) + "\n";
  }

  void ExplainExpression(std::string_view expression) {
    const Result<Expression> first = module_.Analyze(expression);
    if (first && first->stage() == EvaluationStage::kOverride && !UseDefaults()) return;
    if (const auto root = reply_.Take(module_.Analyze(expression))) text = Explain(*root);
  }

  void ListConstants() {
    JsonList constants;
    for (const Declaration& declaration : module_.declarations()) {
      if (declaration.kind() != DeclarationKind::kConst || !reply_.ok()) continue;
      const Value value = *declaration.value();
      if (!as_json_) {
        text += "const " + std::string(declaration.name()) + ": " + value.type().name() + " = " +
                SpellOrShorten(value) + "\n";
        continue;
      }
      if (constants.text().size() > kListedBytes) {
        throw Failure("the constants take more than the limit of " + std::to_string(kListedBytes) +
                      " bytes as JSON; ask for one at a time, with -e");
      }
      JsonObject fields = JsonObject().Add("name", declaration.name());
      Record(value, fields);
      constants.Add(fields);
    }
    reply_.fields().Add("constants", constants);
  }

  void DescribeAt(Position position, bool explain) {
    std::optional<Expression> expression = module_.ExpressionAt(position);
    const std::optional<Declaration> declaration = module_.DeclarationAt(position);
    if (!expression && !declaration) {
      throw Failure("there is no expression or declaration at " + std::to_string(position.line) +
                    ":" + std::to_string(position.column));
    }
    const auto stage = expression ? expression->stage() : declaration->stage();
    if (stage == EvaluationStage::kOverride && !is_specialized_) {
      if (UseDefaults()) DescribeAt(position, explain);
      return;
    }
    const bool is_declaration = !expression;
    if (expression) {
      AddFact("expression", Abbreviate(expression->location()));
      Describe(*expression);
    } else {
      const std::string_view name = declaration->name();
      AddFact("declaration", std::string(ToString(declaration->kind())) +
                                 (name.empty() ? "" : " ") + std::string(name));
      Describe(*declaration);
      expression = declaration->initializer();
    }
    // What a `var` starts with says nothing of what it holds later.
    const bool is_variable = is_declaration && declaration->kind() != DeclarationKind::kLet;
    if (expression && !is_variable && !expression->value()) {
      if (const auto range = FindRange(*expression)) AddFact("range", range->description);
    }
    if (explain && expression) text += "\n" + Explain(*expression);
  }

  std::string text;

 private:
  // Without --override, an override-expression takes its defaults, as it would in a pipeline.
  bool UseDefaults() {
    if (std::exchange(is_specialized_, true)) return true;
    const std::optional<Module> specialized = reply_.Take(module_.Specialize({}));
    if (specialized) module_ = *specialized;
    return specialized.has_value();
  }

  // As WGSL, until a value or the list is too long for that.
  std::string SpellOrShorten(const Value& value) {
    if (!is_shortening_ && text.size() <= kListedBytes) {
      if (const Result<std::string> wgsl = value.ToWgsl()) return *wgsl;
    }
    is_shortening_ = true;
    return value.ToString();
  }

  // Returns the value as WGSL.
  std::string Record(const Value& value, JsonObject& fields) {
    if (as_json_) fields.Add("type", value.type().name()).Add("value", reply_.Expand(value));
    if (!reply_.ok()) return "";
    std::string wgsl = reply_.Take(value.ToWgsl()).value_or("");
    if (as_json_) fields.Add("wgsl", wgsl);
    return wgsl;
  }

  void AddFact(std::string_view key, std::string_view fact) {
    reply_.fields().Add(key, fact);
    text.append(key).append(": ").append(fact) += '\n';
  }

  // `node` is an Expression or a Declaration.
  void Describe(const auto& node) {
    if (const std::optional<Type> type = node.type()) AddFact("type", type->name());
    if (const std::optional<EvaluationStage> stage = node.stage()) {
      AddFact("stage", ToString(*stage));
    }
    const std::optional<Value> value = node.value();
    if (value && as_json_) reply_.fields().Add("value", reply_.Expand(*value));
    if (value && !as_json_) AddFact("value", reply_.Take(value->ToWgsl()).value_or(""));
  }

  Module module_;
  bool is_specialized_;
  bool is_shortening_ = false;
  const bool as_json_;
  Reply& reply_;
};

std::optional<Position> ReadPosition(const Arguments& arguments) {
  const std::optional<std::string> text = arguments.Get(kAtOption);
  if (!text) return std::nullopt;
  const size_t colon = text->find(':');
  const auto number = [](const std::string& part) {
    return ParseNumber<uint32_t>(part).value_or(0);
  };
  const Position position{number(text->substr(0, colon)), number(text->substr(colon + 1))};
  if (colon == std::string::npos || position.line == 0 || position.column == 0) {
    throw Failure("--at takes LINE:COLUMN, each counted from 1, not '" + *text + "'");
  }
  return position;
}

void CheckEvalUsage(const Arguments& arguments) {
  const bool has_expression = arguments.Has(kExpressionOption);
  if (!has_expression && !arguments.Has(kScopeOption)) {
    throw Failure("eval needs a FILE or -e EXPR; see 'sheen eval --help'");
  }
  if (has_expression && arguments.Has(kAtOption)) throw Failure("give -e or --at, not both");
  if (!arguments.Has(kExplainOption)) return;
  if (!has_expression && !arguments.Has(kAtOption)) throw Failure("--explain needs -e or --at");
  if (arguments.Get(kFormatOption) == "json") throw Failure("--explain has no JSON form");
}

ExitStatus RunEval(const Arguments& arguments) {
  CheckEvalUsage(arguments);
  const ShaderOptions options = ReadShaderOptions(arguments);
  const std::optional<Position> position = ReadPosition(arguments);
  const std::optional<std::string> path = arguments.Get(kScopeOption);
  const std::optional<std::string> expression = arguments.Get(kExpressionOption);
  const bool explain = arguments.Has(kExplainOption);
  const bool as_json = arguments.Get(kFormatOption) == "json";

  Reply reply;
  std::string text;
  if (const std::optional<Module> module =
          path ? LoadFile(*path, options, reply)
               : LoadModule(DefaultSource(options), options, reply)) {
    Evaluator evaluator(*module, options, as_json, reply);
    if (position) {
      evaluator.DescribeAt(*position, explain);
    } else if (!expression) {
      evaluator.ListConstants();
    } else if (explain) {
      evaluator.ExplainExpression(*expression);
    } else {
      evaluator.Evaluate(*expression);
    }
    text = std::move(evaluator.text);
  }
  return PrintOutcome(reply, text, arguments);
}

void AnswerEval(const Request& request, Reply& reply) {
  const ShaderOptions options = ReadShaderOptions(request);
  const std::string expression = request.RequiredText("expression");
  std::string source = request.Text("source").value_or(DefaultSource(options));
  if (const std::optional<Module> module = LoadModule(std::move(source), options, reply)) {
    Evaluator(*module, options, /*as_json=*/true, reply).Evaluate(expression);
  }
}

}  // namespace

constexpr Command kEvalCommand{
    .name = "eval",
    .summary = "Print the value of an expression, or a shader's constants",
    .examples = R"(  sheen eval -e 'normalize(vec3f(1, 2, 2))'
  sheen eval -e '0.1 + 0.2f' --explain
  sheen eval blur.wgsl
  sheen eval blur.wgsl -e 'radius * 2' --override radius=4
  sheen eval blur.wgsl --at 12:9)",
    .options = kEvalOptions,
    .run = RunEval,
    .answer = AnswerEval,
};

}  // namespace sheen::cli
