#include "sheen/value.h"

#include <algorithm>
#include <cmath>

#include "src/api/bridge.h"
#include "src/base/float_environment.h"
#include "src/base/format.h"
#include "src/base/limits.h"
#include "src/resolver/const_eval/const_eval.h"
#include "src/sem/constant_text.h"
#include "src/sem/scalar_bits.h"

namespace sheen {
namespace {

using api::Bridge;

// Room for the most scalars, each padded to a vec4's size.
constexpr uint64_t kExpandedBytes = limits::kExpandedScalars * 16;

// Exact up to limits::kExpandedScalars; past that, it stops counting.
uint64_t CountScalars(const sem::Type* type) {
  if (type->has_lanes()) return type->lane_count();
  if (type->is_array()) {
    return std::min(CountScalars(type->element) * type->count, limits::kExpandedScalars + 1);
  }
  uint64_t count = 0;
  for (const sem::Member& member : type->structure->members) {
    if (count <= limits::kExpandedScalars) count += CountScalars(member.type);
  }
  return count;
}

// Calls `visit` with each scalar of `value`, and the offset at which it lies in memory.
void ForEachScalar(sem::Constant value, uint32_t offset, const auto& visit) {
  const sem::Type* type = value.type();
  if (type->is_scalar()) return visit(value, offset);
  for (uint32_t i = 0; i < type->count; ++i) {
    const uint32_t step =
        type->is_struct() ? type->structure->members[i].offset : i * type->stride();
    ForEachScalar(value.element(i), offset + step, visit);
  }
}

Scalar PublicScalar(sem::Constant value) {
  const sem::ScalarKind kind = value.type()->scalar;
  if (sem::IsFloat(kind)) return value.scalar().as_float();
  if (sem::IsInteger(kind)) return value.scalar().as_int();
  return value.scalar().as_bool();
}

template <typename T>
std::optional<T> ScalarAs(sem::Constant value) {
  if (!value.type()->is_scalar()) return std::nullopt;
  const Scalar scalar = PublicScalar(value);
  const T* held = std::get_if<T>(&scalar);
  return held != nullptr ? std::optional(*held) : std::nullopt;
}

// Reports, unless the value is small enough to be written out.
bool CheckExpandable(const sem::Type* type, Span span, diag::List& diagnostics) {
  if (CountScalars(type) <= limits::kExpandedScalars) return true;
  diagnostics.Error("too-large"_code, span,
                    "cannot write out this '$0': it has more than the limit of $1 scalars", type,
                    limits::kExpandedScalars);
  return false;
}

void ReportNoExpression(sem::Constant value, Span span, diag::List& diagnostics) {
  bool is_finite = true;
  ForEachScalar(value, 0, [&](sem::Constant part, uint32_t /*offset*/) {
    is_finite &= !sem::IsFloat(part.type()->scalar) || std::isfinite(part.scalar().as_float());
  });
  if (is_finite) {
    diagnostics.Error("too-large"_code, span,
                      "cannot write out this '$0': no expression of up to $1 bytes gives it",
                      value.type(), limits::kSourceBytes);
  } else {
    diagnostics.Error("not-finite"_code, span,
                      "cannot write out this '$0': WGSL has no infinity or NaN", value.type());
  }
}

std::vector<std::byte> LayOut(sem::Constant value, Span span, diag::List& diagnostics) {
  Arena arena;
  resolver::ConstEval evaluator(arena);
  std::vector<std::byte> bytes(value.type()->size);
  ForEachScalar(value, 0, [&](sem::Constant scalar, uint32_t offset) {
    if (diagnostics.has_errors()) return;
    const sem::Type* type = sem::ScalarType(sem::Concretized(scalar.type()->scalar));
    if (type != scalar.type()) scalar = evaluator.Convert(type, scalar);
    if (!scalar) {
      diagnostics.Error("evaluation-failed"_code, span, "$0", evaluator.error());
      return;
    }
    const uint32_t bits = sem::BitsOf(type->scalar, scalar.scalar());
    for (uint32_t i = 0; i < type->size; ++i) {
      bytes[offset + i] = static_cast<std::byte>(bits >> 8 * i);
    }
  });
  return bytes;
}

// The names that still have their predeclared meaning at module scope.
class ModuleSpelling : public sem::Spelling {
 public:
  explicit ModuleSpelling(const sem::Program& module) : module_(module) {}

  std::string TypeName(const sem::Type* type) const override {
    if (type->is_struct()) return ToText(type);
    if (type->is_scalar()) return PredeclaredName(ToText(type));
    const std::string generator = GeneratorName(type);
    const std::string element =
        TypeName(type->is_array() ? type->element : sem::ScalarType(type->scalar));
    if (!element.empty() && !PredeclaredName(generator).empty()) {
      return type->is_array() ? Format("array<$0, $1>", element, type->count) : ToText(type);
    }
    if (type->is_array() || type->scalar == sem::ScalarKind::kBool) return "";
    const char suffix = type->scalar == sem::ScalarKind::kF16 ? 'h' : ToText(type->scalar).front();
    return PredeclaredName(generator + suffix);
  }

