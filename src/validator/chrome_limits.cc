#include "src/validator/chrome_limits.h"

#include <algorithm>
#include <cstdint>
#include <map>

namespace sheen::validator {
namespace {

constexpr uint32_t kChromeVariableBytes = 65536;
constexpr uint32_t kChromeArrayElements = 65535;  // Outside 'storage' memory.

class LargeTypes {
 public:
  explicit LargeTypes(const Context& context) : context_(context) {}

  void Check(const sem::Variable& variable) {
    if (variable.type == nullptr || variable.type->is_pointer()) return;
    const Span span = variable.syntax->name.span;
    const bool is_var = variable.Is(ast::VariableKind::kVar);
    if (CheckCounts(variable.type, variable.space, span) && is_var &&
        variable.type->size > kChromeVariableBytes &&
        (variable.space == sem::AddressSpace::kFunction ||
         variable.space == sem::AddressSpace::kPrivate)) {
      context_.Warn(
          "chrome-refuses"_code, span,
          "Chrome refuses a pipeline that uses '$0': it has $1 bytes, and the limit is $2",
          variable.name(), variable.type->size, kChromeVariableBytes);
    }
  }

  bool CheckCounts(const sem::Type* type, sem::AddressSpace space, Span span) {
    const uint32_t count = space != sem::AddressSpace::kStorage ? LongestArrayIn(type) : 0;
    if (count <= kChromeArrayElements) return true;
    context_.Warn(
        "chrome-refuses"_code, span,
        "Chrome refuses an array of $0 elements outside 'storage' memory; its limit is $1", count,
        kChromeArrayElements);
    return false;
  }

 private:
  uint32_t LongestArrayIn(const sem::Type* type) {
    if (type->is_array()) return std::max(type->count, LongestArrayIn(type->element));
    if (!type->is_struct()) return 0;
    const auto [known, is_new] = by_structure_.try_emplace(type, 0);
    if (!is_new) return known->second;
    for (const sem::Member& member : type->structure->members) {
      known->second = std::max(known->second, LongestArrayIn(member.type));
    }
    return known->second;
  }

  const Context& context_;
  std::map<const sem::Type*, uint32_t> by_structure_;
};

void WarnOfLargeWorkgroup(const Context& context, const sem::Function& function) {
  double invocations = 1;
  for (const auto size : function.attributes->workgroup_size) invocations *= size.value_or(1);
  if (invocations <= UINT32_MAX) return;
  context.Warn("chrome-refuses"_code,
               ast::Find(function.node().attributes, ast::AttributeKind::kWorkgroupSize)->span,
               "Chrome refuses the whole module, as this workgroup has 2^32 invocations or more");
}

}  // namespace

void WarnOfChromeLimits(const Context& context) {
  const sem::Program& program = context.program;
  for (const sem::Function* function : program.functions) {
    if (function->stage) WarnOfLargeWorkgroup(context, *function);
  }
  if (program.types.largest_size() <= kChromeVariableBytes) return;
  LargeTypes large_types(context);
  for (const sem::Decl* declaration : program.declarations) {
    if (const auto* variable = declaration->TryAs<sem::Variable>()) large_types.Check(*variable);
  }
  for (const ast::ExprId id : program.pointer_types) {
    if (program[id].is_error()) continue;
    large_types.CheckCounts(program[id].type->element, program[id].type->space, context.SpanOf(id));
  }
}

}  // namespace sheen::validator
