#include "src/ir/guards.h"

#include <limits>
#include <optional>
#include <string_view>

#include "src/analysis/analyze.h"
#include "src/analysis/state/syntax.h"
#include "src/intrinsics/overload.h"
#include "src/ir/builder.h"

namespace sheen::ir {
namespace {

using ast::Operator;
using intrinsics::Builtin;

// Counts a guard, and returns whether it is needed.
bool CountGuard(GuardCount& count, bool is_idle) {
  ++(is_idle ? count.removed : count.kept);
  return !is_idle;
}

bool HasLane(sem::Constant integers, int64_t value) {
  for (uint32_t lane = 0; lane < integers.type()->rows; ++lane) {
    if (integers.lane(lane).as_int() == value) return true;
  }
  return false;
}

class GuardInserter {
 public:
  explicit GuardInserter(Module& module) : module_(module), builder_(module) {}

  GuardCounts Run() {
    for (Function& function : module_.functions) {
      for (const ValueId id : function.body) Guard(id);
      function.body = builder_.TakeBody();
    }
    return counts_;
  }

 private:
  // Appends `id` to the new body, after its guard.
  void Guard(ValueId id) {
    const Instruction& instruction = module_[id];
    builder_.set_span(instruction.span);
    if (instruction.op == Op::kElement) {
      ClampIndex(id);
    } else if (instruction.op == Op::kIntrinsic) {
      const intrinsics::Overload& overload = intrinsics::GetOverload(instruction.overload());
      if (overload.builtin == Builtin::kTextureStore) return SkipStoreOutside(id);
      if (overload.is_operator()) {
        if (analysis::IsIntegerDivision(overload.op, instruction.type)) ReplaceBadDivisor(id);
      } else if (instruction.is_pointer()) {
        ClampView(id);
      } else if (overload.builtin == Builtin::kTextureLoad) {
        ClampTexel(id);
      } else if (overload.builtin == Builtin::kTextureDimensions && instruction.operand_count > 1) {
        ClampLevel(id, 1);
      }
    }
    builder_.Append(id);
  }

  // Many entry points have no guard that facts could remove, and so need no analysis.
  const analysis::FactTable& facts() {
    if (!facts_)
      facts_.emplace(analysis::FindIdleGuards(module_.program, *module_.functions[0].source));
    return *facts_;
  }
  bool IsProvedInBounds(ValueId access) {
    const ast::ExprId subject = module_[access].subject;
    return subject && facts().IsInBounds(subject);
  }

  ValueId Unsigned(ValueId value) {
    return builder_.Convert(sem::WithScalar(builder_.TypeOf(value), sem::ScalarKind::kU32), value);
  }
  ValueId Min(ValueId a, ValueId b) { return builder_.Call(Builtin::kMin, {a, b}); }
  ValueId Minus(ValueId value, uint32_t amount) {
    return builder_.Operate(Operator::kSubtract, value,
                            builder_.Integer(builder_.TypeOf(value), amount));
  }
  // Makes an operand less than `count`, which is not zero. A negative one counts as a large one.
  void ClampBelow(ValueId id, uint32_t position, ValueId count) {
    const ValueId given = Unsigned(module_.Operand(id, position));
    module_.SetOperand(id, position, Min(given, Minus(count, 1)));
  }

  void ClampIndex(ValueId id) {
    const ValueId composite = module_.Operand(id, 0);
    const ValueId index = module_.Operand(id, 1);
    const sem::Type* type = builder_.TypeOf(composite);
    const sem::Constant known = module_.ConstantOf(index);
    if (type->is_runtime_sized()) {
      // WebGPU binds room for at least one element.
      const bool is_first = known && known.scalar().as_int() == 0;
      if (CountGuard(counts_.runtime_array_indices, is_first || IsProvedInBounds(id))) {
        ClampBelow(id, 1, builder_.Call(Builtin::kArrayLength, {composite}));
      }
      return;
    }
    if (known && static_cast<uint32_t>(known.scalar().as_int()) < type->count) return;
    if (CountGuard(type->is_array() ? counts_.fixed_array_indices : counts_.vector_indices,
                   !known && IsProvedInBounds(id))) {
      const ValueId last = builder_.Integer(sem::kU32, type->count - 1);
      module_.SetOperand(id, 1, known ? last : Min(Unsigned(index), last));
    }
  }

