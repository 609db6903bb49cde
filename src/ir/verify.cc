#include "src/ir/verify.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "src/base/format.h"
#include "src/intrinsics/match.h"

namespace sheen::ir {
namespace {

// Whether an instruction's operands and result have the types that its operation asks for.
class TypeRules {
 public:
  explicit TypeRules(const Module& module) : module_(module), types_(arena_, &module.types) {}

  bool Hold(const Function& function, const Instruction& instruction) {
    const std::span<const ValueId> operands = module_.OperandsOf(instruction);
    const sem::Type* type = instruction.type;
    if (type != nullptr && type->is_abstract()) return false;
    switch (instruction.op) {
      case Op::kVariable:
        return instruction.space == sem::AddressSpace::kFunction &&
               (operands.empty() || IsOneValue(operands, type));
      case Op::kLoad:
        return operands.size() == 1 && PointsAt(operands[0], type) && !instruction.is_pointer();
      case Op::kStore:
        return operands.size() == 2 && PointsAt(operands[0], ValueType(operands[1]));
      case Op::kMember:
      case Op::kElement:
        return !operands.empty() && module_[operands[0]].space == instruction.space &&
               type != nullptr && type == AccessedType(instruction, operands);
      case Op::kSwizzle:
        return operands.size() == 1 && IsSwizzleOf(instruction, ValueType(operands[0]));
      case Op::kConstruct:
        return type != nullptr && AreParts(type, operands);
      case Op::kConvert:
        return operands.size() == 1 && type != nullptr && ValueType(operands[0]) != nullptr &&
               sem::IsConversion(ValueType(operands[0]), type);
      case Op::kIntrinsic:
        return FitsOverload(instruction, operands);
      case Op::kCall:
        return FitsCallee(instruction, operands);
      case Op::kIf:
      case Op::kBreakIf:
        return IsOneValue(operands, sem::kBool);
      case Op::kSwitch:
        return IsOneValue(operands, sem::kI32) || IsOneValue(operands, sem::kU32);
      case Op::kCase:
        return std::ranges::all_of(operands, [&](ValueId value) {
          return module_.ConstantOf(value) && module_[value].type->is_integer_scalar();
        });
      case Op::kReturn:
        return function.result != nullptr ? IsOneValue(operands, function.result)
                                          : operands.empty();
      case Op::kConstant:
      case Op::kGlobal:
      case Op::kParameter:
        return false;
      default:
        return operands.empty() && type == nullptr;
    }
  }

 private:
  // Null for a pointer.
  const sem::Type* ValueType(ValueId id) const {
    return module_[id].is_pointer() ? nullptr : module_[id].type;
  }
  bool IsOneValue(std::span<const ValueId> operands, const sem::Type* type) const {
    return operands.size() == 1 && ValueType(operands[0]) == type;
  }
  bool PointsAt(ValueId id, const sem::Type* type) const {
    return module_[id].is_pointer() && module_[id].type == type;
  }

  const sem::Type* AccessedType(const Instruction& access,
                                std::span<const ValueId> operands) const {
    const sem::Type* whole = module_[operands[0]].type;
    if (access.op == Op::kMember) {
      const bool exists =
          operands.size() == 1 && whole->is_struct() && access.member() < whole->count;
      return exists ? whole->structure->members[access.member()].type : nullptr;
    }
    const bool has_index =
        IsOneValue(operands.subspan(1), sem::kI32) || IsOneValue(operands.subspan(1), sem::kU32);
    const bool has_elements = whole->is_array() || whole->is_matrix() || whole->is_vector();
    return has_index && has_elements ? whole->element : nullptr;
  }

  static bool IsSwizzleOf(const Instruction& swizzle, const sem::Type* vector) {
    if (vector == nullptr || !vector->is_vector() || swizzle.type == nullptr) return false;
    for (uint32_t lane = 0; lane < swizzle.type->rows; ++lane) {
      if (swizzle.component(lane) >= vector->rows) return false;
    }
    return swizzle.type->is_vector() && swizzle.type->scalar == vector->scalar;
  }

  bool AreParts(const sem::Type* whole, std::span<const ValueId> parts) const {
    uint32_t count = 0;
    for (const ValueId id : parts) {
      const sem::Type* part = ValueType(id);
      if (part == nullptr) return false;
      if (whole->has_lanes()) {
        if (!part->has_lanes() || part->scalar != whole->scalar) return false;
        count += part->lane_count();
      } else if (count == whole->count || part != sem::PartType(whole, count)) {
        return false;
      } else {
        ++count;
      }
    }
    if (!whole->has_lanes()) return count == whole->count;
    return count == whole->lane_count() || (whole->is_vector() && count == 1);
  }

  bool FitsOverload(const Instruction& call, std::span<const ValueId> operands) {
    std::array<const sem::Type*, intrinsics::kMaxParameters> arguments{};
    if (operands.size() > arguments.size()) return false;
    std::ranges::transform(operands, arguments.begin(), [&](ValueId id) {
      const Instruction& given = module_[id];
      return given.is_pointer() ? types_.Pointer(*given.space, given.type, sem::Access::kReadWrite)
                                : given.type;
    });
    const intrinsics::Overload& overload = intrinsics::GetOverload(call.overload());
    const bool is_templated =
        call.is_pointer() || overload.builtin == intrinsics::Builtin::kBitcast;
    const intrinsics::CallTypes types{.arguments = {arguments.data(), operands.size()},
                                      .template_argument = is_templated ? call.type : nullptr};
    intrinsics::Match match{};
    const bool fits = overload.is_operator()
                          ? intrinsics::MatchOperator(overload.op, types, match)
                          : intrinsics::MatchBuiltin(overload.builtin, types, types_, match);
    return fits && match.overload == call.overload() &&
           (call.is_pointer() ? match.result->element : match.result) == call.type;
  }

