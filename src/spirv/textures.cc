// The texture builtins. Each finds its arguments by their names in builtins.def.

#include <vector>

#include "src/spirv/lowerings.h"

namespace sheen::spirv::lowerings {
namespace {

class TextureCall {
 public:
  explicit TextureCall(const Call& call)
      : call_(call),
        code_(call.code),
        image_(call.memory.Load(Argument("t").place)),
        shape_(ImageShape::Of(image_.type->texture)) {}

  const Value& Argument(std::string_view name) const { return call_[call_.Find(name).value_or(0)]; }
  Value image() const { return image_; }

  // The dimensions, and then the number of layers if there are any.
  Value Extent() {
    code_.out.Require(spv::CapabilityImageQuery);
    const sem::Type* type =
        sem::VectorType(sem::ScalarKind::kU32, shape_.dimensions + (shape_.is_arrayed ? 1 : 0));
    if (!has_levels()) return code_.Apply(spv::OpImageQuerySize, type, {image_});
    return code_.Apply(spv::OpImageQuerySizeLod, type, {image_, IntegerOrZero("level")});
  }

  Value Sample(Value coords) {
    const Word sampler = call_.memory.Load(Argument("s").place);
    const Word type = code_.out.Declare(spv::OpTypeSampledImage, 0, {code_.types.Of(image_.type)});
    coords = WithLayer(coords);
    operands_ = {code_.Raw(spv::OpSampledImage, type, Words{image_, sampler}), coords};
    const spv::Op op = call_.operation.core();
    const bool compares = call_.Find("depth_ref").has_value();
    if (compares) operands_.push_back(Argument("depth_ref"));
    if (op == spv::OpImageGather) operands_.push_back(IntegerOrZero("component"));
    AddLevelOfDetail(op);
    if (call_.Find("offset")) AddOption(spv::ImageOperandsConstOffsetMask, {Argument("offset")});
    return compares ? code_.Apply(op, call_.type, operands_) : Texel(op);
  }

  Value Load() {
    operands_ = {image_, TexelCoordinates()};
    if (shape_.is_multisampled) {
      AddOption(spv::ImageOperandsSampleMask, {IntegerOrZero("sample_index")});
    } else if (has_levels()) {
      AddOption(spv::ImageOperandsLodMask, {IntegerOrZero("level")});
    }
    return Texel(sem::IsStorage(image_.type->texture) ? spv::OpImageRead : spv::OpImageFetch);
  }

  Value TexelCoordinates() { return WithLayer(Argument("coords")); }

 private:
  bool has_levels() const {
    return !shape_.is_multisampled && !sem::IsStorage(image_.type->texture);
  }

  Word IntegerOrZero(std::string_view name) {
    const std::optional<size_t> position = call_.Find(name);
    return position ? call_.UnsignedAt(*position) : code_.U32(0);
  }

  Value WithLayer(Value coords) {
    if (!shape_.is_arrayed) return coords;
    const sem::ScalarKind scalar = coords.type->scalar;
    return code_.Apply(spv::OpCompositeConstruct, sem::VectorType(scalar, coords.type->rows + 1),
                       {coords, code_.Convert(scalar, Argument("array_index"))});
  }

  void AddLevelOfDetail(spv::Op op) {
    if (call_.Find("bias")) {
      constexpr double kGreatestBias = 15.99F;
      const Words operands = {Argument("bias"), code_.Float(sem::kF32, -16),
                              code_.Float(sem::kF32, kGreatestBias)};
      AddOption(spv::ImageOperandsBiasMask, {code_.Apply(GLSLstd450FClamp, sem::kF32, operands)});
    } else if (call_.Find("ddx")) {
      AddOption(spv::ImageOperandsGradMask, {Argument("ddx"), Argument("ddy")});
    } else if (call_.Find("level")) {
      AddOption(spv::ImageOperandsLodMask,
                {code_.Convert(sem::ScalarKind::kF32, Argument("level"))});
    } else if (op == spv::OpImageSampleExplicitLod || op == spv::OpImageSampleDrefExplicitLod) {
      AddOption(spv::ImageOperandsLodMask, {code_.Float(sem::kF32, 0)});
    }
  }

  // Options come in the order of their bits, after one word that has those bits.
  void AddOption(spv::ImageOperandsMask option, Words operands) {
    if (options_at_ == 0) {
      options_at_ = operands_.size();
      operands_.push_back(spv::ImageOperandsMaskNone);
    }
    operands_[options_at_] |= option;
    operands_.insert(operands_.end(), operands);
  }

  // SPIR-V gives four components even for a depth.
  Value Texel(spv::Op op) {
    const Value texel = code_.Apply(op, sem::VectorType(call_.type->scalar, 4), operands_);
    return call_.type->is_scalar() ? code_.Extract(texel, 0) : texel;
  }

  const Call& call_;
  Code& code_;
  Value image_;
  ImageShape shape_;
  std::vector<Word> operands_;
  size_t options_at_ = 0;
};

}  // namespace

Value Dimensions(const Call& call) {
  const Value extent = TextureCall(call).Extent();
  if (extent.type == call.type) return extent;
  return call.code.Apply(spv::OpVectorShuffle, call.type, {extent, extent, 0, 1});
}

Value NumLayers(const Call& call) { return call.code.Extract(TextureCall(call).Extent(), 2); }

Value QueryImage(const Call& call) {
  call.code.out.Require(spv::CapabilityImageQuery);
  return call.code.Apply(call.operation, call.type, {TextureCall(call).image()});
}

Value Sample(const Call& call) {
  TextureCall texture(call);
  return texture.Sample(texture.Argument("coords"));
}

// Keeps half a texel from each edge.
Value SampleBase(const Call& call) {
  Code& code = call.code;
  TextureCall texture(call);
  const Value size = code.Convert(sem::ScalarKind::kF32, texture.Extent());
  const Value low = code.Binary(spv::OpFDiv, code.Float(size.type, 0.5), size);
  const Value high = code.Binary(spv::OpFSub, code.Float(size.type, 1), low);
  return texture.Sample(
      code.Apply(GLSLstd450FClamp, size.type, {texture.Argument("coords"), low, high}));
}

Value LoadTexel(const Call& call) { return TextureCall(call).Load(); }

Value StoreTexel(const Call& call) {
  TextureCall texture(call);
  call.code.Do(spv::OpImageWrite,
               {texture.image(), texture.TexelCoordinates(), texture.Argument("value")});
  return {};
}

}  // namespace sheen::spirv::lowerings
