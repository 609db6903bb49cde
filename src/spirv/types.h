#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <unordered_map>
#include <utility>

#include "src/sem/constant.h"
#include "src/sem/type.h"
#include "src/spirv/assembler.h"

namespace sheen::spirv {

// Declares types and constants, each when it is first asked for.
class Types {
 public:
  explicit Types(Assembler& out) : out_(out) {}

  // Without a layout, as values and the shader's own memory have it. Null gives `void`.
  Word Of(const sem::Type* type) {
    if (type == nullptr || !type->has_lanes()) return OfOther(type);
    Word& id = lanes_[static_cast<size_t>(type->scalar)][type->columns - 1][type->rows - 1];
    return id != 0 ? id : id = DeclareLanes(type);
  }
  // With offsets and strides, as a buffer has it.
  Word LaidOut(const sem::Type* type);
  // What a buffer's variable holds: the structure `type`, or one that has any other as its member.
  Word Block(const sem::Type* type);
  Word Pointer(spv::StorageClass storage, Word pointee) {
    return out_.Declare(spv::OpTypePointer, 0, {storage, pointee});
  }
  // The type that stands for `atomic<vec2<u32>>`.
  Word U64();

  Word Constant(sem::Constant value);
  Word U32(uint32_t value);
  // A scalar, or a vector with it in each component.
  Word Splat(const sem::Type* type, sem::Scalar scalar);
  Word Zero(const sem::Type* type) { return Constant(sem::Constant::Zero(type)); }

 private:
  Word DeclareLanes(const sem::Type* type);
  Word OfOther(const sem::Type* type);
  Word DeclareOther(const sem::Type* type);
  Word DeclareImage(const sem::Type* type);
  Word DeclareStructure(const sem::Type* type, Word (Types::*of_member)(const sem::Type*));
  Word LayOutStructure(const sem::Type* type);
  void LayOutMember(Word structure, Word position, const sem::Type* type, uint32_t offset);
  Word Composite(sem::Constant value);

  Assembler& out_;
  Word lanes_[static_cast<size_t>(sem::ScalarKind::kNone)][4][4] = {};
  std::array<Word, 64> small_integers_ = {};
  std::unordered_map<const sem::Type*, Word> plain_;
  std::unordered_map<const sem::Type*, Word> laid_out_;
  std::unordered_map<const sem::Type*, Word> blocks_;
  // Arrays and structures, by their elements, which a constant may share many times over.
  std::map<std::pair<const sem::Type*, const sem::Constant*>, Word> composites_;
};

// What SPIR-V asks of a kind of texture.
struct ImageShape {
  static ImageShape Of(sem::TextureKind kind);

  spv::Dim dim;
  uint32_t dimensions;  // Of its size. A cube has two.
  bool is_depth;
  bool is_arrayed;
  bool is_multisampled;
};

}  // namespace sheen::spirv
