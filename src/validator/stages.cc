#include "src/validator/stages.h"

#include <algorithm>
#include <string>
#include <vector>

#include "src/ast/walk.h"
#include "src/validator/io_attributes.h"

namespace sheen::validator {
namespace {

using enum sem::ShaderStage;

constexpr StageSet kAllStages = {kVertex, kFragment, kCompute};

StageSet StagesBarredFrom(const sem::Variable& variable) {
  if (variable.has_error || !variable.Is(ast::VariableKind::kVar)) return {};
  if (variable.space == sem::AddressSpace::kWorkgroup) return {kVertex, kFragment};
  const bool is_texture = variable.type->Is(sem::TypeKind::kTexture);
  if (!is_texture && variable.space != sem::AddressSpace::kStorage) return {};
  const sem::Access access = is_texture ? variable.type->access : variable.access;
  return access == sem::Access::kRead ? StageSet() : StageSet{kVertex};
}

std::string Describe(const sem::Variable& variable) {
  if (variable.space == sem::AddressSpace::kWorkgroup) {
    return Format("the 'workgroup' variable '$0'", variable.name());
  }
  return Format("the writable storage $0 '$1'", variable.type->is_handle() ? "texture" : "buffer",
                variable.name());
}

const ast::Stmt* FirstDiscard(const sem::Function& function) {
  const ast::Stmt* first = nullptr;
  ForEachStatement(*function.node().body, [&](const ast::Stmt& statement) {
    if (first == nullptr && statement.kind == ast::StmtKind::kDiscard) first = &statement;
  });
  return first;
}

class StageChecker {
 public:
  StageChecker(const Context& context, std::span<const BodyFacts> bodies)
      : context_(context), bodies_(bodies), barred_(context.declaration_count()) {}

  void Run() {
    for (const sem::Decl* decl : context_.program.globals) {
      if (const auto* variable = decl->TryAs<sem::Variable>()) {
        Barred(decl->id()) = StagesBarredFrom(*variable);
      } else if (const auto* function = decl->TryAs<sem::Function>()) {
        Check(*function);
      }
    }
  }

 private:
  // A function that an entry point reaches, and how.
  struct Visit {
    const sem::Function* function;
    Span call;
    size_t caller;
  };

  StageSet& Barred(ast::DeclId id) { return barred_[id.index()]; }

  StageSet BarredByBuiltin(ast::ExprId call) const {
    if (context_.program[call].is_error()) return {};
    return kAllStages - context_.OverloadOf(call).stages;
  }

  void Check(const sem::Function& function) {
    StageSet barred;
    if (bodies_[function.id().index()].has_discard) barred = {kVertex, kCompute};
    for (ast::ExprId call : function.runtime_builtin_calls) barred |= BarredByBuiltin(call);
    for (const sem::Use& use : context_.program.UsesOf(function.id())) barred |= Barred(use.decl);

    // A call to an entry point is an error of its own, so entry points bar nothing.
    if (!function.stage) {
      Barred(function.id()) = barred;
    } else if (barred.Has(*function.stage)) {
      ReportOffences(function, *function.stage);
    }
  }

  // Each function is reported once for each stage, whichever entry points reach it.
  void ReportOffences(const sem::Function& entry_point, sem::ShaderStage stage) {
    visited_.resize(barred_.size());
    std::vector<Visit> visits = {{&entry_point, {}, 0}};
    for (size_t i = 0; i < visits.size() && !context_.diagnostics.full(); ++i) {
      const sem::Function& function = *visits[i].function;
      if (diag::Diagnostic* error = ReportOwnOffence(function, stage)) {
        AddCallChain(*error, visits, i);
      }
      for (const sem::Use& use : context_.program.UsesOf(function.id())) {
        const auto* callee = context_.program[use.decl].TryAs<sem::Function>();
        StageSet& visited = visited_[use.decl.index()];
        if (callee == nullptr || !Barred(use.decl).Has(stage) || visited.Has(stage)) continue;
        visited.Add(stage);
        visits.push_back({callee, use.span, i});
      }
    }
  }

  diag::Diagnostic* ReportOwnOffence(const sem::Function& function, sem::ShaderStage stage) {
    const auto report = [&](Span span, const std::string& subject) {
      return &context_.Error("wrong-stage"_code, span, "$0 cannot be used in a $1 shader", subject,
                             stage);
    };
    for (ast::ExprId call : function.runtime_builtin_calls) {
      if (!BarredByBuiltin(call).Has(stage)) continue;
      return report(context_.CalleeSpan(call), Format("'$0'", context_.CalleeName(call)));
    }
    for (const sem::Use& use : context_.program.UsesOf(function.id())) {
      const auto* variable = context_.program[use.decl].TryAs<sem::Variable>();
      if (variable != nullptr && Barred(use.decl).Has(stage)) {
        return report(use.span, Describe(*variable));
      }
    }
    const ast::Stmt* discard = stage != kFragment ? FirstDiscard(function) : nullptr;
    return discard != nullptr ? report(discard->span, "'discard'") : nullptr;
  }

  static void AddCallChain(diag::Diagnostic& error, const std::vector<Visit>& visits, size_t last) {
    std::vector<const Visit*> chain;
    for (size_t i = last; i != 0; i = visits[i].caller) chain.push_back(&visits[i]);
    AddTrace(error, chain.size(), [&](size_t step) {
      const Visit& visit = *chain[step];
      error.AddNote(visit.call, "'$0' is called from $1'$2'", visit.function->name(),
                    visit.caller == 0 ? "the entry point " : "",
                    visits[visit.caller].function->name());
    });
  }

  const Context& context_;
  std::span<const BodyFacts> bodies_;
  std::vector<StageSet> barred_;   // By DeclId: the stages that cannot use the declaration.
  std::vector<StageSet> visited_;  // By DeclId: the stages for which it has been reported.
};

}  // namespace

void CheckStageRestrictions(const Context& context, std::span<const BodyFacts> bodies) {
  StageChecker(context, bodies).Run();
}

}  // namespace sheen::validator
