// The contents of buffers and textures, to and from numbers.
#include <cmath>
#include <cstring>

#include "sheen/run.h"
#include "src/api/bridge.h"
#include "src/base/float_environment.h"
#include "src/exec/settings.h"
#include "src/exec/texel_format.h"
#include "src/sem/constant_text.h"
#include "src/sem/rounding.h"
#include "src/sem/scalar_bits.h"

namespace sheen {
namespace {

// A buffer's type as a fixed part, and an element that is repeated after it.
struct BufferShape {
  explicit BufferShape(const sem::Type* type) {
    if (type->Is(sem::TypeKind::kBuffer)) {
      element = sem::kU32;
      stride = 4;
    } else if (type->is_runtime_sized()) {
      element = type->element;
      stride = type->stride();
    } else if (type->is_struct() && !type->Has(sem::TypeProperty::kFixedFootprint)) {
      const std::span<const sem::Member> members = type->structure->members;
      for (const sem::Member& member : members.first(members.size() - 1))
        fixed.emplace_back(member.type, member.offset);
      fixed_bytes = members.back().offset;
      element = members.back().type->element;
      stride = members.back().type->stride();
    } else {
      fixed.emplace_back(type, 0);
      fixed_bytes = type->size;
    }
  }

  static void VisitScalars(const sem::Type* type, size_t offset, const auto& visit) {
    if (type->is_scalar()) return visit(type, offset);
    if (type->Is(sem::TypeKind::kAtomic)) return VisitScalars(type->element, offset, visit);
    for (uint32_t i = 0; i < type->count; ++i) {
      const uint32_t start =
          type->is_struct() ? type->structure->members[i].offset : i * type->stride();
      VisitScalars(sem::PartType(type, i), offset + start, visit);
    }
  }

  // Calls `visit` with the type and the offset of each scalar.
  void VisitScalars(size_t elements, const auto& visit) const {
    for (const auto& [type, offset] : fixed) VisitScalars(type, offset, visit);
    for (size_t i = 0; i < elements; ++i) VisitScalars(element, fixed_bytes + i * stride, visit);
  }

  size_t CountScalars(size_t elements) const {
    size_t count = 0;
    VisitScalars(elements, [&](const sem::Type* /*type*/, size_t /*offset*/) { ++count; });
    return count;
  }

