#include "src/validator/validate.h"

#include <vector>

#include "src/validator/aliasing.h"
#include "src/validator/attributes.h"
#include "src/validator/buffer_views.h"
#include "src/validator/calls.h"
#include "src/validator/chrome_limits.h"
#include "src/validator/entry_points.h"
#include "src/validator/io_attributes.h"
#include "src/validator/layout.h"
#include "src/validator/resources.h"
#include "src/validator/stages.h"
#include "src/validator/statements.h"
#include "src/validator/uniformity/uniformity.h"
#include "src/validator/variables.h"

namespace sheen::validator {
namespace {

class Validator {
 public:
  explicit Validator(const Context& context)
      : context_(context),
        behaviors_(context.program.tree),
        filters_(context.program.tree),
        layout_(context),
        entry_points_(context) {}

  void Run() {
    CheckDiagnosticDirectives(context_);
    if (!context_.program.functions.empty()) bodies_.resize(context_.declaration_count());
    for (const ast::Decl* node : context_.program.tree.globals) {
      if (!node->is_incomplete) CheckGlobal(*node);
    }
    CheckPointerTypes(context_, layout_);
    CheckOverrideIds(context_);
    WarnOfChromeLimits(context_);
    if (context_.program.functions.empty()) return;

    // These rules follow the call graph.
    BufferViews views(context_, layout_);
    for (const sem::Function* function : context_.program.functions) views.Check(*function);
    CheckStageRestrictions(context_, bodies_);
    CheckResourceInterfaces(context_);
    CheckAliasing(context_);
    uniformity::Check(context_, behaviors_, filters_, bodies_);
  }

 private:
  void CheckGlobal(const ast::Decl& node) {
    switch (node.kind) {
      case ast::DeclKind::kVariable:
        return CheckGlobalVariable(context_, layout_, context_.program[node.As<ast::Variable>()]);
      case ast::DeclKind::kFunction:
        return CheckFunction(context_.program[node.As<ast::Function>()]);
      case ast::DeclKind::kStruct:
        return CheckStruct(node.As<ast::Struct>());
      case ast::DeclKind::kAlias:
      case ast::DeclKind::kConstAssert:
      case ast::DeclKind::kError:
        return;
    }
  }

  void CheckStruct(const ast::Struct& node) {
    bool has_attributes = false;
    for (const ast::StructMember& member : node.members) {
      if (member.attributes.empty()) continue;
      has_attributes = true;
      CheckAttributes(context_, member.attributes, Site::kMember);
    }
    const sem::Decl& decl = context_.program[node.id];
    if (!has_attributes || decl.has_error) return;
    CheckMemberAlignments(context_, decl.type);
    CheckMemberIoAttributes(context_, *decl.type->structure);
  }

  void CheckFunction(const sem::Function& function) {
    const bool has_clear_stage = CheckFunctionAttributes(context_, function);
    if (function.stage && has_clear_stage) entry_points_.Check(function);
    CheckParametersAndCalls(context_, function);
    bodies_[function.id().index()] = CheckBody(context_, behaviors_, filters_, function);
  }

  const Context& context_;
  Behaviors behaviors_;
  DiagnosticFilters filters_;
  UniformLayout layout_;
  EntryPoints entry_points_;
  std::vector<BodyFacts> bodies_;  // By a function's DeclId.
};

}  // namespace

void Validate(const sem::Program& program, diag::List& diagnostics) {
  const Context context(program, diagnostics);
  Validator(context).Run();
}

}  // namespace sheen::validator
