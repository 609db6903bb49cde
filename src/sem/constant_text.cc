#include "src/sem/constant_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <limits>
#include <map>

#include "src/base/float_reading.h"
#include "src/base/format.h"
#include "src/base/limits.h"
#include "src/sem/rounding.h"

namespace sheen::sem {
namespace {

template <typename... Args>
std::string Chars(Args... args) {
  std::array<char, 48> buffer;
  return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), args...).ptr};
}

// The decimal with the fewest digits that reads back as `value`. It is clear of a tie, where a
// compiler that rounds to double first can go wrong. It stays in range, which the shortest spelling
// of the largest f32 does not.
double ShortestDecimal(ScalarKind kind, double value) {
  const bool is_small_integer = std::abs(value) <= 0x1p32 && value == std::trunc(value);
  if (kind == ScalarKind::kAbstractFloat || is_small_integer) return value;
  const auto reads_back = [&](double decimal) {
    return RoundNeighbourhood(kind, decimal) == std::pair(value, value) &&
           std::abs(decimal) <= MaxFloat(kind);
  };
  if (kind == ScalarKind::kF32) {
    const double decimal =
        ReadDouble(Chars(static_cast<float>(value), std::chars_format::scientific));
    if (reads_back(decimal)) return decimal;
  }
  for (int precision = 0; precision < std::numeric_limits<double>::digits10; ++precision) {
    const double decimal = ReadDouble(Chars(value, std::chars_format::scientific, precision));
    if (reads_back(decimal)) return decimal;
  }
  return value;
}

// Whether a decimal of up to 15 digits equals `value`.
bool IsShortDecimal(double value) {
  double power_of_five = 1;
  for (; value != std::trunc(value); value *= 2) power_of_five *= 5;
  return std::abs(value) * power_of_five < 1e15;
}

// A compiler may round an inexact literal either way, and Tint rounds an f16 towards zero.
std::string ExactFloatText(double value) {
  if (IsShortDecimal(value)) return FloatText(ScalarKind::kAbstractFloat, value);
  return (value < 0 ? "-0x" : "0x") + Chars(std::abs(value), std::chars_format::hex);
}

std::string ScalarText(ScalarKind kind, Scalar scalar) {
  if (kind == ScalarKind::kBool) return scalar.as_bool() ? "true" : "false";
  return IsFloat(kind) ? FloatText(kind, scalar.as_float()) : Chars(scalar.as_int());
}

std::string_view Suffix(ScalarKind kind) {
  constexpr std::string_view kSuffixes[] = {"", "", "i", "u", "", "f", "h"};
  return kSuffixes[static_cast<int>(kind)];
}

bool AllLanesAre(Constant value, Scalar lane) {
  for (uint32_t i = 0; i < value.type()->lane_count(); ++i) {
    if (value.lane(i) != lane) return false;
  }
  return true;
}

void AppendText(Constant value, std::string& text) {
  constexpr size_t kLongText = 400;
  const Type* type = value.type();
  if (type->is_scalar()) {
    text += ScalarText(type->scalar, value.scalar());
  } else if (value.is_unexpanded_zero()) {
    text += ToText(type) + "()";
  } else {
    text += type->is_struct() ? ToText(type) : GeneratorName(type);
    text += '(';
    for (uint32_t i = 0; i < type->count; ++i) {
      if (i > 0) text += ", ";
      if (text.size() > kLongText && !type->has_lanes()) {
        text += "...";
        break;
      }
      AppendText(value.element(i), text);
    }
    text += ')';
  }
}

// The argument for which frexp or modf gives these two parts, if there is one.
std::optional<double> SplitArgument(BuiltinStruct builtin, ScalarKind kind, Scalar fraction,
                                    Scalar rest) {
  const double fract = fraction.as_float();
  if (builtin == BuiltinStruct::kModf) {
    const double whole = rest.as_float();
    const double sum = fract == 0 ? whole : RoundTo(kind, whole + fract);
    if (std::trunc(sum) != whole || Scalar::Float(sum - whole) != fraction) return std::nullopt;
    return sum;
  }
  const double product = RoundTo(kind, std::ldexp(fract, static_cast<int>(rest.as_int())));
  int exponent = 0;
  if (std::frexp(product, &exponent) != fract || exponent != rest.as_int()) return std::nullopt;
  return product;
}

class WgslWriter {
 public:
  explicit WgslWriter(const Spelling& spelling) : spelling_(spelling) {}

  std::optional<std::string> Write(Constant value) && {
    if (CountScalars(value) > limits::kExpandedScalars || !Append(value)) return std::nullopt;
    return std::move(text_);
  }

 private:
  static bool HasZeroConstructor(const Type* type) {
    type = WithoutArrays(type);
    return !type->is_abstract() && !(type->is_struct() && type->structure->builtin);
  }

  // How many scalars are written, or 0 for a value that `T()` gives. Shared parts are visited once.
  uint64_t CountScalars(Constant value) {
    const Type* type = value.type();
    const uint64_t least = HasZeroConstructor(type) ? 0 : 1;
    if (type->has_lanes()) return least == 0 && AllLanesAre(value, {}) ? 0 : type->lane_count();
    if (value.is_unexpanded_zero()) return least * type->count * CountScalars(value.element(0));
    if (const auto known = counts_.find(value.data().elements); known != counts_.end()) {
      return known->second;
    }
    uint64_t count = 0;
    uint64_t zeros = 0;
    for (uint32_t i = 0; i < type->count; ++i) {
      const uint64_t in_element = CountScalars(value.element(i));
      count += in_element;
      zeros += in_element == 0 ? 1 : 0;
    }
    if (count + least > 0) count = std::min(count + zeros, limits::kExpandedScalars + 1);
    return counts_[value.data().elements] = count;
  }