  std::string PredeclaredName(std::string_view name) const override {
    return module_.FindGlobal(name) == nullptr ? std::string(name) : "";
  }

 private:
  const sem::Program& module_;
};

// The module that `value` belongs to, or in whose scope it was evaluated.
Module ModuleOf(const Value& value) {
  const api::CompilationPtr& owner = Bridge::OwnerOf(value.type());
  return Bridge::Wrap(owner->program->module != nullptr ? owner->parent : owner);
}

// The name or the expression that `value` came from, if it gives that value at module scope.
std::optional<std::string> OriginText(const Value& value, Span origin) {
  const std::string_view text = Bridge::OwnerOf(value.type())->syntax->tree.sources.Text(origin);
  const Result<Value> again = ModuleOf(value).Evaluate(text);
  if (!again || sem::ToWgsl(Bridge::Unwrap(*again)) != sem::ToWgsl(Bridge::Unwrap(value))) {
    return std::nullopt;
  }
  return std::string(text);
}

}  // namespace

std::optional<bool> Value::AsBool() const { return ScalarAs<bool>(Bridge::Unwrap(*this)); }
std::optional<int64_t> Value::AsInt() const { return ScalarAs<int64_t>(Bridge::Unwrap(*this)); }
std::optional<double> Value::AsFloat() const { return ScalarAs<double>(Bridge::Unwrap(*this)); }

std::optional<Value> Value::element(uint32_t index) const {
  if (index >= type_.count()) return std::nullopt;
  return Bridge::Wrap(Bridge::OwnerOf(type_), Bridge::Unwrap(*this).element(index),
                      Bridge::Unwrap(origin_));
}

std::optional<Value> Value::member(std::string_view name) const {
  const sem::Struct* structure = Bridge::Unwrap(type_)->structure;
  const sem::Member* found = structure != nullptr ? structure->FindMember(name) : nullptr;
  if (found == nullptr) return std::nullopt;
  return element(found - structure->members.data());
}

std::string Value::ToString() const {
  const ScopedFloatEnvironment float_environment;
  return sem::ToText(Bridge::Unwrap(*this));
}

Result<std::string> Value::ToWgsl() const {
  const ScopedFloatEnvironment float_environment;
  diag::List diagnostics;
  const sem::Type* type = Bridge::Unwrap(type_);
  const Span span = Bridge::Unwrap(origin_);
  const sem::Constant value = Bridge::Unwrap(*this);
  std::optional<std::string> text =
      sem::ToWgsl(value, ModuleSpelling(api::ProgramOf(ModuleOf(*this))));
  if (!text && sem::ToWgsl(value)) {
    text = OriginText(*this, span);
    if (!text) {
      diagnostics.Error("shadowed-constructor"_code, span,
                        "cannot write out this '$0': the module shadows its constructor", type);
    }
  } else if (!text && CheckExpandable(type, span, diagnostics)) {
    ReportNoExpression(value, span, diagnostics);
  }
  return api::Conclude(Bridge::OwnerOf(type_)->syntax, diagnostics,
                       [&] { return std::move(*text); });
}

Result<std::vector<Scalar>> Value::ToScalars() const {
  diag::List diagnostics;
  CheckExpandable(Bridge::Unwrap(type_), Bridge::Unwrap(origin_), diagnostics);
  return api::Conclude(Bridge::OwnerOf(type_)->syntax, diagnostics, [&] {
    std::vector<Scalar> scalars;
    ForEachScalar(Bridge::Unwrap(*this), 0, [&](sem::Constant scalar, uint32_t /*offset*/) {
      scalars.push_back(PublicScalar(scalar));
    });
    return scalars;
  });
}

Result<std::vector<std::byte>> Value::ToBytes() const {
  const ScopedFloatEnvironment float_environment;
  const sem::Type* type = Bridge::Unwrap(type_);
  const Span span = Bridge::Unwrap(origin_);
  diag::List diagnostics;
  std::vector<std::byte> bytes;
  if (type->size > kExpandedBytes) {
    diagnostics.Error("too-large"_code, span,
                      "cannot write out this '$0': it has more than the limit of $1 bytes", type,
                      kExpandedBytes);
  } else if (CheckExpandable(type, span, diagnostics)) {
    bytes = LayOut(Bridge::Unwrap(*this), span, diagnostics);
  }
  return api::Conclude(Bridge::OwnerOf(type_)->syntax, diagnostics,
                       [&] { return std::move(bytes); });
}

}  // namespace sheen
