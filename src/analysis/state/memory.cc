#include "src/analysis/state/memory.h"

#include <algorithm>
#include <array>

namespace sheen::analysis {
using simplify::kMostParts;

void Memory::Reset() {
  for (const ast::DeclId id : touched_) slots_[id.index()] = {};
  touched_.clear();
  places_.clear();
  log_.clear();
  for (const sem::Variable* root : stores_.privates()) ValueOf(*root);
}

Memory::Slot& Memory::Touch(const sem::Variable& variable) {
  touched_.push_back(variable.id());
  return slots_[variable.id().index()];
}

ValueId Memory::ValueOf(const sem::Variable& variable) {
  if (!Peek(variable)) Declare(variable, simplifier_.Opaque(WithoutPointer(variable.type)));
  return Peek(variable);
}

void Memory::Assign(const sem::Variable& root, ValueId value) {
  log_.push_back({root.id(), ValueOf(root)});
  slots_[root.id().index()].value = value;
}

void Memory::RollBack(size_t mark) {
  for (; log_.size() > mark; log_.pop_back()) {
    slots_[log_.back().variable.index()].value = log_.back().value;
  }
}

PlaceId Memory::Add(const Place& place) {
  places_.push_back(place);
  return PlaceId(static_cast<uint32_t>(places_.size() - 1));
}

PlaceId Memory::PlaceOf(const sem::Variable& variable) {
  const PlaceId known = slots_[variable.id().index()].place;
  if (known || variable.root != &variable) return known;
  if (!stores_.IsTracked(variable) && !stores_.IsConstant(variable)) return {};
  return Touch(variable).place = Add({&variable, WithoutPointer(variable.type), {}, {}, 0});
}

PlaceId Memory::Member(PlaceId base, const sem::Expr& member) {
  if (!base) return base;
  const Place& parent = places_[base.index()];
  if (!parent.type->is_vector()) return Add({parent.root, member.type, base, {}, member.member()});
  sem::Swizzle lanes = member.swizzle();
  // Swizzles of a swizzle are joined, as a chain of them may be of any length.
  if (parent.view.count > 0) {
    for (uint32_t i = 0; i < lanes.count; ++i) {
      lanes.components[i] = parent.view.components[lanes.components[i]];
    }
    base = parent.parent;
  }
  return Add({parent.root,
              member.type,
              base,
              {},
              lanes.components[0],
              lanes.count > 1 ? lanes : sem::Swizzle()});
}

PlaceId Memory::Index(PlaceId base, ValueId index, const sem::Type* type) {
  if (!base) return base;
  const Place& parent = places_[base.index()];
  if (const sem::Constant known = simplifier_[index].constant()) {
    const int64_t position = known.scalar().as_int();
    if (position >= 0 && position < parent.type->count) {
      return Add({parent.root, type, base, {}, static_cast<uint32_t>(position)});
    }
  }
  // The index may be out of bounds, and two such reads of a buffer may give different values.
  return stores_.IsTracked(*parent.root) ? Add({parent.root, type, base, index, 0}) : PlaceId();
}

ValueId Memory::Load(PlaceId id) {
  const Place place = places_[id.index()];
  if (!place.parent) return ValueOf(*place.root);
  const ValueId whole = Load(place.parent);
  if (place.view.count > 0) return simplifier_.Swizzle(whole, place.view).value;
  return place.index ? simplifier_.Index(whole, place.index).value : Part(whole, place.position);
}

void Memory::Store(PlaceId id, ValueId value) {
  Place place = places_[id.index()];
  for (; place.parent; place = places_[place.parent.index()]) {
    if (place.index) return Forget(*place.root);
    const ValueId whole = Load(place.parent);
    value = place.view.count > 0 ? WithLanes(whole, place.view, value)
                                 : WithPart(whole, place.position, value);
  }
  Assign(*place.root, value);
}

ValueId Memory::LengthOf(const sem::Variable& root) {
  if (WithoutPointer(root.type)->Is(sem::TypeKind::kBuffer)) return {};
  ValueId& length = Touch(root).length;
  if (!length) length = simplifier_.Opaque(sem::kU32);
  return length;
}

ValueId Memory::WithLanes(ValueId vector, sem::Swizzle lanes, ValueId update) {
  const sem::Type* type = simplifier_[vector].type;
  // A view that repeats a component is stored to only through one of its components.
  for (uint32_t i = 0; i < lanes.count; ++i) {
    if (std::count(lanes.components, lanes.components + i, lanes.components[i]) > 0) {
      return simplifier_.Opaque(type);
    }
    vector = WithPart(vector, lanes.components[i], Part(update, i));
  }
  return vector;
}

ValueId Memory::Part(ValueId whole, uint32_t position) {
  const sem::Type* type = simplifier_[whole].type;
  if (type->is_struct()) return simplifier_.Member(whole, position).value;
  if (type->is_vector()) {
    return simplifier_.Swizzle(whole, {1, {static_cast<uint8_t>(position)}}).value;
  }
  const auto index = sem::Constant::FromScalar(sem::kU32, sem::Scalar::Int(position));
  return simplifier_.Index(whole, simplifier_.Constant(index)).value;
}

// Taking a composite apart pays only if something is known of its parts.
ValueId Memory::WithPart(ValueId whole, uint32_t position, ValueId part) {
  const sem::Type* type = simplifier_[whole].type;
  const simplify::Op op = simplifier_[whole].op;
  const bool is_informative = op == simplify::Op::kConstant || op == simplify::Op::kConstruct ||
                              simplifier_[part].op == simplify::Op::kConstant;
  if (!is_informative || type->count > kMostParts) return simplifier_.Opaque(type);
  std::array<ValueId, kMostParts> parts;
  for (uint32_t i = 0; i < type->count; ++i) parts[i] = i == position ? part : Part(whole, i);
  return simplifier_.Construct(type, {parts.data(), type->count}).value;
}

}  // namespace sheen::analysis
