#include "sheen/prove.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>

#include "src/api/bridge.h"
#include "src/base/float_environment.h"
#include "src/parser/parse.h"
#include "src/simplify/prover/prover.h"

namespace sheen {
namespace {

using api::Bridge;

// The source of a module that declares the variables. Each name and type is parsed alone first, so
// that it can be nothing more than that.
Result<std::string> DeclareVariables(const Claim& claim) {
  const auto syntax = std::make_shared<api::Syntax>();
  diag::List diagnostics;
  std::string source = "enable f16;\n";
  for (const auto& [name, type] : claim.variables) {
    if (!parser::IsIdentifier(name)) {
      const Span span = syntax->tree.sources.Add("<variable>", name.substr(0, 256)).span();
      diagnostics.Error("bad-option"_code, span,
                        "a variable cannot have this name: it is not an identifier");
    }
    parser::ParseExpression("<type>", type, syntax->tree, diagnostics);
    const bool may_end_in_comment = type.find("//") != std::string::npos;
    source += Format("var<private> $0: $1$2;\n", name, type, may_end_in_comment ? "\n" : "");
  }
  return api::Conclude(syntax, diagnostics, [&] { return source; });
}

Diagnostic WrongTypeAt(const Location& location, std::string message) {
  return {Severity::kError,           Phase::kShaderCreation, std::move(message), location, {},
          ("type-mismatch"_code).name};
}

// The assumptions, then the claim.
Result<std::vector<Expression>> ReadConditions(const Module& variables, const Claim& claim) {
  Result<std::vector<Expression>> result{std::vector<Expression>(), {}};
  const auto read = [&](std::string_view what, const std::string& text) {
    Result<Expression> condition = variables.Analyze(text);
    std::ranges::move(condition.diagnostics, std::back_inserter(result.diagnostics));
    const sem::Type* type = condition ? Bridge::Unwrap(*condition->type()) : nullptr;
    if (type == sem::kBool) {
      if (result) result.value->push_back(*condition);
      return;
    }
    result.value.reset();
    if (type == nullptr) return;
    Diagnostic& error = result.diagnostics.emplace_back(
        WrongTypeAt(condition->location(),
                    Format("$0 must be a 'bool', but this is of type '$1'", what, type)));
    if (type->is_vector() && type->element == sem::kBool) {
      error.notes.push_back({"reduce it with 'all(...)' or 'any(...)'", std::nullopt});
    }
  };
  for (const std::string& assumption : claim.assumptions) read("an assumption", assumption);
  read("the claim", claim.expression);
  return result;
}

Result<Module> CompileVariables(const Claim& claim) {
  Result<std::string> source = DeclareVariables(claim);
  if (!source) return {std::nullopt, std::move(source.diagnostics)};
  Result<Module> module = Compile(*source, {.name = "<variables>"});
  if (!module) return module;
  for (const Declaration& variable : module->declarations()) {
    const sem::Type* type = Bridge::Unwrap(variable).type;
    if (type->is_scalar() || type->is_vector()) continue;
    module.value.reset();
    module.diagnostics.push_back(WrongTypeAt(
        variable.location(), Format("a variable must be a scalar or a vector, not a '$0'", type)));
  }
  return module;
}

std::vector<Value> ToValues(const Module& variables, std::span<const sem::Scalar> lanes) {
  // The lanes of a vector need an arena that lasts as long as the values do.
  const api::CompilationPtr& module = Bridge::Unwrap(variables);
  auto program = std::make_unique<sem::Program>(module->syntax->tree, module->program.get());
  Arena& arena = program->arena;
  const auto owner = std::make_shared<api::Compilation>();
  owner->syntax = module->syntax;
  owner->parent = module;
  owner->program = std::move(program);

  std::vector<Value> values;
  for (const Declaration& variable : variables.declarations()) {
    const sem::Decl& declaration = Bridge::Unwrap(variable);
    const sem::Type* type = declaration.type;
    values.push_back(*Bridge::Wrap(owner,
                                   sem::Constant::FromLanes(arena, type, lanes.first(type->rows)),
                                   declaration.syntax->span));
    lanes = lanes.subspan(type->rows);
  }
  return values;
}

Proof DecideClaim(const Module& variables, std::span<const Expression> conditions,
                  bool finite_math) {
  const ScopedFloatEnvironment float_environment;
  Arena arena;
  simplify::Problem problem(arena);
  for (const Declaration& variable : variables.declarations()) {
    problem.AddVariable(Bridge::Unwrap(variable));
  }
  std::vector<simplify::ValueId> values;
  for (const Expression& condition : conditions) {
    values.push_back(
        problem.AddExpression(*Bridge::OwnerOf(condition)->program, Bridge::Unwrap(condition)));
  }
  const simplify::Decision decision = simplify::Decide(
      problem, std::span(values).first(values.size() - 1), values.back(), finite_math);
  if (decision.counterexample) {
    return {Verdict::kRefuted, false, ToValues(variables, *decision.counterexample)};
  }
  return {decision.is_proved ? Verdict::kProved : Verdict::kUnknown, decision.is_vacuous};
}

}  // namespace

std::string_view ToString(Verdict verdict) {
  if (verdict == Verdict::kProved) return "proved";
  return verdict == Verdict::kRefuted ? "refuted" : "unknown";
}

Result<Proof> Prove(const Claim& claim) {
  Result<Module> variables = CompileVariables(claim);
  if (!variables) return {std::nullopt, std::move(variables.diagnostics)};
  Result<std::vector<Expression>> conditions = ReadConditions(*variables, claim);
  Result<Proof> result{std::nullopt, std::move(conditions.diagnostics)};
  if (!conditions) return result;
  result.value = DecideClaim(*variables, *conditions, claim.finite_math);
  if (result->assumptions_contradict) {
    result.diagnostics.push_back(
        {Severity::kWarning,
         Phase::kShaderCreation,
         "the assumptions contradict each other, so any claim follows from them",
         conditions->at(claim.assumptions.size() - 1).location(),
         {},
         ("contradictory-assumptions"_code).name});
  }
  return result;
}

}  // namespace sheen
