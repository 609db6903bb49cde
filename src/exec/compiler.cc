// Functions, control flow and the places of values.
#include "src/exec/compiler.h"

#include <algorithm>
#include <array>

#include "src/sem/scalar_bits.h"

namespace sheen::exec {
namespace {

constexpr uint32_t kPointerRegisters = 3;

}  // namespace

using ir::Op;
using ir::ValueId;

Compiler::Compiler(const ir::Module& module, const Settings& settings, const Resources& resources,
                   uint32_t most_registers)
    : module_(module),
      settings_(settings),
      resources_(resources),
      most_registers_(most_registers),
      code_(module) {}

std::optional<Signature> Compiler::Add(uint32_t function) {
  places_.resize(module_.size());
  signatures_.resize(module_.functions.size());
  if (!signatures_[function] && !HasRoomFor(WordsOfSignature(module_.functions[function]))) {
    return std::nullopt;
  }
  Declare(function);
  while (!uncompiled_.empty()) {
    const uint32_t next = uncompiled_.back();
    uncompiled_.pop_back();
    CompileFunction(next);
  }
  return signatures_[function];
}

std::optional<Register> Compiler::AddVariable(const sem::Type* type) {
  return HasRoomFor(words_.Of(type)) ? std::optional(NewRegisters(words_.Of(type))) : std::nullopt;
}

const Signature& Compiler::Declare(uint32_t function) {
  std::optional<Signature>& signature = signatures_[function];
  if (signature) return *signature;
  const ir::Function& declared = module_.functions[function];
  signature = {.entry = code_.NewLabel()};
  for (const ValueId parameter : declared.parameters) {
    const Register first = signature->parameters.emplace_back(NewResult(parameter));
    (*this)[parameter].address = {.varying_offset = first, .memory = first + 1};
    (*this)[parameter].end = first + 2;
  }
  if (declared.result != nullptr) signature->result = NewRegisters(words_.Of(declared.result));
  uncompiled_.push_back(function);
  return *signature;
}

void Compiler::CompileFunction(uint32_t function) {
  const Signature& signature = Declare(function);
  std::span<const ValueId> rest = module_.functions[function].body;
  for (const ValueId id : rest) {
    for (const ValueId operand : module_.OperandsOf(module_[id])) ++(*this)[operand].uses_left;
  }
  code_.Place(signature.entry);
  code_.origin = {};
  borrowed_.clear();
  ControlFlow flow(code_);
  while (!rest.empty()) {
    const ValueId id = code_.origin = rest.front();
    if (!HasRoomFor(id)) {
      code_.Place(signature.entry);
      return code_.Add(step::Refuse{id, /*is_too_large=*/true});
    }
    size_t taken = 1;
    const ValueId unbound = UseOperands(id);
    if (unbound) code_.Add(step::Refuse{unbound});
    if (ir::IsControlFlow(module_[id].op)) {
      CopyBorrowedValues();
      taken = CompileControl(rest, signature.result, flow);
    } else {
      Compile(id);
    }
    rest = rest.subspan(taken);
  }
  flow.EndFunction();
}

size_t Compiler::CompileControl(std::span<const ValueId> rest, Register result, ControlFlow& flow) {
  const ValueId id = rest.front();
  const ir::Instruction& instruction = module_[id];
  const Register operand = instruction.operand_count > 0 ? OperandOf(id, 0).first : kZeroRegister;
  const auto starts_with = [&](std::initializer_list<Op> ops) {
    return rest.size() >= ops.size() &&
           std::ranges::equal(rest.first(ops.size()), ops, {},
                              [&](ValueId at) { return module_[at].op; });
  };
  switch (instruction.op) {
    case Op::kIf:
      // The test of nearly every loop has this form.
      if (starts_with({Op::kIf, Op::kElse, Op::kBreak, Op::kEnd})) {
        flow.BreakWhen(operand, false);
        return 4;
      }
      flow.If(operand);
      break;
    case Op::kElse:
      flow.Else();
      break;
    case Op::kSwitch: {
      const Register selector = NewRegisters(2);
      Copy(selector, operand, 1);
      flow.Switch(selector, selector + 1);
      break;
    }
    case Op::kCase: {
      std::vector<Word> values;
      for (const ValueId value : module_.OperandsOf(instruction)) {
        values.push_back(code_.first_words[(*this)[value].first]);
      }
      flow.Case(values, instruction.is_default());
      break;
    }
    case Op::kLoop:
      flow.Loop();
      break;
    case Op::kContinuing:
      flow.Continuing();
      break;
    case Op::kBreakIf:
      flow.BreakWhen(operand, true);
      break;
    case Op::kBreak:
      flow.Break();
      break;
    case Op::kContinue:
      flow.Continue();
      break;
    case Op::kReturn:
      if (instruction.operand_count > 0) {
        const uint32_t count = words_.Of(module_[module_.Operand(id, 0)].type);
        code_.Add(step::Assign{result, operand, count}, count);
      }
      flow.Return();
      break;
    default:
      flow.End();
  }
  return 1;
}

void Compiler::Compile(ValueId id) {
  switch (module_[id].op) {
    case Op::kVariable:
      return Variable(id);
    case Op::kLoad:
      return Load(id);
    case Op::kStore:
      return Store(id);
    case Op::kMember:
    case Op::kElement:
      return Access(id);
    case Op::kSwizzle:
      return Swizzle(id);
    case Op::kConstruct:
      return Construct(id);
    case Op::kConvert:
      return Convert(id);
    case Op::kIntrinsic:
      return Intrinsic(id);
    case Op::kCall:
      return Call(id);
    case Op::kObserve:
      return code_.Add(step::Observe{OperandOf(id, 0).first}, 0);
    default:
      NewResult(id);
      code_.Add(step::Refuse{id});
  }
}

void Compiler::Call(ValueId id) {
  CopyBorrowedValues();
  const Signature& callee = Declare(module_[id].callee());
  const std::vector<ValueId>& parameters = module_.functions[module_[id].callee()].parameters;
  for (uint32_t i = 0; i < parameters.size(); ++i) {
    const ir::Instruction& parameter = module_[parameters[i]];
    if (parameter.is_pointer()) {
      PassPointer(OperandOf(id, i), callee.parameters[i], parameter.type);
    } else {
      Copy(callee.parameters[i], OperandOf(id, i).first, words_.Of(parameter.type));
    }
  }
  code_.Add(step::Call{callee.entry});
  if (module_[id].type != nullptr) Copy(NewResult(id), callee.result, words_.Of(module_[id].type));
}

void Compiler::Construct(ValueId id) {
  const std::span<const ValueId> parts = module_.OperandsOf(module_[id]);
  const Register first = NewResult(id);
  const Register end = first + words_.Of(module_[id].type);
  // One scalar is used again and again, to fill a vector.
  for (uint32_t next = first, part = 0; next < end; part = (part + 1) % parts.size()) {
    const uint32_t count = words_.Of(module_[parts[part]].type);
    Copy(next, (*this)[parts[part]].first, count);
    next += count;
  }
}

void Compiler::Swizzle(ValueId id) {
  const Register first = NewResult(id);
  for (uint32_t lane = 0; lane < module_[id].type->rows; ++lane) {
    Copy(first + lane, OperandOf(id, 0).first + module_[id].component(lane), 1);
  }
}

uint64_t Compiler::WordsOf(ValueId id) {
  const ir::Instruction& value = module_[id];
  const bool holds_pointee =
      value.op == Op::kVariable ||
      (value.op == Op::kGlobal && value.space == sem::AddressSpace::kPrivate);
  if (value.is_pointer() && !holds_pointee) return kPointerRegisters;
  return value.type != nullptr ? words_.Of(value.type) : 0;
}

uint64_t Compiler::WordsOfSignature(const ir::Function& function) {
  uint64_t words = function.result != nullptr ? words_.Of(function.result) : 0;
  for (const ValueId parameter : function.parameters) words += WordsOf(parameter);
  return words;
}

// An instruction takes no more than a few times the registers of its result and its operands.
bool Compiler::HasRoomFor(ValueId id) {
  uint64_t words = WordsOf(id);
  for (const ValueId operand : module_.OperandsOf(module_[id])) words += WordsOf(operand);
  return HasRoomFor(words) && code_.steps.size() < kMostCompiledSteps;
}

Register Compiler::NewRegisters(uint32_t count) {
  const auto first = static_cast<Register>(code_.first_words.size());
  code_.first_words.resize(first + count);
  return first;
}

Register Compiler::NewResult(ValueId id) {
  return (*this)[id].first = NewRegisters(static_cast<uint32_t>(WordsOf(id)));
}

Register Compiler::ConstantRegister(Word word) {
  const auto [entry, is_new] = scalar_constants_.try_emplace(word);
  if (is_new) code_.first_words[entry->second = NewRegisters(1)] = word;
  return entry->second;
}

Register Compiler::ConstantRegisters(sem::Constant value) {
  const sem::Type* type = value.type();
  if (type->is_scalar()) return ConstantRegister(sem::BitsOf(type->scalar, value.scalar()));
  const void* parts =
      type->has_lanes() ? static_cast<const void*>(value.data().lanes) : value.data().elements;
  const auto [entry, is_new] = other_constants_.try_emplace({type, parts});
  if (is_new) {
    entry->second = NewRegisters(words_.Of(type));
    Word* words = &code_.first_words[entry->second];
    WriteWords(value, words, 1);
  }
  return entry->second;
}

ValueId Compiler::UseOperands(ValueId id) {
  ValueId unbound;
  for (const ValueId operand : module_.OperandsOf(module_[id])) {
    Place& place = (*this)[operand];
    --place.uses_left;
    if (const sem::Constant value = module_.ConstantOf(operand)) {
      place.first = ConstantRegisters(value);
    } else if (module_[operand].op == Op::kGlobal && !place.is_set) {
      place.is_set = PlaceGlobal(operand);
      if (!place.is_set) unbound = operand;
    }
  }
  return unbound;
}

void Compiler::Share(ValueId id, Register first, bool is_borrowed) {
  (*this)[id].first = first;
  (*this)[id].is_borrowed = is_borrowed;
  if (is_borrowed) borrowed_.push_back(id);
}

void Compiler::CopyBorrowedValues() {
  for (const ValueId id : borrowed_) {
    Place& place = (*this)[id];
    if (place.uses_left == 0) continue;
    if (!HasRoomFor(WordsOf(id))) {
      code_.Add(step::Refuse{id, /*is_too_large=*/true});
      break;
    }
    const Register variable = place.first;
    Copy(NewResult(id), variable, words_.Of(module_[id].type));
    place.is_borrowed = false;
  }
  borrowed_.clear();
}

}  // namespace sheen::exec