  std::vector<std::pair<const sem::Type*, uint32_t>> fixed;
  uint32_t fixed_bytes = 0;
  const sem::Type* element = nullptr;
  uint32_t stride = 0;
};

bool CanBeInBuffer(const sem::Type* type) {
  return (type->Has(sem::TypeProperty::kHostShareable) || type->Is(sem::TypeKind::kBuffer)) &&
         type->size <= exec::kMostResourceBytes;
}

std::optional<uint32_t> BitsOfNumber(sem::ScalarKind kind, double number) {
  if (sem::IsFloat(kind)) {
    const double rounded = sem::RoundTo(kind, number);
    if (std::isfinite(number) && !std::isfinite(rounded)) return std::nullopt;
    return sem::BitsOf(kind, sem::Scalar::Float(rounded));
  }
  const double least = kind == sem::ScalarKind::kI32 ? -0x1p31 : 0;
  if (number != std::trunc(number) || number < least || number >= least + 0x1p32)
    return std::nullopt;
  return static_cast<uint32_t>(static_cast<int64_t>(number));
}

// Gives the reason if it cannot.
std::string FillBuffer(const sem::Type* type, std::span<const double> numbers,
                       std::vector<std::byte>& bytes) {
  if (!CanBeInBuffer(type))
    return Format("a buffer of at most $0 bytes cannot hold it", exec::kMostResourceBytes);
  const BufferShape shape(type);
  const size_t fixed = shape.CountScalars(0);
  const size_t each = shape.element != nullptr ? shape.CountScalars(1) - fixed : 0;
  const size_t elements = each != 0 && numbers.size() > fixed ? (numbers.size() - fixed) / each : 0;
  if (each == 0 && numbers.size() != fixed)
    return Format("it holds $0, not $1", CountOf(fixed, "number"), numbers.size());
  if (each != 0 && (elements == 0 || numbers.size() != fixed + elements * each)) {
    return Format("it holds $0$1 for each of one or more elements, not $2 in all",
                  fixed > 0 ? Format("$0, and then ", CountOf(fixed, "number")) : "",
                  CountOf(each, "number"), numbers.size());
  }
  const uint64_t size = shape.fixed_bytes + uint64_t{elements} * shape.stride;
  if (size > exec::kMostResourceBytes)
    return Format("it would have more than the limit of $0 bytes", exec::kMostResourceBytes);
  bytes.resize(static_cast<size_t>(size));
  std::string fault;
  size_t next = 0;
  shape.VisitScalars(elements, [&](const sem::Type* scalar, size_t offset) {
    if (const std::optional<uint32_t> bits = BitsOfNumber(scalar->scalar, numbers[next++])) {
      std::memcpy(&bytes[offset], &*bits, scalar->size);
    } else if (fault.empty()) {
      fault = Format("the number at position $0 is $1, which does not fit in '$2'", next - 1,
                     sem::FloatText(sem::ScalarKind::kAbstractFloat, numbers[next - 1]), scalar);
    }
  });
  return fault;
}

}  // namespace

Result<std::vector<std::byte>> NumbersToBytes(const Type& type, std::span<const double> numbers) {
  const ScopedFloatEnvironment float_environment;
  diag::List diagnostics;
  diagnostics.set_phase(diag::Phase::kExecution);
  std::vector<std::byte> bytes;
  if (const std::string fault = FillBuffer(api::Bridge::Unwrap(type), numbers, bytes);
      !fault.empty()) {
    diagnostics.Error("bad-resource"_code, {}, "cannot fill '$0': $1", api::Bridge::Unwrap(type),
                      fault);
  }
  return api::Conclude(api::Bridge::OwnerOf(type)->syntax, diagnostics,
                       [&] { return std::move(bytes); });
}

std::vector<double> BytesToNumbers(const Type& type, std::span<const std::byte> bytes) {
  const ScopedFloatEnvironment float_environment;
  if (!CanBeInBuffer(api::Bridge::Unwrap(type))) return {};
  const BufferShape shape(api::Bridge::Unwrap(type));
  if (bytes.size() < shape.fixed_bytes) return {};
  std::vector<double> numbers;
  const size_t elements =
      shape.element != nullptr ? (bytes.size() - shape.fixed_bytes) / shape.stride : 0;
  shape.VisitScalars(elements, [&](const sem::Type* scalar, size_t offset) {
    uint32_t bits = 0;
    std::memcpy(&bits, &bytes[offset], scalar->size);
    const sem::Scalar value = sem::ScalarOf(scalar->scalar, bits);
    numbers.push_back(sem::IsFloat(scalar->scalar) ? value.as_float()
                                                   : static_cast<double>(value.as_int()));
  });
  return numbers;
}

std::optional<std::vector<std::byte>> ConvertTexels(std::span<const std::byte> texels,
                                                    std::string_view from, std::string_view to) {
  const ScopedFloatEnvironment float_environment;
  const std::optional<exec::TexelFormat> source = exec::TexelFormat::Find(from);
  const std::optional<exec::TexelFormat> target = exec::TexelFormat::Find(to);
  if (!source || !target || source->scalar() != target->scalar()) return std::nullopt;
  const size_t count = texels.size() / source->bytes();
  std::vector<std::byte> converted(count * target->bytes());
  for (size_t i = 0; i < count; ++i) {
    target->Encode(source->Decode(&texels[i * source->bytes()]), &converted[i * target->bytes()]);
  }
  return converted;
}

}  // namespace sheen
