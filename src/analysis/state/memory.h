#pragma once

#include <cstdint>
#include <vector>

#include "src/analysis/state/stores.h"
#include "src/base/flat_vector.h"
#include "src/sem/program.h"
#include "src/simplify/simplifier.h"

namespace sheen::analysis {

using simplify::ValueId;
// Where a reference or a pointer leads. There is none for memory that others may write.
using PlaceId = Id<struct PlaceTag>;

// The value that each name and each variable has at the statement in hand.
class Memory {
 public:
  Memory(const sem::Program& program, const Stores& stores, simplify::Simplifier& simplifier)
      : stores_(stores), simplifier_(simplifier), slots_(program.declarations.size()) {}

  // Starts the function whose stores have been found.
  void Reset();

  // None before a variable's declaration, and for one that has not been read or written.
  ValueId Peek(const sem::Variable& variable) const { return slots_[variable.id().index()].value; }
  // The value of a `let` or a parameter, or all that a variable holds.
  ValueId ValueOf(const sem::Variable& variable);
  void Declare(const sem::Variable& variable, ValueId value) { Touch(variable).value = value; }
  void DeclarePointer(const sem::Variable& pointer, PlaceId place) { Touch(pointer).place = place; }
  // For memory that holds `value` throughout a run.
  void DeclareConstant(const sem::Variable& root, ValueId value) {
    Touch(root) = {.value = value, .place = Add({&root, root.type, {}, {}, 0}), .length = {}};
  }
  void Assign(const sem::Variable& root, ValueId value);
  void Forget(const sem::Variable& root) {
    Assign(root, simplifier_.Opaque(WithoutPointer(root.type)));
  }

  // Undoes the assignments since `Mark`, for a branch that starts from the same state.
  size_t Mark() const { return log_.size(); }
  void RollBack(size_t mark);

  // Of a `var`, or of what a pointer points at.
  PlaceId PlaceOf(const sem::Variable& variable);
  // `member` is a reference to a member of a structure, a component of a vector, or a swizzle.
  PlaceId Member(PlaceId base, const sem::Expr& member);
  PlaceId Index(PlaceId base, ValueId index, const sem::Type* type);

  ValueId Load(PlaceId id);
  void Store(PlaceId id, ValueId value);

  // Of the runtime-sized array with which a root's memory ends. None for a `buffer`, whose views
  // have lengths of their own.
  ValueId LengthOf(const sem::Variable& root);
  // None unless LengthOf has been asked.
  ValueId KnownLengthOf(const sem::Variable& root) const {
    return slots_[root.id().index()].length;
  }

 private:
  struct Slot {
    ValueId value;
    PlaceId place;
    ValueId length;
  };
  struct Place {
    const sem::Variable* root;
    const sem::Type* type;
    PlaceId parent;  // None for the whole of the root.
    ValueId index;   // None if `position` tells which part of the parent this is.
    uint32_t position;
    sem::Swizzle view = {};  // In place of `position`, if it has components.
  };
  struct Undo {
    ast::DeclId variable;
    ValueId value;
  };

  Slot& Touch(const sem::Variable& variable);
  PlaceId Add(const Place& place);

  ValueId WithLanes(ValueId vector, sem::Swizzle lanes, ValueId update);
  ValueId Part(ValueId whole, uint32_t position);
  ValueId WithPart(ValueId whole, uint32_t position, ValueId part);

  const Stores& stores_;
  simplify::Simplifier& simplifier_;
  std::vector<Slot> slots_;  // By DeclId.
  FlatVector<ast::DeclId> touched_;
  FlatVector<Place> places_;
  FlatVector<Undo> log_;
};

}  // namespace sheen::analysis
