#include "src/spirv/code.h"

#include <algorithm>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "src/base/float16.h"

namespace sheen::spirv {

void Code::StartFunction(Word id, const sem::Type* result, std::span<const Parameter> parameters) {
  out.Check(parameters.size(), kParameters);
  std::vector<Word> signature = {types.Of(result)};
  for (const Parameter& parameter : parameters) signature.push_back(parameter.type);
  out.functions.Add(spv::OpFunction, {signature[0], id, spv::FunctionControlMaskNone,
                                      out.Declare(spv::OpTypeFunction, 0, signature)});
  for (const Parameter& parameter : parameters) {
    out.functions.Add(spv::OpFunctionParameter, {parameter.type, parameter.id});
  }
  result_ = result;
  block_ = out.NewId();
  out.functions.Add(spv::OpLabel, {block_});
}

void Code::EndFunction() {
  if (is_open()) {
    // A function with a result never comes here, though its blocks may not show that.
    result_ != nullptr ? EndBlock(spv::OpReturnValue, {types.Zero(result_)})
                       : EndBlock(spv::OpReturn);
  }
  body_.Add(spv::OpFunctionEnd, {});
  out.functions.Take(body_);
}

Value Code::Apply(Operation operation, const sem::Type* type, std::span<const Word> operands) {
  if (!operation.is_glsl) return {Raw(operation.core(), types.Of(type), operands), type};
  const Word id = out.NewId();
  body_.Add(spv::OpExtInst, {types.Of(type), id, out.GlslInstructions(), operation.number},
            operands);
  return {id, type};
}

Word Code::Variable(const sem::Type* type) {
  out.Check(++local_variables_, kLocalVariables);
  const Word id = out.NewId();
  out.functions.Add(spv::OpVariable, {types.Pointer(spv::StorageClassFunction, types.Of(type)), id,
                                      spv::StorageClassFunction});
  return id;
}

Value Code::Extract(Value composite, uint32_t position) {
  return Apply(spv::OpCompositeExtract, sem::PartType(composite.type, position),
               {composite, position});
}

Value Code::Assemble(const sem::Type* type, absl::FunctionRef<Word(uint32_t)> part) {
  absl::InlinedVector<Word, 16> parts(type->count);
  for (uint32_t i = 0; i < type->count; ++i) parts[i] = part(i);
  return Apply(spv::OpCompositeConstruct, type, parts);
}

Value Code::Widen(Value value, uint32_t width) {
  if (width == 1 || !value.type->is_scalar()) return value;
  return Assemble(sem::VectorType(value.type->scalar, width), [&](uint32_t) { return value.id; });
}

Value Code::Convert(sem::ScalarKind scalar, Value value) {
  const sem::ScalarKind from = value.type->scalar;
  const sem::Type* type = sem::WithScalar(value.type, scalar);
  if (from == scalar) return value;
  if (type->is_matrix()) {
    return Assemble(type, [&](uint32_t column) { return Convert(scalar, Extract(value, column)); });
  }
  if (from == sem::ScalarKind::kBool) {
    const Value one = sem::IsFloat(scalar) ? Float(type, 1) : Integer(type, 1);
    return Apply(spv::OpSelect, type, {value, one, types.Zero(type)});
  }
  if (scalar == sem::ScalarKind::kBool) {
    return Apply(sem::IsFloat(from) ? spv::OpFUnordNotEqual : spv::OpINotEqual, type,
                 {value, types.Zero(value.type)});
  }
  if (sem::IsFloat(from)) {
    return sem::IsFloat(scalar) ? Apply(spv::OpFConvert, type, {value})
                                : FloatToInteger(type, value);
  }
  if (sem::IsInteger(scalar)) return Bitcast(type, value);
  return Apply(from == sem::ScalarKind::kI32 ? spv::OpConvertSToF : spv::OpConvertUToF, type,
               {value});
}

// Saturates at the last values that both types hold. A NaN gives the lowest.
Value Code::FloatToInteger(const sem::Type* type, Value value) {
  const bool is_signed = type->scalar == sem::ScalarKind::kI32;
  double low = is_signed ? -0x1p31 : 0;
  double high = is_signed ? 0x1p31 - 0x1p7 : 0x1p32 - 0x1p8;
  if (value.type->scalar == sem::ScalarKind::kF16) {
    low = std::max(low, -kMaxF16);
    high = kMaxF16;
  }
  const Value held =
      Apply(GLSLstd450NClamp, value.type, {value, Float(value.type, low), Float(value.type, high)});
  return Apply(is_signed ? spv::OpConvertFToS : spv::OpConvertFToU, type, {held});
}

void Code::Repeat(Word first, uint32_t limit, uint32_t step, absl::FunctionRef<void(Value)> body) {
  const Word counter = Variable(sem::kU32);
  const Word header = out.NewId();
  const Word test = out.NewId();
  const Word pass = out.NewId();
  const Word next = out.NewId();
  const Word merge = out.NewId();
  Do(spv::OpStore, {counter, first});
  EndBlock(spv::OpBranch, {header});

  StartBlock(header);
  Do(spv::OpLoopMerge, {merge, next, spv::LoopControlMaskNone});
  EndBlock(spv::OpBranch, {test});

  StartBlock(test);
  const Value index = Apply(spv::OpLoad, sem::kU32, {counter});
  EndBlock(spv::OpBranchConditional,
           {Apply(spv::OpULessThan, sem::kBool, {index, U32(limit)}), pass, merge});

  StartBlock(pass);
  body(index);
  EndBlock(spv::OpBranch, {next});

  StartBlock(next);
  Do(spv::OpStore, {counter, WithU32(spv::OpIAdd, index, step)});
  EndBlock(spv::OpBranch, {header});
  StartBlock(merge);
}

void Code::Barrier(spv::MemorySemanticsMask memory) {
  const Word scope = U32(spv::ScopeWorkgroup);
  Do(spv::OpControlBarrier, {scope, scope, U32(spv::MemorySemanticsAcquireReleaseMask | memory)});
}

}  // namespace sheen::spirv
