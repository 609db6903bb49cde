#include "src/spirv/memory.h"

#include <array>

namespace sheen::spirv {
namespace {

// A larger type is copied by a subroutine, and in a loop if it is an array.
constexpr uint32_t kMostBytesCopiedInLine = 256;

bool IsCopiedWhole(const Place* place) {
  return place->layout == Layout::kPlain ||
         (place->layout == Layout::kExplicit && place->type->has_lanes());
}

}  // namespace

Value Memory::Load(const Place* place) {
  const sem::Type* type = place->type;
  if (IsCopiedWhole(place)) return code_.Apply(spv::OpLoad, type, {places_.Pointer(place)});
  if (type->is_scalar()) return LoadFromWord(place);
  if (type->size <= kMostBytesCopiedInLine) return LoadParts(place);
  return subroutines_.Call({Task::Kind::kLoad}, type, std::array{Value{0, type, place}});
}

void Memory::Store(const Place* place, Value value) {
  const sem::Type* type = place->type;
  const bool has_padding = place->layout != Layout::kPlain && type->is_matrix() && type->rows == 3;
  if (IsCopiedWhole(place) && !has_padding) {
    code_.Do(spv::OpStore, {places_.Pointer(place), value});
  } else if (type->is_scalar()) {
    StoreInWord(place, value);
  } else if (type->size <= kMostBytesCopiedInLine) {
    StoreParts(place, value);
  } else {
    subroutines_.Call({Task::Kind::kStore}, nullptr, std::array{Value{0, type, place}, value});
  }
}

Value Memory::LoadParts(const Place* place) {
  return code_.Assemble(place->type, [&](uint32_t i) { return Load(places_.Part(place, i)); });
}

void Memory::StoreParts(const Place* place, Value value) {
  for (uint32_t i = 0; i < place->type->count; ++i) {
    const Value part = code_.Extract(value, i);
    Store(places_.Part(place, i), part);
  }
}

void Memory::WriteCopy(const Subroutine& subroutine) {
  const Place* place = subroutine.arguments[0].place;
  const bool loads = subroutine.task.kind == Task::Kind::kLoad;
  if (place->type->is_struct()) {
    return loads ? code_.EndBlock(spv::OpReturnValue, {LoadParts(place)})
                 : StoreParts(place, subroutine.arguments[1]);
  }
  const Place* local = places_.Local(place->type);
  if (!loads) Store(local, subroutine.arguments[1]);
  code_.Repeat(code_.U32(0), place->type->count, 1, [&](Value index) {
    const Value element = Load(places_.Element(loads ? place : local, index));
    Store(places_.Element(loads ? local : place, index), element);
  });
  if (loads) code_.EndBlock(spv::OpReturnValue, {Load(local)});
}

Word Memory::WordHolding(const Place* scalar) {
  const Place* words = scalar->whole;
  const bool is_in_rows = words->type->element->is_vector();
  const uint32_t row_bytes = words->type->stride();
  if (scalar->offset == 0) {
    const Place* row = places_.Part(words, scalar->fixed_offset / row_bytes);
    return places_.Pointer(is_in_rows ? places_.Part(row, scalar->fixed_offset / 4 % 4) : row);
  }
  const Value start = places_.StartOf(scalar);
  Value index = code_.WithU32(spv::OpUDiv, start, row_bytes);
  if (scalar->layout == Layout::kView) {
    const Value last = code_.WithU32(spv::OpISub, places_.ArrayLength(words), 1);
    index = code_.Binary(GLSLstd450UMin, index, last);
  }
  const Place* row = places_.Element(words, index);
  if (!is_in_rows) return places_.Pointer(row);
  const Value lane =
      code_.Apply(spv::OpBitFieldUExtract, sem::kU32, {start, code_.U32(2), code_.U32(2)});
  return places_.Pointer(places_.Element(row, lane));
}

Value Memory::BitOffsetOf(const Place* scalar) {
  if (scalar->offset == 0) return code_.U32(scalar->fixed_offset % 4 * 8);
  const Value byte = code_.WithU32(spv::OpBitwiseAnd, places_.StartOf(scalar), 2);
  return code_.WithU32(spv::OpIMul, byte, 8);
}

Value Memory::LoadFromWord(const Place* place) {
  const Value word = code_.Apply(spv::OpLoad, sem::kU32, {WordHolding(place)});
  if (place->type != sem::kF16) return code_.Bitcast(place->type, word);
  const Value low = code_.Binary(spv::OpShiftRightLogical, word, BitOffsetOf(place));
  return code_.Extract(code_.Bitcast(sem::VectorType(sem::ScalarKind::kF16, 2), low), 0);
}

void Memory::StoreInWord(const Place* place, Value value) {
  const Word word = WordHolding(place);
  if (place->type != sem::kF16)
    return code_.Do(spv::OpStore, {word, code_.Bitcast(sem::kU32, value)});

  // Another invocation may be writing the other half.
  const Value shift = BitOffsetOf(place);
  const Value mask = code_.Binary(spv::OpShiftLeftLogical, code_.U32(0xffff), shift);
  const Value twice = code_.Bitcast(sem::kU32, code_.Widen(value, 2));
  const auto update = [&](spv::Op op, Word operand) {
    code_.Apply(op, sem::kU32,
                {word, ScopeOf(place), code_.U32(spv::MemorySemanticsMaskNone), operand});
  };
  update(spv::OpAtomicAnd, code_.Apply(spv::OpNot, sem::kU32, {mask}));
  update(spv::OpAtomicOr, code_.Binary(spv::OpBitwiseAnd, twice, mask));
}

Word Memory::ScopeOf(const Place* place) {
  const bool is_workgroup = place->storage == spv::StorageClassWorkgroup;
  return code_.U32(is_workgroup ? spv::ScopeWorkgroup : spv::ScopeDevice);
}

void Memory::Clear(const Place* variable, Word index, uint32_t size) {
  Clearing clearing{variable->is_in_words() ? variable->whole : variable, index, size};
  ClearParts(clearing, clearing.variable->type, 1);
}

void Memory::ClearParts(Clearing& clearing, const sem::Type* type, uint32_t count) {
  if (type->is_array()) return ClearParts(clearing, type->element, count * type->count);
  if (type->Has(sem::TypeProperty::kHoldsArray)) {
    for (uint32_t i = 0; i < type->count && code_.out.exceeded() == nullptr; ++i) {
      clearing.members.push_back(i);
      ClearParts(clearing, sem::PartType(type, i), count);
      clearing.members.pop_back();
    }
    return;
  }
  code_.Repeat(clearing.index, count, clearing.size, [&](Value number) {
    // `number` is a flat index into the nested arrays, in which the innermost varies fastest.
    const Place* place = clearing.variable;
    uint32_t inner = count;
    for (auto member = clearing.members.begin(); place->type != type;) {
      if (place->type->is_struct()) {
        place = places_.Part(place, *member++);
        continue;
      }
      inner /= place->type->count;
      place =
          places_.Element(place, inner > 1 ? code_.WithU32(spv::OpUDiv, number, inner) : number);
      number = inner > 1 ? code_.WithU32(spv::OpUMod, number, inner) : code_.U32(0);
    }
    const sem::Type* stored = type->Is(sem::TypeKind::kAtomic) ? type->element : type;
    Store(place, {code_.types.Zero(stored), stored});
  });
}

}  // namespace sheen::spirv
