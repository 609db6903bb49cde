#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "src/batch/inquiry.h"
#include "src/batch/results.h"
#include "src/batch/running.h"
#include "src/batch/text.h"
#include "src/cli/commands.h"
#include "src/cli/console.h"
#include "src/cli/execution_options.h"
#include "src/cli/explain.h"
#include "src/cli/failure.h"
#include "src/cli/number.h"
#include "src/cli/shader_options.h"
#include "src/cli/task.h"

namespace sheen::cli {
namespace {

constexpr Option kScopeOption{"FILE", "", "The module, or -; alone, prints every constant"};
constexpr Option kExpressionOption{"-e,--expression", "EXPR", "Print this expression's value"};
constexpr Option kAtOption{"--at", "[PATH:]LINE:COLUMN",
                           "Describe the expression or declaration there"};
constexpr Option kExplainOption{"--explain", "", "Show each part's type and value, as a tree",
                                Arity::kFlag};
constexpr const Option* kEvalOptions[] = {&kScopeOption,     &kExpressionOption, &kAtOption,
                                          &kExplainOption,   &kFormatOption,     &kTraceOption,
                                          &kStopOnNanOption, &kNoChecksOption,   &kMaxStepsOption};

// With neither an expression nor a place, it asks for every constant.
struct Question {
  std::optional<std::string> expression;
  std::optional<batch::Place> place;
  bool explains;
};

batch::Place ParsePlace(const std::string& text) {
  const std::vector<std::string> parts = batch::Split(text, ':');
  const auto from_end = [&](size_t count) {
    return parts.size() < 2 ? 0 : ParseNumber<uint32_t>(parts[parts.size() - count]).value_or(0);
  };
  batch::Place place{.path = {}, .position = {from_end(2), from_end(1)}};
  if (place.position.line == 0 || place.position.column == 0) {
    throw Failure("--at takes [PATH:]LINE:COLUMN, counted from 1, not " + batch::Quote(text));
  }
  if (parts.size() > 2) place.path = text.substr(0, text.rfind(':', text.rfind(':') - 1));
  return place;
}

Question ReadQuestion(const Arguments& arguments) {
  Question question{arguments.Get(kExpressionOption), std::nullopt, arguments.Has(kExplainOption)};
  if (!question.expression && !arguments.Has(kScopeOption)) {
    throw Failure("eval needs a FILE or -e EXPR; see 'sheen eval --help'");
  }
  if (const std::optional<std::string> at = arguments.Get(kAtOption)) {
    if (question.expression) throw Failure("give -e or --at, not both");
    question.place = ParsePlace(*at);
  }
  if (!question.explains) return question;
  if (!question.expression && !question.place) throw Failure("--explain needs -e or --at");
  if (WantsJson(arguments)) throw Failure("--explain has no JSON form");
  if (arguments.Has(kTraceOption)) throw Failure("give --explain or --trace, not both");
  return question;
}

// Values are WGSL, until one of them or the list is too long for that.
std::string ListConstants(const batch::Inquiry& inquiry) {
  std::string text;
  bool is_shortening = false;
  for (const Declaration& declaration : inquiry.Constants()) {
    const Value value = *declaration.value();
    const std::optional<std::string> wgsl =
        is_shortening || text.size() > batch::kListedBytes ? std::nullopt : value.ToWgsl().value;
    is_shortening = !wgsl;
    text += "const " + std::string(declaration.name()) + ": " + value.type().name() + " = " +
            (wgsl ? *wgsl : value.ToString()) + "\n";
  }
  return text;
}

std::string DescriptionText(const batch::Description& found, bool explains, batch::Reply& reply) {
  std::string text;
  const auto add = [&](std::string_view key, std::string_view fact) {
    text.append(key).append(": ").append(fact) += '\n';
  };
  add(found.kind, found.text);
  if (found.type) add("type", found.type->name());
  if (found.stage) add("stage", ToString(*found.stage));
  if (const auto wgsl = found.value ? reply.Take(found.value->ToWgsl()) : std::nullopt)
    add("value", *wgsl);
  if (found.range) add("range", found.range->description);
  if (explains && found.expression) text += "\n" + Explain(*found.expression);
  return text;
}

bool HasUserCall(const Expression& root) {
  for (std::vector<Expression> rest = {root}; !rest.empty();) {
    const Expression next = rest.back();
    rest.pop_back();
    const std::optional<Declaration> named = next.declaration();
    if (next.kind() == ExpressionKind::kCall && named &&
        named->kind() == DeclarationKind::kFunction)
      return true;
    for (const Expression& part : next.operands()) rest.push_back(part);
  }
  return false;
}

// `trace` must be the one that `inquiry` records into.
std::string ExplainExpression(const std::string& expression, batch::Inquiry& inquiry,
                              Trace& trace) {
  const std::optional<Expression> root = inquiry.Analyze(expression);
  if (!root || !HasUserCall(*root)) return root ? Explain(*root) : "";
  const std::string file(root->location().file());
  trace.is_traced = [&](const Location& location) { return location.file() == file; };
  const bool has_value = inquiry.Evaluate(expression).has_value();
  const LastValues values(std::exchange(trace, {}));
  const std::optional<Expression> specialized =
      has_value ? inquiry.Analyze(expression) : std::nullopt;
  return Explain(specialized.value_or(*root), values);
}

std::string AnswerAsText(const Question& question, batch::Inquiry& inquiry, Trace& trace,
                         batch::Reply& reply) {
  if (question.place) {
    const std::optional<batch::Description> found = inquiry.Describe(*question.place);
    return found ? DescriptionText(*found, question.explains, reply) : "";
  }
  if (!question.expression) return ListConstants(inquiry);
  if (question.explains) return ExplainExpression(*question.expression, inquiry, trace);
  const std::optional<Value> value = inquiry.Evaluate(*question.expression);
  const std::optional<std::string> text = value ? batch::SpellValue(*value, reply) : std::nullopt;
  return DescribeTrace(trace) + (text ? *text + "\n" : "");
}

std::string AnswerAsJson(const Question& question, batch::Inquiry& inquiry, const Trace& trace,
                         batch::Reply& reply) {
  if (question.place) {
    inquiry.AddDescription(*question.place);
  } else if (question.expression) {
    inquiry.AddValue(*question.expression);
  } else {
    inquiry.AddConstants();
  }
  batch::AddTrace(trace, reply);
  return reply.refusal() ? "" : reply.TakeLine() + "\n";
}

void EvalVariant(const Question& question, Job& job) {
  const Variants& variants = job.root.variants();
  Trace trace;
  ExecutionOptions execution = ReadExecutionOptions(job.arguments, job.root.name(), trace);
  execution.trace = &trace;
  batch::Inquiry inquiry(job.shader, job.reply, execution);
  if (WantsJson(job.arguments)) {
    if (job.has_variants()) batch::AddVariant(variants.Values(job.variant), job.reply);
    job.AddResult(AnswerAsJson(question, inquiry, trace, job.reply));
    return;
  }
  Output& answer = job.AddResult(AnswerAsText(question, inquiry, trace, job.reply));
  answer.bytes.insert(0, job.Heading());
}

ExitStatus RunEval(const Arguments& arguments) {
  const Question question = ReadQuestion(arguments);
  const Task task{.purpose = Purpose::kPrint,
                  .verb = "Evaluated",
                  .format = WantsJson(arguments) ? ReportFormat::kSilent : ReportFormat::kText,
                  .step = [&](Job& job) { EvalVariant(question, job); }};
  Configs configs(arguments);
  return RunTask(task, arguments, {arguments.Get(kScopeOption).value_or(std::string(kNoFile))},
                 configs);
}

}  // namespace

constexpr Command kEvalCommand{
    .name = "eval",
    .summary = "Print the value of an expression, or a shader's constants",
    .examples = R"(  sheen eval -e 'normalize(vec3f(1, 2, 2))'
  sheen eval -e '0.1 + 0.2f' --explain
  sheen eval blur.wgsl
  sheen eval blur.wgsl -e 'radius * 2' --override radius=4
  sheen eval kernel.wgsl -e 'ceil_div(7, 2)'
  sheen eval blur.wgsl --at 12:9
  sheen eval mesh.wesl --at lighting.wesl:4:7)",
    .options = kEvalOptions,
    .shader_options = kShaderOptions,
    .run = RunEval,
};

}  // namespace sheen::cli
