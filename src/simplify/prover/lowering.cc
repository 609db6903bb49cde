#include "src/simplify/prover/lowering.h"

#include "src/intrinsics/builtin.h"
#include "src/simplify/operations.h"

namespace sheen::simplify {
namespace {

constexpr uint32_t kMaxChoices = 64;

uint32_t WidthOf(const sem::Type* type) { return type->is_vector() ? type->rows : 1; }
const sem::Type* LaneType(const sem::Type* type) {
  return type->is_vector() ? type->element : type;
}

bool PacksBytes(const Node& node) {
  const auto builtin = node.builtin();
  return node.op == Op::kOtherBuiltin &&
         (builtin == intrinsics::Builtin::kPack4xU8 || builtin == intrinsics::Builtin::kPack4xI8);
}

}  // namespace

Lowering::Lowering(const Problem& problem, Simplifier& simplifier)
    : source_(problem.graph()), simplifier_(simplifier), lanes_(source_.size()) {
  for (const ValueId variable : problem.variables()) {
    const Lanes& lanes = lanes_[variable.index()] = LowerNode(source_[variable]);
    variable_lanes_.insert(variable_lanes_.end(), lanes.begin(),
                           lanes.begin() + WidthOf(source_[variable].type));
  }
}

ValueId Lowering::Lower(ValueId value) {
  std::vector<ValueId> pending = {value};
  const auto is_lowered = [&](ValueId id) { return static_cast<bool>(lanes_[id.index()][0]); };
  while (!pending.empty()) {
    const ValueId next = pending.back();
    for (const ValueId operand : source_[next].operands) {
      if (!is_lowered(operand)) pending.push_back(operand);
    }
    if (pending.back() != next) continue;
    if (!is_lowered(next)) lanes_[next.index()] = LowerNode(source_[next]);
    pending.pop_back();
  }
  return Lane(value, 0);
}

Lowering::Lanes Lowering::LowerNode(const Node& node) {
  Lanes lanes;
  const uint32_t width = WidthOf(node.type);
  for (uint32_t i = 0; i < width; ++i) lanes[i] = LowerLane(node, i);
  if (lanes[0]) return lanes;

  // What cannot be taken apart is made whole, and then its result is taken apart.
  std::vector<ValueId> operands;
  for (const ValueId operand : node.operands) operands.push_back(Whole(operand));
  Operation operation = node;
  operation.operands = operands;
  const ValueId whole = simplifier_.Apply(operation).value;
  if (width == 1) return {node.op == Op::kIndex ? Choose(node, whole) : whole};
  for (uint8_t i = 0; i < node.type->rows; ++i) {
    lanes[i] = simplifier_.Swizzle(whole, {1, {i}}).value;
  }
  return lanes;
}

// No id unless the operation can be done lane by lane.
ValueId Lowering::LowerLane(const Node& node, uint32_t lane) {
  const sem::Type* type = LaneType(node.type);
  const Values operands = node.operands;
  switch (node.op) {
    case Op::kConstant:
      return simplifier_.Constant(type == node.type ? node.constant()
                                                    : node.constant().element(lane));
    case Op::kOpaque:
      return simplifier_.Opaque(type);
    case Op::kSwizzle:
      return Lane(operands[0], node.swizzle().components[lane]);
    case Op::kConstruct:
      if (!node.type->is_vector()) return {};
      for (const ValueId part : operands) {
        if (lane < source_[part].type->rows) return Lane(part, lane);
        lane -= source_[part].type->rows;
      }
      return Lane(operands[0], 0);
    case Op::kAll:
    case Op::kAny:
    case Op::kDot:
      return Reduce(node);
    case Op::kUnpackBytes:
      return Make(Op::kExtractBits,
                  {simplifier_.Construct(type, std::array{Lane(operands[0], 0)}).value,
                   Number(sem::kU32, int64_t{8} * lane), Number(sem::kU32, 8)});
    case Op::kBitcast: {
      // Rules ignore the sign of a zero, which a bitcast of a computed float would show.
      const Node& operand = source_[operands[0]];
      if (sem::IsFloat(operand.type->scalar) && !operand.operands.empty() &&
          operand.op != Op::kBitcast) {
        return simplifier_.Opaque(type);
      }
      if (operand.type->rows != node.type->rows) return {};
      break;
    }
    default:
      if (PacksBytes(node)) return PackBytes(operands[0]);
      if (!IsLanewise(node.op) || source_.InvolvesMatrix(node) || !type->is_scalar()) return {};
  }
  std::vector<ValueId> scalars;
  for (const ValueId operand : operands) scalars.push_back(Lane(operand, lane));
  return simplifier_.Apply({node.op, node.overload, node.detail, type, scalars}).value;
}

ValueId Lowering::Reduce(const Node& node) {
  const Op combine = node.op == Op::kDot ? Op::kAdd : node.op == Op::kAll ? Op::kAnd : Op::kOr;
  ValueId total;
  for (uint32_t lane = 0; lane < source_[node.operands[0]].type->rows; ++lane) {
    ValueId term = Lane(node.operands[0], lane);
    if (node.op == Op::kDot) term = Make(Op::kMultiply, {term, Lane(node.operands[1], lane)});
    total = total ? Make(combine, {total, term}) : term;
  }
  return total;
}

// Spells out an index into a few scalars as a choice between them.
ValueId Lowering::Choose(const Node& node, ValueId otherwise) {
  const uint32_t count = source_[node.operands[0]].type->count;
  const ValueId index = Lane(node.operands[1], 0);
  if (FactKind(node.type) == sem::ScalarKind::kNone || count > kMaxChoices ||
      simplifier_[index].op == Op::kConstant) {
    return otherwise;
  }
  const ValueId base = Whole(node.operands[0]);
  for (uint32_t i = 0; i < count; ++i) {
    const ValueId position = Number(simplifier_[index].type, i);
    otherwise = Make(Op::kSelect, {otherwise, simplifier_.Index(base, position).value,
                                   Make(Op::kEqual, {index, position})});
  }
  return otherwise;
}

ValueId Lowering::PackBytes(ValueId vector) {
  ValueId packed = Number(sem::kU32, 0);
  for (uint32_t lane = 0; lane < 4; ++lane) {
    packed = Make(Op::kInsertBits,
                  {packed, simplifier_.Construct(sem::kU32, std::array{Lane(vector, lane)}).value,
                   Number(sem::kU32, int64_t{8} * lane), Number(sem::kU32, 8)});
  }
  return packed;
}

ValueId Lowering::Whole(ValueId value) {
  const sem::Type* type = source_[value].type;
  const Lanes& lanes = lanes_[value.index()];
  return type->is_vector() ? simplifier_.Construct(type, {lanes.data(), type->rows}).value
                           : lanes[0];
}

ValueId Lowering::Lane(ValueId value, uint32_t lane) const {
  return lanes_[value.index()][source_[value].type->is_vector() ? lane : 0];
}

ValueId Lowering::Number(const sem::Type* type, int64_t value) {
  return simplifier_.Constant(sem::Constant::FromScalar(type, sem::Scalar::Int(value)));
}

ValueId Lowering::Make(Op op, std::initializer_list<ValueId> operands) {
  return simplifier_.Apply(*MatchOperation(simplifier_.graph(), op, operands)).value;
}

}  // namespace sheen::simplify