  bool Append(Constant value) {
    const Type* type = value.type();
    if (type->is_scalar()) {
      AppendScalar(type->scalar, value.scalar());
      return !IsFloat(type->scalar) || std::isfinite(value.scalar().as_float());
    }
    if (type->is_struct() && type->structure->builtin) return AppendSplit(value);

    std::string name = HasZeroConstructor(type) ? spelling_.TypeName(type) : "";
    const bool is_inferred = name.empty();
    if (is_inferred && !type->is_struct()) name = spelling_.PredeclaredName(GeneratorName(type));
    if (name.empty()) return false;
    text_ += name + '(';
    const bool is_zero = !is_inferred && CountScalars(value) == 0;
    const bool is_splat = type->is_vector() && AllLanesAre(value, value.lane(0));
    const uint32_t count = is_zero ? 0 : is_splat ? 1 : type->count;
    for (uint32_t i = 0; i < count; ++i) {
      if (i > 0) text_ += ", ";
      if (!Append(value.element(i)) || text_.size() > limits::kSourceBytes) return false;
    }
    text_ += ')';
    return true;
  }

  // The minus sign is an operator, so the lowest integers have no literals.
  void AppendScalar(ScalarKind kind, Scalar scalar) {
    if (kind == ScalarKind::kI32 && scalar.as_int() == std::numeric_limits<int32_t>::min()) {
      const std::string name = spelling_.TypeName(kI32);
      text_ += name.empty() ? "(-2147483647i - 1i)" : name + "(-2147483648)";
    } else if (kind == ScalarKind::kAbstractInt &&
               scalar.as_int() == std::numeric_limits<int64_t>::min()) {
      text_ += "(-9223372036854775807 - 1)";
    } else {
      const bool is_f16 = kind == ScalarKind::kF16 && std::isfinite(scalar.as_float());
      text_ += is_f16 ? ExactFloatText(scalar.as_float()) : ScalarText(kind, scalar);
      text_ += Suffix(kind);
    }
  }

  // A result of frexp or modf has no constructor.
  bool AppendSplit(Constant value) {
    const BuiltinStruct builtin = *value.type()->structure->builtin;
    if (builtin == BuiltinStruct::kAtomicCompareExchange) return false;
    const Type* operand = value.element(0).type();
    std::array<Scalar, 4> lanes{};
    for (uint32_t i = 0; i < operand->rows; ++i) {
      const std::optional<double> lane = SplitArgument(
          builtin, operand->scalar, value.element(0).lane(i), value.element(1).lane(i));
      if (!lane) return false;
      lanes[i] = Scalar::Float(*lane);
    }
    const std::string name =
        spelling_.PredeclaredName(builtin == BuiltinStruct::kFrexp ? "frexp" : "modf");
    text_ += name + '(';
    const bool is_written =
        Append(operand->is_scalar() ? Constant::FromScalar(operand, lanes[0])
                                    : Constant(operand, {.lanes = lanes.data()}));
    text_ += ')';
    return is_written && !name.empty();
  }

  const Spelling& spelling_;
  std::string text_;
  std::map<const Constant*, uint64_t> counts_;
};

}  // namespace

std::string FloatText(ScalarKind kind, double value) {
  if (!std::isfinite(value))
    return std::isnan(value) ? "NaN" : value < 0 ? "-Infinity" : "Infinity";
  const double decimal = ShortestDecimal(kind, value);
  if (decimal == 0 || (std::abs(decimal) >= 1e-5 && std::abs(decimal) < 1e10)) {
    return Chars(decimal, std::chars_format::fixed) + (decimal == std::trunc(decimal) ? ".0" : "");
  }
  // C++ writes 1e+20 and 1e-07, for 1e20 and 1e-7.
  std::string text = Chars(decimal, std::chars_format::scientific);
  const size_t sign = text.find('e') + 1;
  if (text[sign + 1] == '0') text.erase(sign + 1, 1);
  if (text[sign] == '+') text.erase(sign, 1);
  return text;
}

std::string ToText(Constant value) {
  std::string text;
  AppendText(value, text);
  return text;
}

bool HoldsNegativeZero(Constant value) {
  const Type* type = value.type();
  if (type->is_scalar()) return IsFloat(type->scalar) && value.scalar() == Scalar::Float(-0.0);
  if (value.is_unexpanded_zero()) return false;
  for (uint32_t i = 0; i < type->count; ++i) {
    if (HoldsNegativeZero(value.element(i))) return true;
  }
  return false;
}

std::string Spelling::TypeName(const Type* type) const { return ToText(type); }

std::string Spelling::PredeclaredName(std::string_view name) const { return std::string(name); }

std::optional<std::string> ToWgsl(Constant value, const Spelling& spelling) {
  return WgslWriter(spelling).Write(value);
}

}  // namespace sheen::sem
