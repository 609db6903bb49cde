// A header for C11, C++11 and later.

#include <cstdint>
#include <limits>
#include <set>

#include "src/reflect/host_code.h"
#include "src/reflect/host_writer.h"

namespace sheen::reflect {
namespace {

// Those that WGSL does not reserve too.
constexpr std::string_view kCWords =
    // Keywords of C and C++.
    " and and_eq bitand bitor bool char char8_t char16_t char32_t compl double float int long not"
    " contract_assert not_eq or or_eq private short signed typeof_unqual unsigned void wchar_t xor "
    "xor_eq"
    // From the headers that this one includes, and from GCC.
    " NULL offsetof size_t ptrdiff_t max_align_t nullptr_t unreachable linux unix i386"
    // Common in shaders, and macros in headers that a host is likely to include.
    " EOF errno FLT_EPSILON FLT_MAX FLT_MIN INFINITY INT_MAX INT_MIN M_PI NAN UINT_MAX"
    // From kCPrologue.
    " WGSL_ASSERT WGSL_CONST WGSL_INT ";

// Such as `uint8_t` or `SIZE_MAX`.
bool IsFromStdint(std::string_view name) {
  constexpr std::string_view kStems =
      " int8 int16 int32 int64 intmax intptr int_fast8 int_fast16 int_fast32 int_fast64 int_least8"
      " int_least16 int_least32 int_least64 INT8 INT16 INT32 INT64 INTMAX INTPTR INT_FAST8"
      " INT_FAST16 INT_FAST32 INT_FAST64 INT_LEAST8 INT_LEAST16 INT_LEAST32 INT_LEAST64 PTRDIFF"
      " SIG_ATOMIC SIZE WCHAR WINT ";
  if (name.starts_with('u') || name.starts_with('U')) name.remove_prefix(1);
  const size_t cut = name.rfind('_');
  return cut != std::string_view::npos && IsAmong(" t C MAX MIN WIDTH ", name.substr(cut + 1)) &&
         IsAmong(kStems, name.substr(0, cut));
}

bool IsReservedInCStruct(std::string_view name) {
  const bool is_the_compilers =
      name.size() > 1 && name[0] == '_' && name[1] >= 'A' && name[1] <= 'Z';
  return is_the_compilers || IsAmong(kCWords, name) || IsFromStdint(name);
}

bool IsReservedInCFile(std::string_view name) {
  // What a prefix and a name can spell between them, of the standard headers' names.
  constexpr std::string_view kLibraryNames =
      " aligned_alloc at_quick_exit atomic_bool atomic_exchange atomic_flag atomic_init atomic_int"
      " atomic_load atomic_store atomic_uint call_once clock_t div_t double_t float_t jmp_buf"
      " math_errhandling memory_order mode_t once_flag quick_exit random_data random_r rand_r"
      " static_assert thread_local time_t timer_t u_int ";
  return name == "main" || IsAmong(kLibraryNames, name) || IsReservedInCStruct(name);
}

// Whether a header that came earlier may well have made a member's name a macro.
bool LooksLikeMacro(std::string_view name) {
  const auto is_upper = [](char c) { return c >= 'A' && c <= 'Z'; };
  const bool is_word = name.size() > 1 && name[1] >= 'a' && name[1] <= 'z';
  return (is_upper(name[0]) && !is_word) ||
         IsAmong(" complex imaginary math_errhandling noreturn stderr stdin stdout ", name);
}

// Spells a byte that is not ASCII in hexadecimal, so that different files stay apart.
std::string CPrefixFrom(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string prefix;
  for (const char c : text) {
    const auto byte = static_cast<uint8_t>(c);
    const bool is_letter = (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
    if (byte >= 0x80) {
      prefix += {'x', kDigits[byte / 16], kDigits[byte % 16]};
    } else if (is_letter || (c >= '0' && c <= '9')) {
      prefix += prefix.empty() && !is_letter ? std::string("shader_") + c : std::string(1, c);
    } else if (!prefix.empty() && !prefix.ends_with('_')) {
      prefix += '_';
    }
  }
  return prefix.empty() || prefix.ends_with('_') ? prefix : prefix + '_';
}

// Constants are not macros, which would replace members and the host's own names. In C, only an
// enumerator can size an array or label a case.
constexpr std::string_view kCPrologue = R"(
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define WGSL_ASSERT(condition) static_assert(condition, #condition)
#define WGSL_CONST constexpr
#define WGSL_INT(type, name, value) constexpr type name = value
#else
#define WGSL_ASSERT(condition) _Static_assert(condition, #condition)
#ifdef __GNUC__
#define WGSL_CONST __attribute__((__unused__)) static const
#else
#define WGSL_CONST static const
#endif
#define WGSL_INT(type, name, value) enum { name = value }
#endif
)";

constexpr std::string_view kCEpilogue = R"(
#undef WGSL_ASSERT
#undef WGSL_CONST
#undef WGSL_INT
#endif
)";

std::string_view CScalarName(HostScalar scalar) {
  constexpr std::string_view kScalars[] = {"bool",   "int64_t", "int32_t",  "uint32_t",
                                           "double", "float",   "uint16_t", "uint8_t"};
  return kScalars[static_cast<int>(scalar)];
}

std::string CDeclaration(const HostType& type, std::string_view name) {
  // In C++, only `struct` lets a member have the name of a member's type.
  std::string text = type.record != nullptr ? Format("struct $0 $1", type.record->name, name)
                                            : Format("$0 $1", CScalarName(type.scalar), name);
  for (const uint32_t extent : type.extents) text += Format("[$0]", extent);
  return text;
}

// FNV-1a, which is the same on every machine.
uint64_t Fingerprint(std::string_view text) {
  uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : text) hash = (hash ^ static_cast<uint8_t>(byte)) * 0x100000001b3;
  return hash;
}

class CWriter : public HostWriter {
 public:
  CWriter(HostShader shader, std::string_view prefix, diag::List& diagnostics)
      : HostWriter(shader, {IsReservedInCFile, IsReservedInCStruct, CPrefixFrom(prefix)},
                   {"{", "}"}, diagnostics) {}

