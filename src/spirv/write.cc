#include "src/spirv/write.h"

#include <array>
#include <unordered_map>
#include <utility>

#include "src/base/format.h"
#include "src/spirv/code.h"
#include "src/spirv/control_flow.h"
#include "src/spirv/entry_point.h"
#include "src/spirv/lines.h"
#include "src/spirv/lowerings.h"
#include "src/spirv/memory.h"
#include "src/spirv/places.h"
#include "src/spirv/subroutines.h"

namespace sheen::spirv {
namespace {

class ModuleWriter {
 public:
  ModuleWriter(const ir::Module& module, const Locator& locate)
      : module_(module),
        code_(static_cast<bool>(locate)),
        places_(code_, module.types),
        subroutines_(code_, places_),
        memory_(code_, places_, subroutines_),
        lines_(code_, locate),
        values_(module.size()),
        is_indexed_(module.size()) {}

  Assembler& Run() {
    FindIndexedValues();
    WriteEntryPoint(*module_.functions[0].source, DeclareGlobals(), code_, memory_, subroutines_);
    while (const Subroutine* subroutine = subroutines_.TakeUnwritten()) {
      if (code_.out.exceeded() != nullptr) break;
      code_.StartFunction(subroutine->id, subroutine->result, subroutine->parameters);
      subroutine->task.kind == Task::Kind::kFunction ? WriteBody(*subroutine)
                                                     : memory_.WriteCopy(*subroutine);
      code_.EndFunction();
    }
    return code_.out;
  }

 private:
  // SPIR-V can take a computed element of an array or a matrix only from memory.
  void FindIndexedValues() {
    for (uint32_t i = 0; i < module_.size(); ++i) {
      const ir::ValueId id(i);
      if (module_[id].op != ir::Op::kElement || module_[id].is_pointer()) continue;
      const ir::ValueId whole = module_.Operand(id, 0);
      if (!module_.ConstantOf(module_.Operand(id, 1)) && !module_[whole].type->is_vector()) {
        is_indexed_[whole.index()] = true;
      }
    }
  }

  // Returns those in workgroup memory.
  std::vector<const Place*> DeclareGlobals() {
    std::vector<const Place*> workgroup;
    for (const ir::ValueId id : module_.globals) {
      const Word first = module_[id].operand_count != 0 ? ValueOf(module_.Operand(id, 0)).id : 0;
      const Place* place = places_.Global(module_.VariableOf(id), first);
      values_[id.index()] = At(place);
      if (place->storage == spv::StorageClassWorkgroup) workgroup.push_back(place);
    }
    return workgroup;
  }

  void WriteBody(const Subroutine& subroutine) {
    const ir::Function& function = module_.functions[subroutine.task.function];
    code_.out.Name(subroutine.id, function.source->name());
    for (size_t i = 0; i < function.parameters.size(); ++i) {
      const ir::ValueId parameter = function.parameters[i];
      Value argument = subroutine.arguments[i];
      if (argument.type->Is(sem::TypeKind::kBuffer)) {
        Place buffer = *argument.place;
        buffer.type = module_[parameter].type;  // The parameter's buffer may be smaller.
        argument = At(places_.Keep(buffer));
      }
      Define(parameter, argument);
    }

    ControlFlow flow(code_, module_, function);
    for (uint32_t i = 0; i < function.body.size(); i = flow.SkipUnreachable(i + 1)) {
      if (code_.out.exceeded() != nullptr) return;
      const ir::Instruction& instruction = module_[function.body[i]];
      if (!ir::EndsPart(instruction.op)) lines_.Mark(instruction.span);
      if (ir::IsControlFlow(instruction.op)) {
        const bool has_operand = instruction.operand_count != 0 && instruction.op != ir::Op::kCase;
        flow.Write(i, has_operand ? ValueOf(module_.OperandsOf(instruction)[0]).id : 0);
      } else {
        Define(function.body[i], Compute(instruction));
      }
    }
  }

  static Value At(const Place* place) { return {0, place->type, place}; }

  Value ValueOf(ir::ValueId id) {
    const sem::Constant constant = module_.ConstantOf(id);
    return constant ? Value{code_.types.Constant(constant), constant.type()} : values_[id.index()];
  }

  void Define(ir::ValueId id, Value value) {
    values_[id.index()] = value;
    const ir::Instruction& instruction = module_[id];
    if (instruction.name) {
      const Word named = instruction.op == ir::Op::kVariable ? value.place->variable : value.id;
      if (named != 0) code_.out.Name(named, module_.VariableOf(id).name());
    }
    if (is_indexed_[id.index()]) {
      const Place* copy = copies_[value.id] = places_.Local(value.type);
      memory_.Store(copy, value);
    }
  }

