#include "src/spirv/entry_point.h"

#include <array>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace sheen::spirv {
namespace {

using sem::BuiltinValue;
using sem::ShaderStage;

constexpr const sem::Type* kGridVector = sem::VectorType(sem::ScalarKind::kU32, 3);

struct BuiltinVariable {
  spv::BuiltIn builtin;
  spv::Capability capability = spv::CapabilityShader;
};

BuiltinVariable VariableFor(BuiltinValue value, ShaderStage stage) {
  switch (value) {
    case BuiltinValue::kVertexIndex:
      return {spv::BuiltInVertexIndex};
    case BuiltinValue::kInstanceIndex:
      return {spv::BuiltInInstanceIndex};
    case BuiltinValue::kClipDistances:
      return {spv::BuiltInClipDistance, spv::CapabilityClipDistance};
    case BuiltinValue::kPosition:
      return {stage == ShaderStage::kVertex ? spv::BuiltInPosition : spv::BuiltInFragCoord};
    case BuiltinValue::kFrontFacing:
      return {spv::BuiltInFrontFacing};
    case BuiltinValue::kFragDepth:
      return {spv::BuiltInFragDepth};
    case BuiltinValue::kPrimitiveIndex:
      return {spv::BuiltInPrimitiveId, spv::CapabilityGeometry};
    case BuiltinValue::kSampleIndex:
      return {spv::BuiltInSampleId, spv::CapabilitySampleRateShading};
    case BuiltinValue::kSampleMask:
      return {spv::BuiltInSampleMask};
    case BuiltinValue::kLocalInvocationId:
      return {spv::BuiltInLocalInvocationId};
    case BuiltinValue::kLocalInvocationIndex:
      return {spv::BuiltInLocalInvocationIndex};
    case BuiltinValue::kGlobalInvocationId:
    case BuiltinValue::kGlobalInvocationIndex:
      return {spv::BuiltInGlobalInvocationId};
    case BuiltinValue::kWorkgroupId:
    case BuiltinValue::kWorkgroupIndex:
      return {spv::BuiltInWorkgroupId};
    case BuiltinValue::kNumWorkgroups:
      return {spv::BuiltInNumWorkgroups};
    case BuiltinValue::kSubgroupInvocationId:
      return {spv::BuiltInSubgroupLocalInvocationId, spv::CapabilityGroupNonUniform};
    case BuiltinValue::kSubgroupSize:
      return {spv::BuiltInSubgroupSize, spv::CapabilityGroupNonUniform};
    case BuiltinValue::kSubgroupId:
      return {spv::BuiltInSubgroupId, spv::CapabilityGroupNonUniform};
    case BuiltinValue::kNumSubgroups:
      break;
  }
  return {spv::BuiltInNumSubgroups, spv::CapabilityGroupNonUniform};
}

spv::ExecutionModel ModelOf(ShaderStage stage) {
  if (stage == ShaderStage::kCompute) return spv::ExecutionModelGLCompute;
  return stage == ShaderStage::kVertex ? spv::ExecutionModelVertex : spv::ExecutionModelFragment;
}

// Few devices have 16-bit inputs and outputs.
sem::ScalarKind ScalarBetweenStages(const sem::Type* type) {
  return type->scalar == sem::ScalarKind::kF16 ? sem::ScalarKind::kF32 : type->scalar;
}

class EntryPointWriter {
 public:
  EntryPointWriter(const sem::Function& source, Code& code)
      : source_(source),
        stage_(source.stage.value_or(ShaderStage::kCompute)),
        code_(code),
        out_(code.out),
        id_(out_.NewId()) {
    for (size_t i = 0; i < size_.size(); ++i) {
      size_[i] = source.attributes->workgroup_size[i].value_or(1);
    }
  }

