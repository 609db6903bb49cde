#include "src/spirv/places.h"

#include <algorithm>
#include <optional>
#include <unordered_set>

#include "src/base/limits.h"

namespace sheen::spirv {
namespace {

spv::StorageClass StorageClassOf(sem::AddressSpace space) {
  switch (space) {
    case sem::AddressSpace::kFunction:
      return spv::StorageClassFunction;
    case sem::AddressSpace::kPrivate:
      return spv::StorageClassPrivate;
    case sem::AddressSpace::kWorkgroup:
      return spv::StorageClassWorkgroup;
    case sem::AddressSpace::kUniform:
      return spv::StorageClassUniform;
    case sem::AddressSpace::kStorage:
      return spv::StorageClassStorageBuffer;
    case sem::AddressSpace::kImmediate:
      return spv::StorageClassPushConstant;
    case sem::AddressSpace::kHandle:
      break;
  }
  return spv::StorageClassUniformConstant;
}

// What Vulkan asks to know of a buffer's type.
class BufferTraits {
 public:
  explicit BufferTraits(const sem::Type* type) { Visit(type); }

  bool holds_f16 = false;
  // Whether each array, matrix and structure in it starts a row of 16 bytes, and has its last row
  // to itself. Only then can Vulkan 1.1 read it from a uniform buffer.
  bool is_std140 = true;

 private:
  static constexpr uint32_t kRow = 16;

  void Visit(const sem::Type* type) {
    holds_f16 |= type->scalar == sem::ScalarKind::kF16;
    if (type->is_array() || type->is_matrix()) {
      is_std140 &= type->stride() % kRow == 0;
      Visit(type->element);
    } else if (type->is_struct() && visited_.insert(type).second) {
      uint64_t first_free = 0;
      for (const sem::Member& member : type->structure->members) {
        is_std140 &= member.offset >= first_free;
        if (!member.type->is_scalar() && !member.type->is_vector()) {
          is_std140 &= member.offset % kRow == 0;
          first_free = member.offset + sem::RoundUp(kRow, member.type->size);
        }
        Visit(member.type);
      }
    }
  }

