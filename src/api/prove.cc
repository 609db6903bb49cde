#include "sheen/prove.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "src/api/bridge.h"
#include "src/api/compile.h"
#include "src/api/pipeline.h"
#include "src/base/float_environment.h"
#include "src/parser/parse.h"
#include "src/simplify/prover/prover.h"
#include "src/simplify/prover/translator.h"

namespace sheen {
namespace {

using api::Bridge;

constexpr std::string_view kPrologue = "enable f16;\n";
// The largest size of the type of a claim's variable.
constexpr uint32_t kMostVariableBytes = 4096;

// From the name of a claim's variable to the name under which it is declared.
using VariableNames = std::map<std::string, std::string, std::less<>>;

// A variable gets another name if the module's text has its own, since it must hide nothing there.
VariableNames ChooseNames(const api::Syntax& module, const Claim& claim) {
  VariableNames names;
  std::set<std::string> taken;
  for (const Claim::Variable& variable : claim.variables) taken.insert(variable.name);
  for (const Claim::Variable& variable : claim.variables) {
    std::string name = variable.name;
    if (!module.tree.globals.empty() && module.tree.symbols.Find(name)) {
      while (module.tree.symbols.Find(name) || !taken.insert(name).second) name += "_";
    }
    names.emplace(variable.name, std::move(name));
  }
  return names;
}

// Each name and type is parsed alone first, so that it can be nothing more than that.
Result<std::string> DeclareVariables(const Claim& claim, const VariableNames& names) {
  const auto syntax = std::make_shared<api::Syntax>();
  diag::List diagnostics;
  std::string source;
  for (const auto& [name, type] : claim.variables) {
    if (!parser::IsIdentifier(name)) {
      const Span span = syntax->tree.sources.Add("<variable>", name.substr(0, 256)).span();
      diagnostics.Error("bad-option"_code, span,
                        "a variable cannot have this name: it is not an identifier");
    }
    parser::ParseExpression("<type>", type, syntax->tree, diagnostics);
    const bool may_end_in_comment = type.find("//") != std::string::npos;
    source +=
        Format("var<private> $0: $1$2;\n", names.at(name), type, may_end_in_comment ? "\n" : "");
  }
  return api::Conclude(syntax, diagnostics, [&] { return source; });
}

Diagnostic WrongTypeAt(const Location& location, std::string message) {
  return {Severity::kError,           Phase::kShaderCreation, std::move(message), location, {},
          ("type-mismatch"_code).name};
}

// The assumptions, then the claim.
Result<std::vector<Expression>> ReadConditions(const Module& scope, const Claim& claim) {
  Result<std::vector<Expression>> result{std::vector<Expression>(), {}};
  const auto read = [&](std::string_view what, const std::string& text) {
    Result<Expression> condition = scope.Analyze(text);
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

// The last declarations of a module that WithVariables made.
std::vector<Declaration> VariablesOf(const Module& scope, const Claim& claim) {
  const std::vector<Declaration> all = scope.declarations();
  return {all.end() - std::ssize(claim.variables), all.end()};
}

// A copy of `module` that also declares the claim's variables, and whose overrides have values.
Result<Module> WithVariables(const Module& module, const Claim& claim) {
  const api::CompilationPtr& original = Bridge::Unwrap(module);
  const auto names = std::make_shared<VariableNames>(ChooseNames(*original->syntax, claim));
  Result<std::string> declarations = DeclareVariables(claim, *names);
  if (!declarations) return {std::nullopt, std::move(declarations.diagnostics)};
  std::string source(kPrologue);
  if (!original->program->globals.empty()) source.append(Link(module).source()) += '\n';
  source += *declarations;

  const auto syntax = std::make_shared<api::Syntax>();
  syntax->rename_in_query = [names, outer = original->syntax](std::string_view name) {
    const auto variable = names->find(name);
    return variable != names->end() ? std::string_view(variable->second)
                                    : outer->LinkedNameOf(name);
  };
  const CompileOptions options{.name = "<variables>", .warnings = {{"all", WarningAction::kOff}}};
  Result<Module> scope = api::OnlyIfValid(api::CreateShader(source, options, nullptr, syntax));
  if (!scope) return scope;
  for (const Declaration& variable : VariablesOf(*scope, claim)) {
    const sem::Type* type = Bridge::Unwrap(variable).type;
    if (type->size <= kMostVariableBytes) continue;
    scope.diagnostics.push_back(WrongTypeAt(
        variable.location(), Format("a variable may take at most $0 bytes, but a '$1' takes $2",
                                    kMostVariableBytes, type, type->size)));
  }
  if (!scope.diagnostics.empty()) return {std::nullopt, std::move(scope.diagnostics)};

  // An override whose default fails just has no value.
  diag::List ignored;
  return {
      Bridge::Wrap(api::CreatePipeline(Bridge::Unwrap(*scope), {.overrides = original->overrides},
                                       resolver::OverrideDefaults::kUse, ignored)),
      {}};
}

// Moves the notes that point into WithVariables' copy of a module to the module itself.
std::vector<Diagnostic> PointAtOriginal(const Module& module, std::vector<Diagnostic> diagnostics) {
  if (diagnostics.empty() || module.declarations().empty()) return diagnostics;
  const api::SyntaxPtr& original = Bridge::Unwrap(module)->syntax;
  const Linked copy = Link(module);
  const bool has_defines = copy.source() != original->tree.sources.Find(0).text();
  constexpr uint32_t kStart = kPrologue.size();
  for (Diagnostic& diagnostic : diagnostics) {
    for (Note& note : diagnostic.notes) {
      const Span span = note.location ? Bridge::Unwrap(*note.location) : Span();
      if (span.begin < kStart || span.end > kStart + copy.source().size()) continue;
      note.location = Bridge::Wrap(original, Span{span.begin - kStart, span.end - kStart});
      if (has_defines) note.location.reset();
    }
  }
  return diagnostics;
}

// Takes the lanes that it needs from the start of `lanes`.
sem::Constant TakeValue(Arena& arena, const sem::Type* type, std::span<const sem::Scalar>& lanes) {
  if (type->has_lanes()) {
    const std::span<const sem::Scalar> own = lanes.first(type->lane_count());
    lanes = lanes.subspan(own.size());
    return sem::Constant::FromLanes(arena, type, own);
  }
  const std::span<sem::Constant> parts = arena.NewArray<sem::Constant>(type->count);
  for (uint32_t i = 0; i < type->count; ++i) parts[i] = TakeValue(arena, PartType(type, i), lanes);
  return {type, {.elements = parts.data()}};
}

std::vector<Value> ToValues(const Module& scope, std::span<const Declaration> variables,
                            std::span<const sem::Scalar> lanes) {
  // The parts of a value need an arena that lasts as long as the value does.
  const api::CompilationPtr& module = Bridge::Unwrap(scope);
  auto program = std::make_unique<sem::Program>(module->syntax->tree, module->program.get());
  Arena& arena = program->arena;
  const auto owner = std::make_shared<api::Compilation>();
  owner->syntax = module->syntax;
  owner->parent = module;
  owner->program = std::move(program);

  std::vector<Value> values;
  for (const Declaration& variable : variables) {
    const sem::Decl& declaration = Bridge::Unwrap(variable);
    values.push_back(
        *Bridge::Wrap(owner, TakeValue(arena, declaration.type, lanes), declaration.syntax->span));
  }
  return values;
}

Proof DecideClaim(const Module& scope, const Claim& claim, std::span<const Expression> conditions) {
  Arena arena;
  simplify::Problem problem(arena);
  const std::vector<Declaration> variables = VariablesOf(scope, claim);
  for (const Declaration& variable : variables) problem.AddVariable(Bridge::Unwrap(variable));
  std::vector<simplify::ValueId> values;
  simplify::Translator translator(problem);
  for (const Expression& condition : conditions) {
    values.push_back(
        translator.Translate(*Bridge::OwnerOf(condition)->program, Bridge::Unwrap(condition)));
  }
  simplify::Decision decision = simplify::Decide(
      problem, std::span(values).first(values.size() - 1), values.back(), claim.finite_math);
  Proof proof{decision.is_proved ? Verdict::kProved : Verdict::kUnknown, decision.is_vacuous};
  proof.reason = std::move(decision.reason);
  if (decision.counterexample) {
    proof.verdict = Verdict::kRefuted;
    proof.counterexample = ToValues(scope, variables, *decision.counterexample);
  }
  return proof;
}

}  // namespace

std::string_view ToString(Verdict verdict) {
  if (verdict == Verdict::kProved) return "proved";
  return verdict == Verdict::kRefuted ? "refuted" : "unknown";
}

Result<Proof> Prove(const Claim& claim) { return Prove(*Compile(""), claim); }

Result<Proof> Prove(const Module& module, const Claim& claim) {
  if (module.has_errors()) return {std::nullopt, api::RefuseInvalid(module, "prove a claim about")};
  const ScopedFloatEnvironment float_environment;
  Result<Module> scope = WithVariables(module, claim);
  if (!scope) return {std::nullopt, std::move(scope.diagnostics)};
  Result<std::vector<Expression>> conditions = ReadConditions(*scope, claim);
  Result<Proof> result{std::nullopt, PointAtOriginal(module, std::move(conditions.diagnostics))};
  if (!conditions) return result;
  result.value = DecideClaim(*scope, claim, *conditions);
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
