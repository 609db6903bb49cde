// Variables, pointers, loads and stores.
#include <algorithm>

#include "src/exec/compiler.h"

namespace sheen::exec {
namespace {

// An access goes through the invocations one by one, where other steps take several at once.
constexpr uint32_t kAccessCost = 2;
// An offset, and the two that say why it is invalid.
constexpr uint32_t kOffsetRegisters = 3;

bool IsInRegisters(const ir::Instruction& value) {
  return !value.space || sem::IsPerInvocation(*value.space);
}

void AddFields(const sem::Type* type, uint32_t offset, std::vector<Layout::Field>& fields) {
  if (type->is_scalar()) return fields.push_back({offset, type == sem::kF16});
  if (type->Is(sem::TypeKind::kAtomic)) return AddFields(type->element, offset, fields);
  for (uint32_t i = 0; i < type->count; ++i) {
    const uint32_t start =
        type->is_struct() ? type->structure->members[i].offset : i * type->stride();
    AddFields(sem::PartType(type, i), offset + start, fields);
  }
}

}  // namespace

bool Compiler::PlaceGlobal(ir::ValueId id) {
  if (settings_.is_folding) return false;
  const ir::Instruction& global = module_[id];
  const sem::Variable& variable = module_.VariableOf(id);
  Place& place = (*this)[id];
  if (variable.space == sem::AddressSpace::kPrivate) {
    const sem::Constant first = global.operand_count > 0
                                    ? module_.ConstantOf(module_.Operand(id, 0))
                                    : sem::Constant::Zero(global.type);
    if (!first) return false;
    place.address.fixed_offset = NewResult(id);
    code_.private_variables.push_back(
        {place.first, ConstantRegisters(first), words_.Of(global.type)});
    return true;
  }
  if (variable.space == sem::AddressSpace::kWorkgroup) {
    const bool lacks_count = global.type->override_count != nullptr && global.type->count == 0;
    if (lacks_count || global.type->size > kMostResourceBytes) return false;
    place.known_end = global.type->size;
  } else if (const auto bound = resources_.find(variable.id()); bound != resources_.end()) {
    place.known_end = static_cast<uint32_t>(bound->second.bytes.size());
    if (global.type->Is(sem::TypeKind::kBuffer) && global.type->count != 0) {
      place.known_end = global.type->count;
    }
  } else {
    return false;
  }
  place.end = ConstantRegister(*place.known_end);
  place.address.memory = ConstantRegister(static_cast<Word>(code_.memories.size()));
  code_.memories.push_back(&variable);
  return true;
}

void Compiler::Variable(ir::ValueId id) {
  const Register first = (*this)[id].address.fixed_offset = NewResult(id);
  const uint32_t count = words_.Of(module_[id].type);
  if (module_[id].operand_count > 0) return Copy(first, OperandOf(id, 0).first, count);
  code_.Add(step::Clear{first, count}, count);
}

void Compiler::Access(ir::ValueId id) {
  const ir::Instruction& access = module_[id];
  const sem::Type* whole = module_[module_.Operand(id, 0)].type;
  const Place& base = OperandOf(id, 0);
  const bool counts_registers = IsInRegisters(access);
  Address address = access.is_pointer() ? base.address : Address{.fixed_offset = base.first};
  if (access.op == ir::Op::kMember) {
    address.fixed_offset += counts_registers ? words_.Before(whole, access.member())
                                             : whole->structure->members[access.member()].offset;
  } else {
    const uint32_t stride = counts_registers ? words_.Of(access.type) : whole->stride();
    const sem::Constant known = module_.ConstantOf(module_.Operand(id, 1));
    if (known && static_cast<uint32_t>(known.scalar().as_int()) < whole->count) {
      address.fixed_offset += static_cast<uint32_t>(known.scalar().as_int()) * stride;
    } else {
      address.varying_offset = Index(id, address.varying_offset, LengthOf(base, whole), stride);
    }
  }

  Place& place = (*this)[id];
  if (access.is_pointer()) {
    place.address = address;
    place.end = base.end;
    place.known_end = base.known_end;
  } else if (address.varying_offset == kZeroRegister) {
    Share(id, address.fixed_offset, base.is_borrowed);
  } else {
    const uint32_t count = words_.Of(access.type);
    code_.Add(step::Gather{NewResult(id), address, count}, count * kAccessCost);
  }
}

Register Compiler::Index(ir::ValueId id, Register base, Register count, uint32_t stride) {
  const Register offset = NewRegisters(kOffsetRegisters);
  code_.Add(step::Index{offset, base, OperandOf(id, 1).first, count, stride});
  return offset;
}

Register Compiler::LengthOf(const Place& array, const sem::Type* type) {
  if (!type->is_runtime_sized()) return ConstantRegister(type->count);
  if (array.known_end) {
    return ConstantRegister((*array.known_end - array.address.fixed_offset) / type->stride());
  }
  const Register length = NewRegisters(1);
  code_.Add(step::ArrayLength{length, array.address, array.end, type->stride()}, kAccessCost);
  return length;
}

void Compiler::Load(ir::ValueId id) {
  const ir::ValueId pointer = module_.Operand(id, 0);
  const sem::Type* type = module_[id].type;
  const Address& address = (*this)[pointer].address;
  if (type->is_handle()) return Share(id, address.memory, /*is_borrowed=*/false);
  const uint32_t count = words_.Of(type);
  if (!IsInRegisters(module_[pointer])) {
    Watch(pointer, /*is_write=*/false);
    code_.Add(step::Load{NewResult(id), address, LayoutOf(module_[pointer].type)},
              count * kAccessCost);
    CheckFinite(id);
  } else if (address.varying_offset == kZeroRegister) {
    Share(id, address.fixed_offset, /*is_borrowed=*/true);
  } else {
    code_.Add(step::Gather{NewResult(id), address, count}, count * kAccessCost);
  }
}

void Compiler::Store(ir::ValueId id) {
  const ir::ValueId pointer = module_.Operand(id, 0);
  const ir::Instruction& target = module_[pointer];
  const Address& address = (*this)[pointer].address;
  const uint32_t count = words_.Of(target.type);
  if (!IsInRegisters(target)) {
    // WGSL lets a write to a component access its whole vector.
    const ir::ValueId whole = target.op == ir::Op::kElement ? module_.Operand(pointer, 0) : pointer;
    Watch(module_[whole].type->is_vector() ? whole : pointer, /*is_write=*/true);
    code_.Add(step::Store{address, OperandOf(id, 1).first, LayoutOf(target.type)},
              count * kAccessCost);
    return;
  }
  CopyBorrowedValues();
  const Register value = OperandOf(id, 1).first;
  if (address.varying_offset != kZeroRegister) {
    code_.Add(step::Scatter{address, value, count}, count * kAccessCost);
  } else if (address.fixed_offset != value) {
    code_.Add(step::Assign{address.fixed_offset, value, count}, count);
  }
}

void Compiler::Watch(ir::ValueId pointer, bool is_write) {
  const ir::Instruction& target = module_[pointer];
  // Threads need those of storage even without checks. It is free, so that they change no budget.
  if (target.space == sem::AddressSpace::kStorage ||
      (target.space == sem::AddressSpace::kWorkgroup && settings_.checks)) {
    code_.Add(step::Watch{(*this)[pointer].address, is_write, LayoutOf(target.type)}, 0);
  }
}

void Compiler::PassPointer(const Place& pointer, Register parameter, const sem::Type* pointee) {
  // Taking the second of two elements adds the fixed offset, and leaves an invalid one as it is.
  const Register offset = NewRegisters(kOffsetRegisters);
  code_.Add(step::Index{offset, pointer.address.varying_offset, ConstantRegister(1),
                        ConstantRegister(2), pointer.address.fixed_offset});
  Copy(parameter, offset, 1);
  Copy(parameter + 1, pointer.address.memory, 1);
  const bool has_own_size = pointee->Is(sem::TypeKind::kBuffer) && pointee->count != 0;
  Copy(parameter + 2, has_own_size ? ConstantRegister(pointee->count) : pointer.end, 1);
}

void Compiler::View(ir::ValueId id) {
  const Place& buffer = OperandOf(id, 0);
  const bool has_size = module_[id].operand_count > 2;
  const Register offset = NewRegisters(kOffsetRegisters + 1);
  code_.Add(step::View{offset, OperandOf(id, 1).first,
                       has_size ? OperandOf(id, 2).first : kZeroRegister, buffer.end,
                       ir::LeastViewSize(module_[id].type), has_size});
  (*this)[id].address = {.varying_offset = offset, .memory = buffer.address.memory};
  (*this)[id].end = offset + kOffsetRegisters;
}

const Layout* Compiler::LayoutOf(const sem::Type* type) {
  Layout& layout = code_.layouts[type];
  if (layout.fields.empty()) {
    AddFields(type, 0, layout.fields);
    layout.size = type->size;
    code_.accesses_halves |= std::ranges::any_of(layout.fields, &Layout::Field::is_half);
  }
  return &layout;
}

}  // namespace sheen::exec