  Value Compute(const ir::Instruction& instruction) {
    const std::span<const ir::ValueId> operands = module_.OperandsOf(instruction);
    if (instruction.op == ir::Op::kElement) return Element(operands[0], operands[1]);
    arguments_.clear();
    for (const ir::ValueId operand : operands) arguments_.push_back(ValueOf(operand));
    const sem::Type* type = instruction.type;
    switch (instruction.op) {
      case ir::Op::kVariable: {
        const Place* place = places_.Local(type);
        memory_.Store(place,
                      operands.empty() ? Value{code_.types.Zero(type), type} : arguments_[0]);
        return At(place);
      }
      case ir::Op::kLoad:
        return type->is_handle() ? arguments_[0] : memory_.Load(arguments_[0].place);
      case ir::Op::kStore:
        memory_.Store(arguments_[0].place, arguments_[1]);
        return {};
      case ir::Op::kMember:
        return Part(arguments_[0], instruction.member());
      case ir::Op::kSwizzle:
        return Swizzle(instruction, arguments_[0]);
      case ir::Op::kConstruct:
        return Construct(type);
      case ir::Op::kConvert:
        return code_.Convert(type->scalar, arguments_[0]);
      case ir::Op::kIntrinsic:
        return WriteIntrinsic({code_, places_, memory_, module_, instruction, type, arguments_});
      case ir::Op::kCall:
        return subroutines_.Call({Task::Kind::kFunction, instruction.callee()}, type, arguments_);
      default:
        assert(instruction.op == ir::Op::kDiscard);
        code_.out.Require(spv::CapabilityDemoteToHelperInvocationEXT);
        code_.Do(spv::OpDemoteToHelperInvocationEXT, {});
        return {};
    }
  }

  Value Part(Value whole, uint32_t position) {
    return whole.place != nullptr ? At(places_.Part(whole.place, position))
                                  : code_.Extract(whole, position);
  }

  Value Element(ir::ValueId composite, ir::ValueId position) {
    const Value whole = ValueOf(composite);
    if (const sem::Constant known = module_.ConstantOf(position)) {
      return Part(whole, static_cast<uint32_t>(known.scalar().as_int()));
    }
    const Value index = ValueOf(position);
    if (whole.place != nullptr) return At(places_.Element(whole.place, index));
    if (whole.type->is_vector()) {
      return code_.Apply(spv::OpVectorExtractDynamic, whole.type->element, {whole, index});
    }
    const Place*& copy = copies_[whole.id];
    if (copy == nullptr) copy = places_.Private(whole);  // Only a constant has no copy.
    return memory_.Load(places_.Element(copy, index));
  }

  Value Swizzle(const ir::Instruction& swizzle, Value vector) {
    std::array<Word, 6> operands = {vector, vector};
    const uint32_t width = swizzle.type->rows;
    for (uint32_t lane = 0; lane < width; ++lane) operands[2 + lane] = swizzle.component(lane);
    return code_.Apply(spv::OpVectorShuffle, swizzle.type, std::span(operands.data(), 2 + width));
  }

  Value Construct(const sem::Type* type) {
    if (type->is_vector() && arguments_.size() == 1) return code_.Widen(arguments_[0], type->rows);
    parts_.assign(arguments_.begin(), arguments_.end());
    if (!type->is_matrix() || parts_.size() == type->columns) {
      return code_.Apply(spv::OpCompositeConstruct, type, parts_);
    }
    return code_.Assemble(type, [&](uint32_t column) {
      return code_.Apply(spv::OpCompositeConstruct, type->element,
                         std::span(parts_).subspan(size_t{column} * type->rows, type->rows));
    });
  }

  const ir::Module& module_;
  Code code_;
  Places places_;
  Subroutines subroutines_;
  Memory memory_;
  Lines lines_;
  std::vector<Value> values_;     // By ValueId, in the subroutine that is being written.
  std::vector<bool> is_indexed_;  // By ValueId.
  std::unordered_map<Word, const Place*> copies_;  // Of the values that are indexed.
  std::vector<Value> arguments_;
  std::vector<Word> parts_;
};

}  // namespace

Written Write(const ir::Module& module, const Locator& locate) {
  ModuleWriter writer(module, locate);
  Assembler& out = writer.Run();
  std::vector<uint32_t> words = out.Finish();
  const Limit* limit = out.exceeded();
  return {std::move(words), limit != nullptr ? Format("$0 $1", limit->most, limit->what) : ""};
}

}  // namespace sheen::spirv