  // Dividing by 1 instead gives what WGSL defines: the dividend, or a remainder of zero.
  void ReplaceBadDivisor(ValueId id) {
    const sem::Type* type = module_[id].type;
    const sem::Constant known = module_.ConstantOf(module_.Operand(id, 1));
    if (known && !HasLane(known, 0) && !HasLane(known, -1)) return;
    if (!CountGuard(counts_.divisors, !known && facts().IsSafeDivisor(module_[id].subject))) return;

    if (type->is_vector()) builder_.SplatOperands(id);
    const auto equals = [&](ValueId value, int64_t number) {
      return builder_.Operate(Operator::kEqual, value, builder_.Integer(type, number));
    };
    const ValueId divisor = module_.Operand(id, 1);
    ValueId is_bad = equals(divisor, 0);
    if (type->scalar == sem::ScalarKind::kI32) {
      const ValueId is_least = equals(module_.Operand(id, 0), std::numeric_limits<int32_t>::min());
      const ValueId overflows = builder_.Operate(Operator::kAnd, is_least, equals(divisor, -1));
      is_bad = builder_.Operate(Operator::kOr, is_bad, overflows);
    }
    const ValueId one = builder_.Integer(type, 1);
    module_.SetOperand(id, 1, builder_.Call(Builtin::kSelect, {divisor, one, is_bad}));
  }

  // A view that does not fit moves back until it does.
  void ClampView(ValueId id) {
    ++counts_.buffer_views.kept;
    const sem::Type* type = module_[id].type;
    const ValueId length = builder_.Call(Builtin::kBufferLength, {module_.Operand(id, 0)});
    const ValueId least_size = builder_.Integer(sem::kU32, LeastViewSize(type));
    const ValueId room = builder_.Operate(Operator::kSubtract, length, Min(length, least_size));
    const ValueId last_offset =
        builder_.Operate(Operator::kAnd, room, builder_.Integer(sem::kU32, ~(type->align - 1)));
    const ValueId offset = Min(module_.Operand(id, 1), last_offset);
    module_.SetOperand(id, 1, offset);
    if (module_[id].operand_count < 3) return;
    const ValueId rest = builder_.Operate(Operator::kSubtract, length, offset);
    const ValueId size = Min(module_.Operand(id, 2), rest);
    module_.SetOperand(id, 2, builder_.Call(Builtin::kMax, {size, least_size}));
  }

  std::optional<size_t> PositionOf(ValueId call, std::string_view parameter) const {
    return intrinsics::PositionOf(module_[call].overload(), parameter);
  }

  void ClampLevel(ValueId id, uint32_t position) {
    const sem::Constant known = module_.ConstantOf(module_.Operand(id, position));
    if (known && known.scalar().as_int() == 0) return;
    ClampBelow(id, position, builder_.Call(Builtin::kTextureNumLevels, {module_.Operand(id, 0)}));
  }

  void ClampTexel(ValueId id) {
    ++counts_.texture_accesses.kept;
    const ValueId texture = module_.Operand(id, 0);
    if (const auto level = PositionOf(id, "level")) {
      ClampLevel(id, *level);
      const ValueId at_level = module_.Operand(id, *level);
      ClampBelow(id, 1, builder_.Call(Builtin::kTextureDimensions, {texture, at_level}));
    } else {
      ClampBelow(id, 1, builder_.Call(Builtin::kTextureDimensions, {texture}));
    }
    if (const auto layer = PositionOf(id, "array_index")) {
      ClampBelow(id, *layer, builder_.Call(Builtin::kTextureNumLayers, {texture}));
    }
    if (const auto sample = PositionOf(id, "sample_index")) {
      ClampBelow(id, *sample, builder_.Call(Builtin::kTextureNumSamples, {texture}));
    }
  }

  void SkipStoreOutside(ValueId id) {
    ++counts_.texture_accesses.kept;
    const auto is_below = [&](uint32_t position, Builtin query) {
      const ValueId given = Unsigned(module_.Operand(id, position));
      return builder_.Operate(Operator::kLess, given,
                              builder_.Call(query, {module_.Operand(id, 0)}));
    };
    ValueId is_inside = builder_.Call(Builtin::kAll, {is_below(1, Builtin::kTextureDimensions)});
    if (const auto layer = PositionOf(id, "array_index")) {
      is_inside =
          builder_.Operate(Operator::kAnd, is_inside, is_below(*layer, Builtin::kTextureNumLayers));
    }
    builder_.Mark(Op::kIf, {is_inside});
    builder_.Append(id);
    builder_.Mark(Op::kEnd);
  }

  Module& module_;
  Builder builder_;
  std::optional<analysis::FactTable> facts_;
  GuardCounts counts_;
};

}  // namespace

GuardCounts AddGuards(Module& module) { return GuardInserter(module).Run(); }

}  // namespace sheen::ir