  std::unordered_set<const sem::Type*> visited_;
};

spv::Capability CapabilityForF16In(spv::StorageClass storage) {
  if (storage == spv::StorageClassPushConstant) return spv::CapabilityStoragePushConstant16;
  return storage == spv::StorageClassUniform ? spv::CapabilityUniformAndStorageBuffer16BitAccess
                                             : spv::CapabilityStorageBuffer16BitAccess;
}

}  // namespace

const Place* Places::Global(const sem::Variable& variable, Word initializer) {
  Place place{.type = variable.type, .storage = StorageClassOf(variable.space)};
  std::optional<Layout> in_words;
  if (variable.type->Is(sem::TypeKind::kBuffer)) in_words = Layout::kView;
  if (variable.is_visible_to_host() && !variable.type->is_handle()) {
    place.layout = Layout::kExplicit;
    const BufferTraits traits(variable.type);
    if (place.storage == spv::StorageClassUniform && !traits.is_std140) in_words = Layout::kWords;
    if (traits.holds_f16 && !in_words) code_.out.Require(CapabilityForF16In(place.storage));
  }
  if (in_words) place.type = WordsFor(variable);

  const bool is_plain = place.layout == Layout::kPlain;
  const Word type = is_plain ? code_.types.Of(place.type) : code_.types.Block(place.type);
  place.is_in_block = !is_plain && !place.type->is_struct();
  if (place.storage == spv::StorageClassPrivate && initializer == 0) {
    initializer = code_.types.Zero(place.type);
  }
  place.variable = code_.out.DeclareVariable(code_.types.Pointer(place.storage, type),
                                             place.storage, initializer);
  code_.out.Name(place.variable, variable.name());
  if (variable.attributes->binding) DecorateResource(variable, place.variable);
  if (!in_words) return Keep(place);
  return Keep({.type = variable.type,
               .variable = place.variable,
               .storage = place.storage,
               .layout = *in_words,
               .whole = Keep(place)});
}

const sem::Type* Places::WordsFor(const sem::Variable& variable) {
  const uint32_t width = variable.space == sem::AddressSpace::kUniform ? 4 : 1;
  const sem::Type* element = sem::VectorType(sem::ScalarKind::kU32, width);
  const uint64_t size =
      std::min(sem::RoundUp(element->size, variable.type->size), limits::kTypeBytes);
  return types_.Array(element, static_cast<uint32_t>(size / element->size));
}

void Places::DecorateResource(const sem::Variable& variable, Word id) {
  code_.out.Decorate(id, spv::DecorationDescriptorSet, {variable.attributes->group.value_or(0)});
  code_.out.Decorate(id, spv::DecorationBinding, {variable.attributes->binding.value_or(0)});
  const bool is_image =
      variable.type->Is(sem::TypeKind::kTexture) && sem::IsStorage(variable.type->texture);
  if (!is_image && variable.space != sem::AddressSpace::kStorage) return;
  switch (is_image ? variable.type->access : variable.access) {
    case sem::Access::kRead:
      return code_.out.Decorate(id, spv::DecorationNonWritable);
    case sem::Access::kWrite:
      return code_.out.Decorate(id, spv::DecorationNonReadable);
    case sem::Access::kReadWrite:
      return (is_image ? shared_images_ : shared_buffers_).push_back(id);
  }
}

void Places::MakeCoherent(spv::MemorySemanticsMask memory) {
  std::vector<Word>& variables =
      memory == spv::MemorySemanticsImageMemoryMask ? shared_images_ : shared_buffers_;
  for (const Word id : variables) code_.out.Decorate(id, spv::DecorationCoherent);
  variables.clear();
}

const Place* Places::Private(Value initializer) {
  constexpr spv::StorageClass kStorage = spv::StorageClassPrivate;
  const Word pointer_type = code_.types.Pointer(kStorage, code_.types.Of(initializer.type));
  return Keep({.type = initializer.type,
               .variable = code_.out.DeclareVariable(pointer_type, kStorage, initializer),
               .storage = kStorage});
}

const Place* Places::Part(const Place* whole, uint32_t position) {
  Place part = *whole;
  part.type = sem::PartType(whole->type, position);
  if (!whole->is_in_words()) {
    part.whole = whole;
    part.index = code_.U32(position);
  } else if (whole->type->is_struct()) {
    part.fixed_offset += whole->type->structure->members[position].offset;
  } else {
    part.fixed_offset += position * whole->type->stride();
  }
  return Keep(part);
}

const Place* Places::Element(const Place* whole, Value index) {
  Place element = *whole;
  element.type = whole->type->element;
  if (whole->is_in_words()) {
    const Value bytes =
        code_.WithU32(spv::OpIMul, code_.Bitcast(sem::kU32, index), whole->type->stride());
    element.offset = whole->offset != 0 ? code_.Binary(spv::OpIAdd, bytes, whole->offset) : bytes;
  } else {
    element.whole = whole;
    element.index = index;
  }
  return Keep(element);
}

const Place* Places::View(const Place* buffer, const sem::Type* type, Value offset, Word size) {
  Place view = *buffer;
  view.type = type;
  view.offset = offset;
  if (!type->Has(sem::TypeProperty::kFixedFootprint)) {
    view.end = size != 0 ? code_.Binary(spv::OpIAdd, offset, size) : EndOf(buffer);
  }
  return Keep(view);
}

Word Places::Pointer(const Place* place) {
  assert(!place->is_in_words());
  if (place->whole == nullptr && !place->is_in_block) return place->variable;
  chain_.clear();
  for (const Place* part = place; part->whole != nullptr; part = part->whole) {
    chain_.push_back(part->index);
  }
  if (place->is_in_block) chain_.push_back(code_.U32(0));
  code_.out.Check(chain_.size(), kIndices);
  chain_.push_back(place->variable);
  std::ranges::reverse(chain_);
  Types& types = code_.types;
  const Word pointee =
      place->layout == Layout::kPlain ? types.Of(place->type) : types.LaidOut(place->type);
  return code_.Raw(spv::OpAccessChain, types.Pointer(place->storage, pointee), chain_);
}

Value Places::ArrayLength(const Place* array) {
  if (array->is_in_words()) {
    const Value end = EndOf(array);
    const Value bytes = code_.Binary(spv::OpISub, end, StartOf(array));
    return code_.WithU32(spv::OpUDiv, bytes, array->type->stride());
  }
  if (!array->type->is_runtime_sized()) return code_.U32(array->type->count);
  const Word member = array->is_in_block ? 0 : array->whole->type->count - 1;
  return code_.Apply(spv::OpArrayLength, sem::kU32, {array->variable, member});
}

Value Places::StartOf(const Place* place) {
  if (place->offset == 0) return code_.U32(place->fixed_offset);
  const Value offset{place->offset, sem::kU32};
  if (place->fixed_offset == 0) return offset;
  return code_.WithU32(spv::OpIAdd, offset, place->fixed_offset);
}

Value Places::EndOf(const Place* place) {
  if (place->type->Has(sem::TypeProperty::kFixedFootprint)) return code_.U32(place->type->size);
  if (place->end != 0) return {place->end, sem::kU32};
  return code_.WithU32(spv::OpIMul, ArrayLength(place->whole), sizeof(Word));
}

}  // namespace sheen::spirv
