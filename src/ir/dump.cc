#include "src/ir/dump.h"

#include <string_view>
#include <utility>
#include <vector>

#include "src/base/format.h"
#include "src/intrinsics/overload.h"
#include "src/sem/constant_text.h"

namespace sheen::ir {
namespace {

class Dumper {
 public:
  explicit Dumper(const Module& module) : module_(module), numbers_(module.size()) {}

  std::string Run() {
    for (const ValueId global : module_.globals) Line(global);
    for (const Function& function : module_.functions) {
      last_number_ = 0;
      std::vector<std::string> parameters;
      parameters.reserve(function.parameters.size());
      for (const ValueId parameter : function.parameters) parameters.push_back(Define(parameter));
      const sem::Type* result = function.source->type;
      text_ += Format("fn $0($1)$2\n", function.source->name(), ListOf(parameters),
                      result != nullptr ? Format(" -> $0", result) : "");
      depth_ = 1;
      for (const ValueId id : function.body) Line(id);
    }
    return std::move(text_);
  }

 private:
  std::string Mention(ValueId id) const {
    if (const sem::Constant value = module_.ConstantOf(id)) {
      return value.type() == sem::kU32 ? Format("$0u", value) : ToText(value);
    }
    if (module_[id].op == Op::kGlobal) return Format("@$0", module_.VariableOf(id).name());
    if (!module_[id].name) return Format("%$0", numbers_[id.index()]);
    return Format("%$0.$1", module_.VariableOf(id).name(), numbers_[id.index()]);
  }

  std::string Define(ValueId id) {
    const Instruction& instruction = module_[id];
    numbers_[id.index()] = ++last_number_;
    return instruction.is_pointer()
               ? Format("$0: ptr<$1, $2>", Mention(id), *instruction.space, instruction.type)
               : Format("$0: $1", Mention(id), instruction.type);
  }

  std::string OperationOf(ValueId id) const {
    const Instruction& instruction = module_[id];
    switch (instruction.op) {
      case Op::kMember: {
        const sem::Struct& structure = *module_[module_.Operand(id, 0)].type->structure;
        return Format("member.$0", structure.members[instruction.member()].name);
      }
      case Op::kSwizzle: {
        std::string text = "swizzle.";
        for (uint32_t lane = 0; lane < instruction.type->rows; ++lane) {
          text += "xyzw"[instruction.component(lane)];
        }
        return text;
      }
      case Op::kIntrinsic: {
        const intrinsics::Overload& overload = intrinsics::GetOverload(instruction.overload());
        return std::string(overload.is_operator() ? ToText(overload.op) : ToText(overload.builtin));
      }
      case Op::kCall:
        return Format("call $0", module_.functions[instruction.callee()].source->name());
      case Op::kCase:
        return instruction.is_default() ? "default" : "case";
      default:
        return std::string(ToText(instruction.op));
    }
  }

  void Line(ValueId id) {
    const Instruction& instruction = module_[id];
    if (EndsPart(instruction.op)) --depth_;
    text_.append(size_t{2} * depth_, ' ');
    if (StartsPart(instruction.op)) ++depth_;
    if (instruction.type != nullptr) text_ += Define(id) + " = ";
    text_ += OperationOf(id);
    std::string_view separator = " ";
    for (const ValueId operand : module_.OperandsOf(instruction)) {
      text_.append(std::exchange(separator, ", ")).append(Mention(operand));
    }
    text_ += '\n';
  }

  const Module& module_;
  std::vector<uint32_t> numbers_;  // By ValueId. They count from 1 in each function.
  uint32_t last_number_ = 0;
  uint32_t depth_ = 0;
  std::string text_;
};

}  // namespace

std::string Dump(const Module& module) { return Dumper(module).Run(); }

}  // namespace sheen::ir
