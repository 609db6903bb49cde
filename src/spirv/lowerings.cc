#include "src/spirv/lowerings.h"

#include <array>

#include "src/intrinsics/overload.h"

namespace sheen::spirv {
namespace {

struct Lowering {
  Operation For(sem::ScalarKind scalar) const {
    if (scalar == sem::ScalarKind::kBool) return operations[3];
    if (scalar == sem::ScalarKind::kU32) return operations[2];
    return operations[scalar == sem::ScalarKind::kI32 ? 1 : 0];
  }

  Value (*write)(const Call&) = nullptr;
  std::array<Operation, 4> operations = {};
};

constexpr Operation kNoFloat;

// Takes the operations for floats, i32, u32 and bool, in that order. The last one that is given
// also serves the remaining types.
template <typename... Operations>
consteval Lowering Spirv(Value (*write)(const Call&), Operations... given) {
  Lowering lowering{write, {given...}};
  for (size_t i = sizeof...(given); i > 0 && i < lowering.operations.size(); ++i) {
    lowering.operations[i] = lowering.operations[i - 1];
  }
  return lowering;
}
template <typename... Operations>
consteval Lowering Spirv(Operation first, Operations... rest) {
  return Spirv(lowerings::Direct, first, rest...);
}

// The rows name these without their namespaces.
using namespace lowerings;  // NOLINT(google-build-using-namespace)
using enum spv::Op;

constexpr auto kOfBuiltin = std::to_array<Lowering>({
    {},
#define SHEEN_BUILTIN(enumerator, name, traits, lowering, ...) lowering,
#include "src/intrinsics/builtins.def"
#undef SHEEN_BUILTIN
});

constexpr auto kOfOperator = [] {
  std::array<Lowering, static_cast<size_t>(ast::Operator::kLogicalOr) + 1> table;
#define SHEEN_OPERATOR(enumerator, traits, lowering, ...) \
  table.at(static_cast<size_t>(ast::Operator::k##enumerator)) = lowering;
#include "src/intrinsics/operators.def"
#undef SHEEN_OPERATOR
  return table;
}();

}  // namespace

std::optional<size_t> Call::Find(std::string_view name) const {
  const std::optional<size_t> position = intrinsics::PositionOf(instruction.overload(), name);
  return position && *position < arguments.size() ? position : std::nullopt;
}

Value Call::UnsignedAt(size_t position) const {
  const sem::Constant known = ConstantAt(position);
  if (known && known.type()->is_scalar()) {
    return code.U32(static_cast<uint32_t>(known.scalar().as_int()));
  }
  return code.Convert(sem::ScalarKind::kU32, arguments[position]);
}

Value WriteIntrinsic(Call call) {
  const intrinsics::Overload& overload = intrinsics::GetOverload(call.instruction.overload());
  const Lowering& lowering = overload.is_operator()
                                 ? kOfOperator[static_cast<size_t>(overload.op)]
                                 : kOfBuiltin[static_cast<size_t>(overload.builtin)];
  call.operation =
      lowering.For(call.arguments.empty() ? sem::ScalarKind::kNone : call[0].type->scalar);
  return lowering.write(call);
}

}  // namespace sheen::spirv
