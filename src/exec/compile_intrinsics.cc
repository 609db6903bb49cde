// Operators, conversions and builtins.
#include <algorithm>

#include "src/exec/compiler.h"
#include "src/sem/scalar_bits.h"

namespace sheen::exec {
namespace {

using intrinsics::Builtin;
using resolver::ConstEval;

// Of a call that is made for each invocation in turn.
constexpr uint32_t kCallCost = 16;

// The operation with which an atomic, a reduction or a scan combines values.
ConstEval::Evaluator CombinerOf(Builtin builtin) {
  switch (builtin) {
    using enum Builtin;
    case kAtomicAdd:
    case kSubgroupAdd:
    case kSubgroupExclusiveAdd:
    case kSubgroupInclusiveAdd:
      return &ConstEval::Add;
    case kAtomicSub:
      return &ConstEval::Subtract;
    case kSubgroupMul:
    case kSubgroupExclusiveMul:
    case kSubgroupInclusiveMul:
      return &ConstEval::Multiply;
    case kAtomicMin:
    case kSubgroupMin:
      return &ConstEval::Min;
    case kAtomicMax:
    case kSubgroupMax:
      return &ConstEval::Max;
    case kAtomicAnd:
    case kSubgroupAnd:
    case kSubgroupAll:
      return &ConstEval::And;
    case kAtomicOr:
    case kSubgroupOr:
    case kSubgroupAny:
      return &ConstEval::Or;
    case kAtomicXor:
    case kSubgroupXor:
      return &ConstEval::Xor;
    default:
      return nullptr;
  }
}

sem::AddressSpace SpaceOfBarrier(Builtin barrier) {
  if (barrier == Builtin::kStorageBarrier) return sem::AddressSpace::kStorage;
  return barrier == Builtin::kTextureBarrier ? sem::AddressSpace::kHandle
                                             : sem::AddressSpace::kWorkgroup;
}

}  // namespace

void Compiler::Convert(ir::ValueId id) {
  if (settings_.is_folding)
    return code_.Add(step::Evaluate{nullptr, NewResult(id), ArgumentsOf(id)});
  const sem::ScalarKind from = module_[module_.Operand(id, 0)].type->scalar;
  ApplyToLanes(id, resolver::FindConversionLoop(from, module_[id].type->scalar));
  CheckFinite(id);
}

void Compiler::Intrinsic(ir::ValueId id) {
  const ir::Instruction& call = module_[id];
  const intrinsics::Overload& overload = intrinsics::GetOverload(call.overload());
  if (overload.evaluate != nullptr) return Arithmetic(id, overload);
  const Builtin builtin = overload.builtin;
  // The others need neighbouring fragments, or choose their own level of detail.
  const bool can_run = overload.collective != intrinsics::Collective::kDerivative &&
                       builtin != Builtin::kTextureSampleGrad && !settings_.is_folding;
  const sem::Type* first =
      call.operand_count > 0 ? module_[module_.Operand(id, 0)].type : sem::kU32;
  const auto combiner = [&](const sem::Type* type) {
    return resolver::FindBatchLoop(CombinerOf(builtin), type->scalar);
  };
  if (!can_run) {
    NewResult(id);
    code_.Add(step::Refuse{id});
  } else if (overload.collective == intrinsics::Collective::kBarrier) {
    code_.Add(step::Barrier{SpaceOfBarrier(builtin)});
    if (builtin != Builtin::kWorkgroupUniformLoad) return;
    Load(id);
    code_.Add(step::Barrier{sem::AddressSpace::kWorkgroup});
  } else if (overload.collective == intrinsics::Collective::kSubgroup) {
    code_.Add(step::Subgroup{combiner(first), NewResult(id), ArgumentsOf(id)}, kCallCost);
  } else if (first->Is(sem::TypeKind::kAtomic)) {
    // The result of a compare-exchange is the largest.
    (*this)[id].first = NewRegisters(2);
    code_.Add(step::Atomic{combiner(first), (*this)[id].first, OperandOf(id, 0).address,
                           ArgumentsOf(id), (*this)[id].uses_left > 0},
              kCallCost);
  } else if (builtin == Builtin::kArrayLength) {
    Share(id, LengthOf(OperandOf(id, 0), first), /*is_borrowed=*/false);
  } else if (builtin == Builtin::kBufferLength) {
    Share(id, OperandOf(id, 0).end, /*is_borrowed=*/false);
  } else if (call.is_pointer()) {
    View(id);
  } else {
    code_.Add(step::Texture{NewResult(id), ArgumentsOf(id)}, kCallCost);
  }
  CheckFinite(id);
}

void Compiler::Arithmetic(ir::ValueId id, const intrinsics::Overload& overload) {
  if (settings_.is_folding)
    return code_.Add(step::Evaluate{nullptr, NewResult(id), ArgumentsOf(id)});
  const ir::Instruction& operation = module_[id];
  const sem::Type* first = module_[module_.Operand(id, 0)].type;
  const uint32_t count = words_.Of(operation.type);
  if (overload.evaluate == &ConstEval::Divide || overload.evaluate == &ConstEval::Remainder) {
    CheckDivisor(id);
  }
  const sem::Constant second =
      operation.operand_count > 1 ? module_.ConstantOf(module_.Operand(id, 1)) : sem::Constant();
  std::optional<Word> fixed_second;
  if (second && second.type()->is_scalar()) {
    fixed_second = sem::BitsOf(second.type()->scalar, second.scalar());
  }
  if (overload.builtin == Builtin::kBitcast && first->rows == count) {
    Share(id, OperandOf(id, 0).first, OperandOf(id, 0).is_borrowed);
  } else if (const auto loop =
                 resolver::FindBatchLoop(overload.evaluate, first->scalar, fixed_second)) {
    ApplyToLanes(id, loop);
  } else {
    const resolver::FormulaLoop estimate =
        resolver::FindFormulaLoop(overload.evaluate, first->scalar);
    code_.Add(step::Evaluate{estimate, NewResult(id), ArgumentsOf(id)},
              count * (estimate != nullptr ? kCallCost / 4 : kCallCost));
  }
  CheckFinite(id);
}

void Compiler::ApplyToLanes(ir::ValueId id, resolver::BatchLoop loop) {
  const Register result = NewResult(id);
  for (uint32_t lane = 0; lane < module_[id].type->lane_count(); ++lane) {
    step::Apply apply{loop, result + lane, {}};
    for (uint32_t i = 0; i < module_[id].operand_count; ++i) {
      const bool is_scalar = module_[module_.Operand(id, i)].type->is_scalar();
      apply.from[i] = OperandOf(id, i).first + (is_scalar ? 0 : lane);
    }
    code_.Add(apply);
  }
}

void Compiler::CheckDivisor(ir::ValueId id) {
  if (!settings_.checks) return;
  const sem::Constant known = module_.ConstantOf(module_.Operand(id, 1));
  const bool is_nonzero = known && known.type()->is_scalar() &&
                          known.scalar() != sem::Scalar::Int(0) &&
                          known.scalar() != sem::Scalar::Float(-0.0);
  if (!is_nonzero) code_.Add(step::CheckDivisor{OperandOf(id, 1).first}, 0);
}

void Compiler::CheckFinite(ir::ValueId id) {
  const ir::Instruction& value = module_[id];
  if (settings_.stops_at_non_finite && !value.is_pointer() && value.type != nullptr &&
      value.type->has_lanes() && sem::IsFloat(value.type->scalar)) {
    code_.Add(step::CheckFinite{(*this)[id].first}, 0);
  }
}

Arguments Compiler::ArgumentsOf(ir::ValueId id) {
  const auto first = static_cast<Arguments>(code_.arguments.size());
  for (const ir::ValueId operand : module_.OperandsOf(module_[id])) {
    code_.arguments.push_back((*this)[operand].first);
  }
  return first;
}

}  // namespace sheen::exec
