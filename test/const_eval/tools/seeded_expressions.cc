// Prints 100,000 seeded constant expressions, each with its value or its error. Builds for two
// hosts must print the same. It calls ConstEval directly, which needs no compiled part of Abseil.

#include <array>
#include <cinttypes>
#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include "src/base/float_environment.h"
#include "src/base/format.h"
#include "src/resolver/const_eval/const_eval.h"
#include "src/sem/constant_text.h"
#include "test/const_eval/samples.h"

namespace sheen::reference {
namespace {

using resolver::ConstEval;
using sem::ScalarKind;

struct Operation {
  std::string_view name;
  ConstEval::Evaluator evaluate;
  // The types of the result and of each operand. With the chosen float type and width, `t` is a
  // scalar or a vector, `s` a scalar, `v` a vector and `m` a square matrix. `n` is like `t`, of
  // i32. `u` is a u32, `f` an f32, `2` and `4` are vectors of f32, and `3` is a vec3.
  std::string_view types;
};

constexpr Operation kOperations[] = {
    {"+", &ConstEval::Add, "ttt"},
    {"-", &ConstEval::Subtract, "ttt"},
    {"*", &ConstEval::Multiply, "ttt"},
    {"/", &ConstEval::Divide, "ttt"},
    {"%", &ConstEval::Remainder, "ttt"},
    {"*", &ConstEval::Multiply, "nnn"},
    {"/", &ConstEval::Divide, "nnn"},
    {"%", &ConstEval::Remainder, "nnn"},
    {"*", &ConstEval::MatrixProduct, "mmm"},
    {"*", &ConstEval::MatrixProduct, "vmv"},
    {"abs", &ConstEval::Abs, "tt"},
    {"acos", &ConstEval::Acos, "ss"},
    {"acosh", &ConstEval::Acosh, "ss"},
    {"asin", &ConstEval::Asin, "ss"},
    {"asinh", &ConstEval::Asinh, "tt"},
    {"atan", &ConstEval::Atan, "tt"},
    {"atan2", &ConstEval::Atan2, "ttt"},
    {"atanh", &ConstEval::Atanh, "ss"},
    {"bitcast<f32>", &ConstEval::Bitcast, "fu"},
    {"ceil", &ConstEval::Ceil, "tt"},
    {"cos", &ConstEval::Cos, "tt"},
    {"cosh", &ConstEval::Cosh, "tt"},
    {"cross", &ConstEval::Cross, "333"},
    {"degrees", &ConstEval::Degrees, "tt"},
    {"determinant", &ConstEval::Determinant, "sm"},
    {"distance", &ConstEval::Distance, "stt"},
    {"dot", &ConstEval::Dot, "svv"},
    {"exp", &ConstEval::Exp, "tt"},
    {"exp2", &ConstEval::Exp2, "tt"},
    {"faceForward", &ConstEval::FaceForward, "vvvv"},
    {"floor", &ConstEval::Floor, "tt"},
    {"fma", &ConstEval::Fma, "tttt"},
    {"fract", &ConstEval::Fract, "tt"},
    {"inverseSqrt", &ConstEval::InverseSqrt, "ss"},
    {"ldexp", &ConstEval::Ldexp, "ttn"},
    {"length", &ConstEval::Length, "st"},
    {"log", &ConstEval::Log, "ss"},
    {"log2", &ConstEval::Log2, "ss"},
    {"max", &ConstEval::Max, "ttt"},
    {"min", &ConstEval::Min, "ttt"},
    {"mix", &ConstEval::Mix, "tttt"},
    {"normalize", &ConstEval::Normalize, "vv"},
    {"pack2x16float", &ConstEval::PackFloat, "u2"},
    {"pack2x16unorm", &ConstEval::PackUnorm, "u2"},
    {"pack4x8snorm", &ConstEval::PackSnorm, "u4"},
    {"pow", &ConstEval::Pow, "sss"},
    {"quantizeToF16", &ConstEval::QuantizeToF16, "ff"},
    {"radians", &ConstEval::Radians, "tt"},
    {"reflect", &ConstEval::Reflect, "vvv"},
    {"refract", &ConstEval::Refract, "vvvs"},
    {"round", &ConstEval::Round, "tt"},
    {"saturate", &ConstEval::Saturate, "tt"},
    {"sign", &ConstEval::Sign, "tt"},
    {"sin", &ConstEval::Sin, "tt"},
    {"sinh", &ConstEval::Sinh, "tt"},
    {"smoothstep", &ConstEval::Smoothstep, "tttt"},
    {"sqrt", &ConstEval::Sqrt, "ss"},
    {"step", &ConstEval::Step, "ttt"},
    {"tan", &ConstEval::Tan, "tt"},
    {"tanh", &ConstEval::Tanh, "tt"},
    {"trunc", &ConstEval::Trunc, "tt"},
    {"unpack2x16float", &ConstEval::UnpackFloat, "2u"},
    {"unpack2x16snorm", &ConstEval::UnpackSnorm, "2u"},
    {"unpack4x8unorm", &ConstEval::UnpackUnorm, "4u"},
};

// A text and its value, which is empty after an error.
struct Expression {
  std::string text;
  sem::Constant value;
};

class Generator {
 public:
  explicit Generator(Samples& samples) : samples_(samples) {}

