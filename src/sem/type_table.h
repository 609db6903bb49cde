#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "src/base/arena.h"
#include "src/sem/type.h"

namespace sheen::sem {

// Makes and interns the types that are not scalars, vectors or matrices. It checks none of the
// language's rules.
class TypeTable {
 public:
  // A table with a parent shares the parent's types and leaves the parent untouched.
  explicit TypeTable(Arena& arena, const TypeTable* parent = nullptr);
  ~TypeTable();

  // With neither count, the array is runtime-sized. Null if the array exceeds limits::kTypeBytes.
  const Type* Array(const Type* element, uint32_t count,
                    const OverrideCount* override_count = nullptr);
  const Type* Buffer(uint32_t size, const OverrideCount* override_count = nullptr);
  const Type* Atomic(const Type* value);
  const Type* Pointer(AddressSpace space, const Type* store_type, Access access);
  const Type* Sampler(bool comparison);
  // `sampled` is f32 for depth and external textures.
  const Type* Texture(TextureKind kind, ScalarKind sampled);
  const Type* StorageTexture(TextureKind kind, TexelFormat format, Access access);
  // `operand` is the scalar or vector that the builtin was given.
  const Type* BuiltinResult(BuiltinStruct builtin, const Type* operand);

  // Lays out `members`, which live in the arena and have their sizes and alignments. Null if the
  // structure exceeds limits::kTypeBytes.
  const Type* NewStruct(std::string_view name, std::span<Member> members,
                        const ast::Struct* syntax);

  // `type`, which is abstract or has lanes, with another innermost scalar.
  const Type* WithScalar(const Type* type, ScalarKind scalar);
  const Type* Concretize(const Type* type) {
    return type->is_abstract() ? WithScalar(type, Concretized(type->scalar)) : type;
  }

  // The size in bytes of the largest array or structure that this table has made.
  uint32_t largest_size() const { return largest_size_; }

 private:
  struct Interned;

  const Type* Find(const Type& key) const;
  const Type* Add(const Type& type);
  const Type* Intern(const Type& type);

  Arena& arena_;
  const TypeTable* parent_;
  uint32_t largest_size_ = 0;
  std::unique_ptr<Interned> interned_;  // Made on first use.
};

}  // namespace sheen::sem