 private:
  void WriteRecord(const Record& record) override {
    Add("\ntypedef struct $0 {\n", record.name);
    for (const Field& field : record.fields) {
      if (LooksLikeMacro(field.name)) shielded_.insert(field.name);
      Add("  $0;", CDeclaration(field.type, field.name));
      field.member != nullptr ? Add("  // $0\n", field.member->type) : Add("\n");
    }
    Add("} $0;\n", record.name);
    if (record.representation != Representation::kMemory) return;
    Add("WGSL_ASSERT(sizeof($0) == $1);\n", record.name, record.type->size);
    for (const Field& field : record.fields) {
      if (field.member == nullptr) continue;
      Add("WGSL_ASSERT(offsetof($0, $1) == $2);\n", record.name, field.name, field.member->offset);
    }
  }

  void WriteConstant(const HostConstant& constant) override {
    const auto& [name, value] = constant;
    const HostType type = module().TypeOf(value.type(), Representation::kNumbers);
    const bool fits_int = value.type()->is_integer_scalar() &&
                          value.scalar().as_int() == static_cast<int32_t>(value.scalar().as_int());
    if (fits_int) {
      Add("WGSL_INT($0, $1, $2);\n", CScalarName(type.scalar), name, value.scalar().as_int());
      return;
    }
    Add("WGSL_CONST $0 = ", CDeclaration(type, name));
    WriteValue(value, Representation::kNumbers);
    Add(";\n");
  }

  std::string Enclose(std::string declarations) const override {
    std::string before;
    std::string after;
    for (const std::string_view name : shielded_) {
      before += Format("#pragma push_macro(\"$0\")\n#undef $0\n", name);
      after += Format("#pragma pop_macro(\"$0\")\n", name);
    }
    return Format("#ifndef WGSL_$0_H\n#define WGSL_$0_H\n$1$2$3$4$5", Fingerprint(declarations),
                  kCPrologue, before, declarations, after, kCEpilogue);
  }

  std::string Literal(HostScalar type, sem::Scalar value) const override {
    // The digits of the least int64_t are too large for it before they are negated.
    if (type == HostScalar::kI64 && value.as_int() == std::numeric_limits<int64_t>::min()) {
      return "INT64_MIN";
    }
    return PlainLiteral(type, value) + (type == HostScalar::kF32 ? "f" : "");
  }

  void WriteRecordValue(const Record& record, sem::Constant value) override {
    Add("{");
    for (const Field& field : record.fields) {
      if (&field != record.fields.data()) WriteSeparator();
      field.member != nullptr ? WriteValue(ValueOfField(field, value), record.representation)
                              : Add("{0}");
    }
    Add("}");
  }

  std::set<std::string_view> shielded_;  // From macros, while the header is read.
};

}  // namespace

std::string WriteC(HostShader shader, std::string_view prefix, diag::List& diagnostics) {
  return CWriter(shader, prefix, diagnostics).Write();
}

}  // namespace sheen::reflect