  void Write(std::span<const Place* const> workgroup, Memory& memory, Subroutines& subroutines) {
    code_.StartFunction(id_, nullptr, {});
    if (!workgroup.empty()) {
      const Value index = ReadBuiltin(BuiltinValue::kLocalInvocationIndex, sem::kU32);
      for (const Place* variable : workgroup) {
        memory.Clear(variable, index, size_[0] * size_[1] * size_[2]);
      }
      code_.Barrier(spv::MemorySemanticsWorkgroupMemoryMask);
    }
    std::vector<Value> inputs;
    inputs.reserve(source_.parameters.size());
    for (const sem::Variable* parameter : source_.parameters) {
      inputs.push_back(Read(parameter->name(), parameter->type, parameter->attributes->io));
    }
    const Value result = subroutines.Call({Task::Kind::kFunction}, source_.type, inputs);
    if (source_.type != nullptr) Output("result", result, source_.attributes->return_io);
    if (stage_ == ShaderStage::kVertex) {
      // Vulkan needs it to draw points, which WebGPU makes one pixel wide.
      const Word size = Builtin({spv::BuiltInPointSize}, spv::StorageClassOutput, sem::kF32);
      code_.Do(spv::OpStore, {size, code_.Float(sem::kF32, 1)});
    }
    code_.EndFunction();
    Declare();
  }

 private:
  void Declare() {
    Section& section = out_.entry_point;
    section.AddWithText(spv::OpEntryPoint, {ModelOf(stage_), id_}, source_.name(), interface_);
    if (stage_ == ShaderStage::kCompute) {
      section.Add(spv::OpExecutionMode, {id_, spv::ExecutionModeLocalSize}, size_);
    } else if (stage_ == ShaderStage::kFragment) {
      modes_.push_back(spv::ExecutionModeOriginUpperLeft);
    }
    for (const spv::ExecutionMode mode : modes_) section.Add(spv::OpExecutionMode, {id_, mode});
  }

  Word Variable(spv::StorageClass storage, Word type) {
    return interface_.emplace_back(
        out_.DeclareVariable(code_.types.Pointer(storage, type), storage));
  }

  // Declares a built-in input or output variable, and gives a pointer to it.
  Word Builtin(BuiltinVariable variable, spv::StorageClass storage, const sem::Type* type) {
    out_.Require(variable.capability);
    Types& types = code_.types;
    const bool is_mask = variable.builtin == spv::BuiltInSampleMask;
    const Word id = Variable(
        storage, is_mask ? out_.Declare(spv::OpTypeArray, 0, {types.Of(type), types.U32(1)})
                         : types.Of(type));
    out_.Decorate(id, spv::DecorationBuiltIn, {variable.builtin});
    if (stage_ == ShaderStage::kFragment && storage == spv::StorageClassInput &&
        type == sem::kU32) {
      out_.Decorate(id, spv::DecorationFlat);
    }
    if (is_mask) {
      const Word first = types.U32(0);
      return code_.Raw(spv::OpAccessChain, types.Pointer(storage, types.Of(type)),
                       Words{id, first});
    }
    return id;
  }

  Word Location(std::string_view name, spv::StorageClass storage, const sem::Type* type,
                const sem::IoAttributes& io) {
    const Word id = Variable(storage, code_.types.Of(type));
    out_.Name(id, name);
    out_.Decorate(id, spv::DecorationLocation, {io.location.value_or(0)});
    if (io.blend_src) out_.Decorate(id, spv::DecorationIndex, {*io.blend_src});
    if ((stage_ == ShaderStage::kVertex) != (storage == spv::StorageClassOutput)) return id;

    if (io.interpolation == sem::Interpolation::kFlat) out_.Decorate(id, spv::DecorationFlat);
    if (io.interpolation == sem::Interpolation::kLinear) {
      out_.Decorate(id, spv::DecorationNoPerspective);
    }
    if (io.sampling == sem::Sampling::kCentroid) out_.Decorate(id, spv::DecorationCentroid);
    if (io.sampling == sem::Sampling::kSample) {
      out_.Require(spv::CapabilitySampleRateShading);
      out_.Decorate(id, spv::DecorationSample);
    }
    return id;
  }

