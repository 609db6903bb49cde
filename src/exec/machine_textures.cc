// The texture builtins. A load out of bounds gives zeros, and a store there writes nothing.
#include <algorithm>
#include <bit>
#include <optional>
#include <string_view>
#include <vector>

#include "src/base/format.h"
#include "src/exec/machine.h"
#include "src/exec/sampling.h"
#include "src/intrinsics/overload.h"

namespace sheen::exec {

// One call, with its arguments found by the names that builtins.def gives them.
class Machine::TextureCall {
 public:
  TextureCall(Machine& machine, const step::Texture& step)
      : machine_(machine),
        step_(step),
        call_(machine.instruction()),
        builtin_(intrinsics::GetOverload(call_.overload()).builtin),
        memory_(machine.memories_[*Find("t").words]),
        shape_(memory_.resource->texture),
        kind_(Find("t").type->texture) {}

  void Run() {
    using enum intrinsics::Builtin;
    if (builtin_ == kTextureLoad || builtin_ == kTextureStore) return Access();
    if (Find("s").words != nullptr) return SampleAll();
    const Operand level = Find("level");
    machine_.ForEachActive([&](uint32_t i) { Give(i, Query(level.Integer(i), i)); });
  }

 private:
  // An argument that is left out reads as zero.
  struct Operand {
    Word Bits(uint32_t position, uint32_t lane = 0) const {
      return words != nullptr && lane < type->rows ? words[lane * stride + position] : 0;
    }
    int64_t Integer(uint32_t position, uint32_t lane = 0) const {
      const Word bits = Bits(position, lane);
      return type->scalar == sem::ScalarKind::kI32 ? int64_t{std::bit_cast<int32_t>(bits)} : bits;
    }
    double Number(uint32_t position, uint32_t lane = 0) const {
      if (type->scalar == sem::ScalarKind::kF32) return std::bit_cast<float>(Bits(position, lane));
      return static_cast<double>(Integer(position, lane));
    }

    const Word* words = nullptr;
    const sem::Type* type = sem::kU32;
    size_t stride = 0;
  };

  Operand Find(std::string_view name) const {
    const std::optional<size_t> position = intrinsics::PositionOf(call_.overload(), name);
    if (!position || *position >= call_.operand_count) return {};
    return {machine_.Argument(step_.arguments, *position),
            machine_.TypeOfOperand(static_cast<uint32_t>(*position)), machine_.stride_};
  }

  void Give(uint32_t position, const Texel& texel) {
    for (uint32_t lane = 0; lane < call_.type->rows; ++lane) {
      machine_.Row(step_.to + lane)[position] = texel[lane];
    }
  }

  // Warns unless an argument is from 0 to just below `count`.
  bool IsWithin(std::string_view what, int64_t value, uint64_t count, uint32_t position) {
    if (value >= 0 && static_cast<uint64_t>(value) < count) return true;
    if (machine_.settings_.checks && machine_.IsNew(machine_.origin(), Fault::kBounds)) {
      machine_.Warn("out-of-bounds"_code, call_.span,
                    Format("the $0 $1 is outside '$2', where it can be 0 to $3", what, value,
                           memory_.variable->name(), count - 1),
                    position);
    }
    return false;
  }

  Texel Query(int64_t level, uint32_t position) {
    using enum intrinsics::Builtin;
    if (builtin_ == kTextureNumLevels) return {static_cast<Word>(shape_.levels.size())};
    if (builtin_ == kTextureNumSamples) return {shape_.samples};
    if (builtin_ == kTextureNumLayers) return {shape_.levels[0].size[2] / (IsCube(kind_) ? 6 : 1)};
    if (!IsWithin("level", level, shape_.levels.size(), position)) return {};
    const Extent& size = shape_.levels[static_cast<size_t>(level)].size;
    return {size[0], size[1], size[2]};
  }

  void Access() {
    const Operand coords = Find("coords");
    const Operand layer = Find("array_index");
    const Operand level = Find("level");
    const Operand sample = Find("sample_index");
    const Operand value = Find("value");
    std::vector<Word> offsets(machine_.active_.width(), kInvalidOffset);
    machine_.ForEachActive([&](uint32_t i) {
      if (!IsWithin("level", level.Integer(i), shape_.levels.size(), i)) return;
      const Extent& size = shape_.levels[level.Bits(i)].size;
      const int64_t third = IsVolume(kind_) ? coords.Integer(i, 2) : layer.Integer(i);
      if (IsWithin("x coordinate", coords.Integer(i, 0), size[0], i) &&
          IsWithin("y coordinate", coords.Integer(i, 1), size[1], i) &&
          IsWithin(IsVolume(kind_) ? "z coordinate" : "layer", third, size[2], i) &&
          IsWithin("sample", sample.Integer(i), shape_.samples, i)) {
        const Extent texel = {coords.Bits(i, 0), coords.Bits(i, 1), static_cast<uint32_t>(third)};
        offsets[i] = static_cast<Word>(shape_.OffsetOf(level.Bits(i), texel, sample.Bits(i)));
      }
    });
    const bool is_store = value.words != nullptr;
    if (memory_.history != nullptr || memory_.claims != nullptr) {
      machine_.TouchAll(memory_, offsets.data(), 0, is_store);
      if (machine_.next_ == kHalted) return;
    }
    machine_.ForEachActive([&](uint32_t i) {
      std::byte* texel = offsets[i] != kInvalidOffset ? &memory_.bytes[offsets[i]] : nullptr;
      if (!is_store) return Give(i, texel != nullptr ? shape_.format.Decode(texel) : Texel());
      if (texel == nullptr) return;
      shape_.format.Encode({value.Bits(i, 0), value.Bits(i, 1), value.Bits(i, 2), value.Bits(i, 3)},
                           texel);
    });
  }

  void SampleAll() {
    using enum intrinsics::Builtin;
    const Operand coords = Find("coords");
    const Operand layer = Find("array_index");
    const Operand level = Find("level");
    const Operand offset = Find("offset");
    const Operand reference = Find("depth_ref");
    const Operand component = Find("component");
    Lookup lookup{*memory_.resource, kind_, machine_.memories_[*Find("s").words].resource->sampler};
    if (builtin_ == kTextureSampleBaseClampToEdge) {
      lookup.sampler.addressing = {};
      lookup.sampler.least_level = lookup.sampler.greatest_level = 0;
    }
    machine_.ForEachActive([&](uint32_t i) {
      for (uint32_t axis = 0; axis < 3; ++axis) {
        lookup.coordinates[axis] = coords.Number(i, axis);
        lookup.offset[axis] = offset.Integer(i, axis);
      }
      lookup.array_index = layer.Integer(i);
      lookup.level = level.Number(i);
      if (reference.words != nullptr)
        lookup.depth_reference = std::bit_cast<float>(reference.Bits(i));
      const bool gathers = builtin_ == kTextureGather || builtin_ == kTextureGatherCompare;
      Give(i, gathers ? Gather(lookup, component.Bits(i)) : Sample(lookup));
    });
  }

  Machine& machine_;
  const step::Texture& step_;
  const ir::Instruction& call_;
  intrinsics::Builtin builtin_;
  const Memory& memory_;
  const TextureShape& shape_;
  sem::TextureKind kind_;
};

void Machine::Do(const step::Texture& step) { TextureCall(*this, step).Run(); }

}  // namespace sheen::exec
