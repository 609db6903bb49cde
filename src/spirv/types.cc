#include "src/spirv/types.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "src/sem/scalar_bits.h"

namespace sheen::spirv {
namespace {

struct StorageFormat {
  std::string_view name;
  spv::ImageFormat format;
};

// SPIR-V has no name for bgra8unorm, which it leaves to the image.
constexpr auto kStorageFormats = std::to_array<StorageFormat>({
    {"rgba8unorm", spv::ImageFormatRgba8},
    {"rgba8snorm", spv::ImageFormatRgba8Snorm},
    {"rgba8uint", spv::ImageFormatRgba8ui},
    {"rgba8sint", spv::ImageFormatRgba8i},
    {"rgba16uint", spv::ImageFormatRgba16ui},
    {"rgba16sint", spv::ImageFormatRgba16i},
    {"rgba16float", spv::ImageFormatRgba16f},
    {"r32uint", spv::ImageFormatR32ui},
    {"r32sint", spv::ImageFormatR32i},
    {"r32float", spv::ImageFormatR32f},
    {"rg32uint", spv::ImageFormatRg32ui},
    {"rg32sint", spv::ImageFormatRg32i},
    {"rg32float", spv::ImageFormatRg32f},
    {"rgba32uint", spv::ImageFormatRgba32ui},
    {"rgba32sint", spv::ImageFormatRgba32i},
    {"rgba32float", spv::ImageFormatRgba32f},
    {"bgra8unorm", spv::ImageFormatUnknown},
    {"rgba16unorm", spv::ImageFormatRgba16},
    {"rgba16snorm", spv::ImageFormatRgba16Snorm},
    {"rg8unorm", spv::ImageFormatRg8},
    {"rg8snorm", spv::ImageFormatRg8Snorm},
    {"rg8uint", spv::ImageFormatRg8ui},
    {"rg8sint", spv::ImageFormatRg8i},
    {"rg16unorm", spv::ImageFormatRg16},
    {"rg16snorm", spv::ImageFormatRg16Snorm},
    {"rg16uint", spv::ImageFormatRg16ui},
    {"rg16sint", spv::ImageFormatRg16i},
    {"rg16float", spv::ImageFormatRg16f},
    {"r8unorm", spv::ImageFormatR8},
    {"r8snorm", spv::ImageFormatR8Snorm},
    {"r8uint", spv::ImageFormatR8ui},
    {"r8sint", spv::ImageFormatR8i},
    {"r16unorm", spv::ImageFormatR16},
    {"r16snorm", spv::ImageFormatR16Snorm},
    {"r16uint", spv::ImageFormatR16ui},
    {"r16sint", spv::ImageFormatR16i},
    {"r16float", spv::ImageFormatR16f},
    {"rgb10a2unorm", spv::ImageFormatRgb10A2},
    {"rgb10a2uint", spv::ImageFormatRgb10a2ui},
    {"rg11b10ufloat", spv::ImageFormatR11fG11fB10f},
});
static_assert(std::ranges::equal(kStorageFormats, sem::kTexelFormatNames.names(), {},
                                 &StorageFormat::name));

spv::ImageFormat RequireFormat(Assembler& out, const sem::Type* texture) {
  const auto [name, format] = kStorageFormats[static_cast<size_t>(texture->format)];
  if (format == spv::ImageFormatUnknown) {
    const sem::Access access = texture->access;
    if (access != sem::Access::kWrite) out.Require(spv::CapabilityStorageImageReadWithoutFormat);
    if (access != sem::Access::kRead) out.Require(spv::CapabilityStorageImageWriteWithoutFormat);
  } else if (sem::IsTier1(texture->format) || name.starts_with("rg32")) {
    out.Require(spv::CapabilityStorageImageExtendedFormats);
  }
  return format;
}

}  // namespace

ImageShape ImageShape::Of(sem::TextureKind kind) {
  const auto says = [name = ToText(kind)](std::string_view part) {
    return name.find(part) != std::string_view::npos;
  };
  ImageShape shape{spv::Dim2D, 2, says("depth"), says("array"), says("multisampled")};
  if (says("1d")) {
    shape.dim = spv::Dim1D;
    shape.dimensions = 1;
  } else if (says("3d")) {
    shape.dim = spv::Dim3D;
    shape.dimensions = 3;
  } else if (says("cube")) {
    shape.dim = spv::DimCube;
  }
  return shape;
}

Word Types::DeclareLanes(const sem::Type* type) {
  if (!type->is_scalar()) {
    const spv::Op op = type->is_matrix() ? spv::OpTypeMatrix : spv::OpTypeVector;
    return out_.Declare(op, 0, {Of(type->element), type->count});
  }
  if (type == sem::kBool) return out_.Declare(spv::OpTypeBool, 0, {});
  if (type == sem::kF16) out_.Require(spv::CapabilityFloat16);
  if (sem::IsFloat(type->scalar)) return out_.Declare(spv::OpTypeFloat, 0, {type->size * 8});
  return out_.Declare(spv::OpTypeInt, 0, {32, type == sem::kI32 ? 1U : 0U});
}

Word Types::OfOther(const sem::Type* type) {
  if (const auto found = plain_.find(type); found != plain_.end()) return found->second;
  const Word id = DeclareOther(type);
  return plain_[type] = id;
}

Word Types::DeclareOther(const sem::Type* type) {
  if (type == nullptr) return out_.Declare(spv::OpTypeVoid, 0, {});
  switch (type->kind) {
    case sem::TypeKind::kArray:
      return out_.Declare(spv::OpTypeArray, 0, {Of(type->element), U32(type->count)});
    case sem::TypeKind::kStruct:
      return DeclareStructure(type, &Types::Of);
    case sem::TypeKind::kAtomic:
      return type->element->is_vector() ? U64() : Of(type->element);
    case sem::TypeKind::kTexture:
      return DeclareImage(type);
    default:
      assert(type->is_handle());
      return out_.Declare(spv::OpTypeSampler, 0, {});
  }
}

Word Types::DeclareImage(const sem::Type* type) {
  const ImageShape shape = ImageShape::Of(type->texture);
  const bool is_storage = sem::IsStorage(type->texture);
  if (shape.dim == spv::Dim1D) {
    out_.Require(is_storage ? spv::CapabilityImage1D : spv::CapabilitySampled1D);
  }
  if (shape.dim == spv::DimCube && shape.is_arrayed) out_.Require(spv::CapabilitySampledCubeArray);
  return out_.Declare(
      spv::OpTypeImage, 0,
      {Of(type->element), shape.dim, shape.is_depth, shape.is_arrayed, shape.is_multisampled,
       is_storage ? 2U : 1U, is_storage ? RequireFormat(out_, type) : spv::ImageFormatUnknown});
}

Word Types::DeclareStructure(const sem::Type* type, Word (Types::*of_member)(const sem::Type*)) {
  const std::span<const sem::Member> members = type->structure->members;
  out_.Check(members.size(), kMembers);
  std::vector<Word> member_types;
  member_types.reserve(members.size());
  for (const sem::Member& member : members) member_types.push_back((this->*of_member)(member.type));
  const Word id = out_.DeclareDistinct(spv::OpTypeStruct, member_types);
  if (type->structure->builtin) return id;
  out_.Name(id, type->structure->name);
  for (Word i = 0; i < members.size(); ++i) out_.NameMember(id, i, members[i].name);
  return id;
}

Word Types::LaidOut(const sem::Type* type) {
  if (!type->is_array() && !type->is_struct()) return Of(type);
  if (const auto found = laid_out_.find(type); found != laid_out_.end()) return found->second;
  if (type->is_struct()) {
    const Word id = LayOutStructure(type);
    return laid_out_[type] = id;
  }
  const Word element = LaidOut(type->element);
  const Word id = type->is_runtime_sized()
                      ? out_.DeclareDistinct(spv::OpTypeRuntimeArray, Words{element})
                      : out_.DeclareDistinct(spv::OpTypeArray, Words{element, U32(type->count)});
  out_.Decorate(id, spv::DecorationArrayStride, {type->stride()});
  return laid_out_[type] = id;
}

Word Types::Block(const sem::Type* type) {
  Word& id = blocks_[type];
  if (id != 0) return id;
  if (type->is_struct()) {
    id = LayOutStructure(type);
  } else {
    out_.Check(type->depth + 1, kStructureDepth);
    id = out_.DeclareDistinct(spv::OpTypeStruct, Words{LaidOut(type)});
    out_.NameMember(id, 0, "value");
    LayOutMember(id, 0, type, 0);
  }
  out_.Decorate(id, spv::DecorationBlock);
  return id;
}

Word Types::LayOutStructure(const sem::Type* type) {
  const Word id = DeclareStructure(type, &Types::LaidOut);
  Word position = 0;
  for (const sem::Member& member : type->structure->members) {
    LayOutMember(id, position++, member.type, member.offset);
  }
  return id;
}

void Types::LayOutMember(Word structure, Word position, const sem::Type* type, uint32_t offset) {
  out_.DecorateMember(structure, position, spv::DecorationOffset, {offset});
  if (const sem::Type* matrix = sem::WithoutArrays(type); matrix->is_matrix()) {
    out_.DecorateMember(structure, position, spv::DecorationColMajor);
    out_.DecorateMember(structure, position, spv::DecorationMatrixStride, {matrix->stride()});
  }
}

Word Types::U64() {
  out_.Require(spv::CapabilityInt64);
  return out_.Declare(spv::OpTypeInt, 0, {64, 0});
}

Word Types::Constant(sem::Constant value) {
  const sem::Type* type = value.type();
  if (type->is_scalar()) return Splat(type, value.scalar());
  if (type->has_lanes()) {
    std::array<Word, 4> parts = {};
    for (uint32_t i = 0; i < type->count; ++i) parts[i] = Constant(value.element(i));
    return out_.Declare(spv::OpConstantComposite, Of(type), std::span(parts.data(), type->count));
  }
  if (value.is_unexpanded_zero()) return out_.Declare(spv::OpConstantNull, Of(type), {});
  return Composite(value);
}

Word Types::Composite(sem::Constant value) {
  const std::pair key(value.type(), value.data().elements);
  if (const auto found = composites_.find(key); found != composites_.end()) return found->second;
  std::vector<Word> parts(value.type()->count);
  for (uint32_t i = 0; i < parts.size(); ++i) parts[i] = Constant(value.element(i));
  return composites_[key] = out_.Declare(spv::OpConstantComposite, Of(value.type()), parts);
}

Word Types::U32(uint32_t value) {
  const auto declare = [&] { return out_.Declare(spv::OpConstant, Of(sem::kU32), {value}); };
  if (value >= small_integers_.size()) return declare();
  Word& id = small_integers_[value];
  return id != 0 ? id : id = declare();
}

Word Types::Splat(const sem::Type* type, sem::Scalar scalar) {
  if (type->is_vector()) {
    const Word lane = Splat(type->element, scalar);
    const std::array lanes = {lane, lane, lane, lane};
    return out_.Declare(spv::OpConstantComposite, Of(type), std::span(lanes.data(), type->rows));
  }
  if (type == sem::kBool) {
    return out_.Declare(scalar.as_bool() ? spv::OpConstantTrue : spv::OpConstantFalse, Of(type),
                        {});
  }
  const Word bits = sem::BitsOf(type->scalar, scalar);
  return type == sem::kU32 ? U32(bits) : out_.Declare(spv::OpConstant, Of(type), {bits});
}

}  // namespace sheen::spirv
