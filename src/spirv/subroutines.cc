#include "src/spirv/subroutines.h"

namespace sheen::spirv {
namespace {

bool NeedsEnd(const sem::Type* type) {
  return type->Is(sem::TypeKind::kBuffer) || !type->Has(sem::TypeProperty::kFixedFootprint);
}

}  // namespace

Value Subroutines::Call(Task task, const sem::Type* result, std::span<const Value> arguments) {
  key_ = {static_cast<uintptr_t>(task.kind), task.function};
  operands_ = {0};
  for (const Value& argument : arguments) {
    argument.place != nullptr ? Pass(argument.place) : operands_.push_back(argument);
  }
  Word& id = ids_[key_];
  if (id == 0) {
    id = code_.out.NewId();
    Subroutine& subroutine = all_.emplace_back(Subroutine{task, id, result});
    for (Value argument : arguments) {
      if (argument.place != nullptr) {
        argument.place = Receive(subroutine, argument.place);
      } else {
        argument.id = Receive(subroutine, code_.types.Of(argument.type));
      }
      subroutine.arguments.push_back(argument);
    }
  }
  operands_[0] = id;
  return code_.Apply(spv::OpFunctionCall, result, operands_);
}

void Subroutines::Pass(const Place* place) {
  key_.push_back(reinterpret_cast<uintptr_t>(place->type));
  if (place->is_in_words()) {
    key_.push_back(place->variable);
    operands_.push_back(places_.StartOf(place));
    if (NeedsEnd(place->type)) operands_.push_back(places_.EndOf(place));
  } else if (place->whole == nullptr) {
    const bool is_local = place->storage == spv::StorageClassFunction;
    key_.push_back(is_local ? 0 : place->variable);
    if (is_local) operands_.push_back(place->variable);
  } else {
    Pass(place->whole);
    const bool is_member = place->whole->type->is_struct();
    key_.push_back(is_member ? place->index.id : reinterpret_cast<uintptr_t>(place->index.type));
    if (!is_member) operands_.push_back(place->index);
  }
}

Word Subroutines::Receive(Subroutine& subroutine, Word type) {
  subroutine.parameters.push_back({code_.out.NewId(), type});
  return subroutine.parameters.back().id;
}

const Place* Subroutines::Receive(Subroutine& subroutine, const Place* place) {
  Types& types = code_.types;
  Place inner = *place;
  if (place->is_in_words()) {
    inner.offset = Receive(subroutine, types.Of(sem::kU32));
    inner.fixed_offset = 0;
    inner.end = NeedsEnd(place->type) ? Receive(subroutine, types.Of(sem::kU32)) : 0;
  } else if (place->whole != nullptr) {
    inner.whole = Receive(subroutine, place->whole);
    inner.variable = inner.whole->variable;
    if (!place->whole->type->is_struct()) {
      inner.index.id = Receive(subroutine, types.Of(place->index.type));
    }
  } else if (place->storage == spv::StorageClassFunction) {
    inner.variable = Receive(subroutine, types.Pointer(place->storage, types.Of(place->type)));
  }
  return places_.Keep(inner);
}

}  // namespace sheen::spirv