  void PrintOne() {
    const Operation& operation = PickOperation();
    const Expression call = Call(operation, 2);
    std::printf("%s", call.text.c_str());
    if (!call.value) {
      std::printf(" fails: %s\n", eval_.error().c_str());
      return;
    }
    std::printf(" is %s, bits", sem::ToWgsl(call.value).value().c_str());
    for (uint32_t i = 0; i < call.value.type()->lane_count(); ++i) {
      std::printf(" %" PRIx64, static_cast<uint64_t>(call.value.lane(i).as_int()));
    }
    std::printf("\n");
  }

 private:
  const Operation& PickOperation() { return kOperations[samples_.Below(std::size(kOperations))]; }

  const sem::Type* TypeOf(char letter) const {
    const uint32_t rows = width_ == 1 ? 3 : width_;
    switch (letter) {
      case 't':
        return sem::VectorType(kind_, width_);
      case 's':
        return sem::ScalarType(kind_);
      case 'v':
        return sem::VectorType(kind_, rows);
      case 'm':
        return sem::MatrixType(kind_, rows, rows);
      case 'n':
        return sem::VectorType(ScalarKind::kI32, width_);
      case 'u':
        return sem::kU32;
      case 'f':
        return sem::kF32;
      default:
        return sem::VectorType(letter == '3' ? kind_ : ScalarKind::kF32, letter - '0');
    }
  }

  Expression Call(const Operation& operation, int depth) {
    std::vector<std::string> texts;
    std::vector<sem::Constant> args;
    for (const char letter : operation.types.substr(1)) {
      const Expression operand = Operand(TypeOf(letter), depth - 1);
      if (!operand.value) return operand;
      texts.push_back(operand.text);
      args.push_back(operand.value);
    }
    eval_.NameOperation(operation.name);
    return {operation.name.size() == 1 ? Format("($0 $1 $2)", texts[0], operation.name, texts[1])
                                       : Format("$0($1)", operation.name, ListOf(texts)),
            (eval_.*operation.evaluate)(TypeOf(operation.types[0]), args)};
  }

  // A call if one is picked that fits and has a value, or else literals.
  Expression Operand(const sem::Type* type, int depth) {
    const Operation& operation = PickOperation();
    if (depth > 0 && sem::HaveSameShape(TypeOf(operation.types[0]), type)) {
      Expression call = Call(operation, depth);
      if (call.value) call = {Format("$0($1)", type, call.text), eval_.Convert(type, call.value)};
      if (call.value) return call;
    }
    if (type->is_scalar()) return Literal(type);
    std::vector<std::string> texts;
    std::vector<sem::Constant> lanes;
    for (uint32_t i = 0; i < type->lane_count(); ++i) {
      const Expression lane = Literal(sem::ScalarType(type->scalar));
      if (!lane.value) return lane;
      texts.push_back(lane.text);
      lanes.push_back(lane.value);
    }
    return {Format("$0($1)", GeneratorName(type), ListOf(texts)), eval_.Construct(type, lanes)};
  }

  // A float goes through its text, so that writing and reading numbers are compared too.
  Expression Literal(const sem::Type* type) {
    if (sem::IsInteger(type->scalar)) {
      const int64_t number = type == sem::kU32 ? samples_.Below(uint64_t{1} << 32)
                                               : int64_t{samples_.Below(200)} - 170;
      const auto value = sem::Constant::FromScalar(type, sem::Scalar::Int(number));
      return {sem::ToWgsl(value).value(), value};
    }
    const double number = samples_.Next(type->scalar);
    const std::string text =
        sem::ToWgsl(sem::Constant::FromScalar(type, sem::Scalar::Float(std::abs(number)))).value();
    const ast::LiteralKind kind = type == sem::kF16   ? ast::LiteralKind::kF16
                                  : type == sem::kF32 ? ast::LiteralKind::kF32
                                                      : ast::LiteralKind::kAbstractFloat;
    const sem::Constant value = eval_.Literal(kind, text);
    if (!value || !std::signbit(number)) return {text, value};
    return {"-" + text, eval_.Negate(type, std::array{value})};
  }

  Samples& samples_;
  const ScalarKind kind_ = kFloatKinds[samples_.Below(std::size(kFloatKinds))];
  const uint32_t width_ = samples_.Below(4) + 1;
  Arena arena_;
  ConstEval eval_{arena_};
};

}  // namespace
}  // namespace sheen::reference

int main() {
  const sheen::ScopedFloatEnvironment environment;
  sheen::reference::Samples samples(1);
  for (int i = 0; i < 100000; ++i) sheen::reference::Generator(samples).PrintOne();
}