  Value Read(std::string_view name, const sem::Type* type, const sem::IoAttributes& io) {
    if (type->is_struct()) {
      return code_.Assemble(type, [&](uint32_t position) {
        const sem::Member& member = type->structure->members[position];
        return Read(member.name, member.type, member.io);
      });
    }
    if (io.builtin == BuiltinValue::kWorkgroupIndex) return LinearIndex(*io.builtin, 1, 1);
    if (io.builtin == BuiltinValue::kGlobalInvocationIndex) {
      return LinearIndex(*io.builtin, size_[0], size_[1]);
    }
    if (io.builtin) return ReadBuiltin(*io.builtin, type);
    const sem::Type* given = sem::WithScalar(type, ScalarBetweenStages(type));
    const Word variable = Location(name, spv::StorageClassInput, given, io);
    return code_.Convert(type->scalar, code_.Apply(spv::OpLoad, given, {variable}));
  }

  Value ReadBuiltin(BuiltinValue value, const sem::Type* type) {
    const BuiltinVariable variable = VariableFor(value, stage_);
    Word& pointer = inputs_[variable.builtin];
    if (pointer == 0) pointer = Builtin(variable, spv::StorageClassInput, type);
    return code_.Apply(spv::OpLoad, type, {pointer});
  }

  // The position in a grid where each workgroup is that wide and that high.
  Value LinearIndex(BuiltinValue value, uint32_t width, uint32_t height) {
    const Value id = ReadBuiltin(value, kGridVector);
    const Value counts = ReadBuiltin(BuiltinValue::kNumWorkgroups, kGridVector);
    Value index = code_.Extract(id, 2);
    for (const uint32_t axis : {1, 0}) {
      index = code_.Binary(spv::OpIMul, index, code_.Extract(counts, axis));
      index = code_.WithU32(spv::OpIMul, index, axis == 0 ? width : height);
      index = code_.Binary(spv::OpIAdd, index, code_.Extract(id, axis));
    }
    return index;
  }

  void Output(std::string_view name, Value value, const sem::IoAttributes& io) {
    if (value.type->is_struct()) {
      uint32_t position = 0;
      for (const sem::Member& member : value.type->structure->members) {
        Output(member.name, code_.Extract(value, position++), member.io);
      }
      return;
    }
    Word pointer = 0;
    if (io.builtin) {
      pointer = Builtin(VariableFor(*io.builtin, stage_), spv::StorageClassOutput, value.type);
      if (io.invariant) out_.Decorate(pointer, spv::DecorationInvariant);
      if (io.builtin == BuiltinValue::kFragDepth) value = Depth(value, io.depth_mode);
    } else {
      value = code_.Convert(ScalarBetweenStages(value.type), value);
      pointer = Location(name, spv::StorageClassOutput, value.type, io);
    }
    code_.Do(spv::OpStore, {pointer, value});
  }

  // Vulkan leaves a depth outside [0, 1] undefined.
  Value Depth(Value depth, std::optional<sem::DepthMode> mode) {
    modes_.push_back(spv::ExecutionModeDepthReplacing);
    if (mode == sem::DepthMode::kLess) modes_.push_back(spv::ExecutionModeDepthLess);
    if (mode == sem::DepthMode::kGreater) modes_.push_back(spv::ExecutionModeDepthGreater);
    return code_.Saturate(depth);
  }

  const sem::Function& source_;
  ShaderStage stage_;
  Code& code_;
  Assembler& out_;
  Word id_;
  std::array<Word, 3> size_ = {};  // Of a workgroup.
  std::vector<Word> interface_;
  std::vector<spv::ExecutionMode> modes_;
  std::map<spv::BuiltIn, Word> inputs_;
};

}  // namespace

void WriteEntryPoint(const sem::Function& source, std::span<const Place* const> workgroup,
                     Code& code, Memory& memory, Subroutines& subroutines) {
  EntryPointWriter(source, code).Write(workgroup, memory, subroutines);
}

}  // namespace sheen::spirv
