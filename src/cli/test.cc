#include <algorithm>
#include <chrono>
#include <map>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "sheen/run.h"
#include "src/batch/text.h"
#include "src/cli/commands.h"
#include "src/cli/execution_options.h"
#include "src/cli/failure.h"
#include "src/cli/junit.h"
#include "src/cli/shader_options.h"
#include "src/cli/shader_paths.h"
#include "src/cli/task.h"
#include "src/cli/test_failure.h"

namespace sheen::cli {
namespace {

constexpr Option kFilterOption{"--filter", "TEXT", "Run only the tests whose names hold this"};
constexpr Option kJunitOption{"--junit", "FILE", "Write the results there, as JUnit XML"};
constexpr const Option* kTestOptions[] = {&kPathsOption,   &kFilterOption,    &kJunitOption,
                                          &kTraceOption,   &kStopOnNanOption, &kNoChecksOption,
                                          &kMaxStepsOption};

// One with parameters is a helper.
bool IsTest(const Declaration& declaration) {
  const std::optional<Type> type = declaration.type();
  return declaration.kind() == DeclarationKind::kFunction &&
         declaration.name().starts_with("test_") && type && type->kind() == TypeKind::kBool &&
         declaration.parameters().empty();
}

TestCase CaseOf(std::string name, std::span<const Diagnostic> diagnostics) {
  TestCase result{std::move(name)};
  const auto error = std::ranges::find(diagnostics, Severity::kError, &Diagnostic::severity);
  if (error == diagnostics.end()) return result;
  result.failure = error->message;
  result.details = RenderDiagnostics(diagnostics, Color::kNone);
  return result;
}

TestCase RunOneTest(const Module& module, const Declaration& test, Job& job, std::string& printed) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  Trace trace;
  const ExecutionOptions options = ReadExecutionOptions(job.arguments, job.root.name(), trace);
  Result<Value> outcome = Execute(module, std::string(test.name()) + "()", options);
  if (outcome && outcome->AsBool() == false)
    outcome.diagnostics.push_back(ExplainFailure(module, test, options));
  TestCase result = CaseOf(std::string(test.name()), outcome.diagnostics);
  result.seconds = std::chrono::duration<double>(Clock::now() - start).count();
  job.reply.AddDiagnostics(std::move(outcome.diagnostics));
  if (!trace.values.empty()) printed += DescribeTrace(trace);
  printed += (result.failure.empty() ? "ok      " : "FAILED  ") +
             EscapeForTerminal(job.root.name()) + " " + result.name + "\n";
  return result;
}

TestSuite TestVariant(Job& job) {
  TestSuite suite{job.root.name() +
                  (job.has_variants() ? " (" + job.root.variants().Name(job.variant) + ")" : "")};
  std::optional<Module> module = batch::CompileShader(job.shader, job.reply);
  std::vector<Declaration> tests = module ? module->declarations() : std::vector<Declaration>();
  const std::string filter = job.arguments.Get(kFilterOption).value_or("");
  const auto is_left_out = [&](const Declaration& declaration) {
    return !IsTest(declaration) || declaration.name().find(filter) == std::string_view::npos;
  };
  if (module && !std::ranges::all_of(tests, is_left_out)) {
    module = job.reply.Take(module->Specialize({.overrides = job.shader.options.overrides}));
  }
  if (!module) {
    suite.cases.push_back(CaseOf("compiles", job.reply.diagnostics()));
    return suite;
  }
  std::string printed;
  for (const Declaration& declaration : module->declarations()) {
    if (!is_left_out(declaration))
      suite.cases.push_back(RunOneTest(*module, declaration, job, printed));
  }
  if (!printed.empty()) job.AddOutput(job.result_path(), job.Heading() + printed);
  return suite;
}

ExitStatus RunTests(const Arguments& arguments) {
  std::mutex mutex;
  std::map<std::pair<std::string, size_t>, TestSuite> by_variant;
  std::vector<std::string> inputs;
  const auto step = [&](Job& job) {
    TestSuite suite = TestVariant(job);
    const std::lock_guard lock(mutex);
    inputs.push_back(job.root.name());
    inputs.insert(inputs.end(), job.shader.report->files.begin(), job.shader.report->files.end());
    if (!suite.cases.empty()) by_variant[{job.root.name(), job.variant}] = std::move(suite);
  };
  Configs configs(arguments);
  const ExitStatus status =
      RunTask({.purpose = Purpose::kCheck, .verb = "Tested", .step = step}, arguments,
              ReadShaderPaths("test", arguments, configs).files, configs);
  std::vector<TestSuite> suites;
  size_t passed = 0;
  size_t failed = 0;
  for (auto& [variant, suite] : by_variant) {
    for (const TestCase& test : suite.cases) ++(test.failure.empty() ? passed : failed);
    suites.push_back(std::move(suite));
  }
  if (const std::optional<std::string> path = arguments.Get(kJunitOption)) {
    Outputs outputs;
    outputs.Add({{.path = *path, .bytes = JunitXml(suites)}}, inputs, "");
    outputs.WriteFiles();
  }
  if (status == ExitStatus::kFailure) return status;
  if (passed + failed == 0) {
    throw Failure("there is no test to run; a test is a function such as 'fn test_sum() -> bool'");
  }
  Print(batch::Printf("%zu passed, %zu failed\n", passed, failed));
  return status;
}

}  // namespace

constexpr Command kTestCommand{
    .name = "test",
    .summary = "Run each function named test_* that returns bool",
    .examples = R"(  sheen test noise.wgsl
  sheen test shaders/ --junit results.xml
  sheen test lighting.wesl --filter shadow --each LIGHTS=1,4)",
    .options = kTestOptions,
    .shader_options = kShaderOptions,
    .run = RunTests,
};

}  // namespace sheen::cli