  bool FitsCallee(const Instruction& call, std::span<const ValueId> arguments) const {
    if (call.callee() >= module_.functions.size()) return false;
    const Function& callee = module_.functions[call.callee()];
    const auto fits = [&](ValueId argument, ValueId parameter) {
      const Instruction& given = module_[argument];
      const Instruction& wanted = module_[parameter];
      // A buffer can be passed as a smaller one.
      const bool are_buffers =
          given.type->Is(sem::TypeKind::kBuffer) && wanted.type->Is(sem::TypeKind::kBuffer);
      return given.space == wanted.space && (given.type == wanted.type || are_buffers);
    };
    return call.type == callee.result && std::ranges::equal(arguments, callee.parameters, fits);
  }

  const Module& module_;
  Arena arena_;
  sem::TypeTable types_;
};

class Verifier {
 public:
  explicit Verifier(const Module& module)
      : module_(module), type_rules_(module), is_in_scope_(module.size()) {}

  std::optional<std::string> Check(const Function& function) {
    for (const ValueId parameter : function.parameters) Define(parameter);
    Op previous = Op::kEnd;
    for (size_t i = 0; i < function.body.size(); ++i) {
      const Instruction& instruction = module_[function.body[i]];
      const std::string_view fault = FaultOf(function, instruction, previous);
      if (!fault.empty()) {
        return Format("in '$0', instruction $1 ($2) $3", function.source->name(), i, instruction.op,
                      fault);
      }
      Enter(function.body[i]);
      previous = instruction.op;
    }
    if (!open_.empty()) return Format("in '$0', a construct has no end", function.source->name());
    LeaveScope(0);
    return std::nullopt;
  }

 private:
  struct Part {
    Op op;  // The instruction that started this part.
    size_t first_value;
  };

  std::string_view FaultOf(const Function& function, const Instruction& instruction, Op previous) {
    const auto is_visible = [&](ValueId id) {
      return id.index() < module_.size() &&
             (is_in_scope_[id.index()] || module_[id].op == Op::kConstant ||
              module_[id].op == Op::kGlobal);
    };
    if (!std::ranges::all_of(module_.OperandsOf(instruction), is_visible)) {
      return "uses a value that is not in scope";
    }
    if (!IsInPlace(instruction.op, previous)) return "is out of place";
    return type_rules_.Hold(function, instruction) ? "" : "has the wrong types";
  }

  bool IsInPlace(Op op, Op previous) const {
    if (IsJump(previous) && !EndsPart(op)) return false;
    if (previous == Op::kBreakIf && op != Op::kEnd) return false;
    if (previous == Op::kSwitch) return op == Op::kCase;
    const Op part = open_.empty() ? Op::kEnd : open_.back().op;
    switch (op) {
      case Op::kElse:
        return part == Op::kIf;
      case Op::kCase:
        return part == Op::kCase;
      case Op::kContinuing:
        return part == Op::kLoop;
      case Op::kBreakIf:
        return part == Op::kContinuing;
      case Op::kEnd:
        return !open_.empty() && part != Op::kLoop;
      case Op::kBreak:
        return Innermost({Op::kLoop, Op::kContinuing, Op::kCase}).value_or(Op::kContinuing) !=
               Op::kContinuing;
      case Op::kContinue:
        return Innermost({Op::kLoop, Op::kContinuing}) == Op::kLoop;
      case Op::kReturn:
        return !Innermost({Op::kContinuing});
      default:
        return true;
    }
  }

  std::optional<Op> Innermost(EnumSet<Op> wanted) const {
    for (size_t i = open_.size(); i-- > 0;) {
      if (wanted.Has(open_[i].op)) return open_[i].op;
    }
    return std::nullopt;
  }

  void Enter(ValueId id) {
    const Op op = module_[id].op;
    if (op == Op::kContinuing) {
      open_.back().op = op;
      return;
    }
    if (EndsPart(op)) {
      LeaveScope(open_.back().first_value);
      open_.pop_back();
    }
    if (StartsPart(op)) open_.push_back({op, in_scope_.size()});
    if (module_[id].type != nullptr) Define(id);
  }

  void Define(ValueId id) {
    is_in_scope_[id.index()] = true;
    in_scope_.push_back(id);
  }
  void LeaveScope(size_t first_value) {
    for (; in_scope_.size() > first_value; in_scope_.pop_back()) {
      is_in_scope_[in_scope_.back().index()] = false;
    }
  }

  const Module& module_;
  TypeRules type_rules_;
  std::vector<Part> open_;
  std::vector<ValueId> in_scope_;
  std::vector<bool> is_in_scope_;  // By ValueId.
};

}  // namespace

std::optional<std::string> FindFault(const Module& module) {
  Verifier verifier(module);
  for (const Function& function : module.functions) {
    if (std::optional<std::string> fault = verifier.Check(function)) return fault;
  }
  return std::nullopt;
}

}  // namespace sheen::ir
