// A TypeScript module. It has no structures, so it gives their layouts as data.

#include <algorithm>
#include <cstdint>

#include "src/reflect/host_code.h"
#include "src/reflect/host_writer.h"

namespace sheen::reflect {
namespace {

// The keywords that WGSL does not reserve too, and the names that a module cannot declare.
bool IsReservedInTypeScript(std::string_view name) {
  return IsAmong(" arguments eval exports function in private void Object undefined globalThis ",
                 name);
}

// A property keeps its WGSL name, whatever it is.
std::string PropertyKey(std::string_view name) {
  const bool is_ascii = std::ranges::all_of(name, [](uint8_t byte) { return byte < 0x80; });
  return Format(is_ascii ? "$0" : "\"$0\"", name);
}

class TypeScriptWriter : public HostWriter {
 public:
  TypeScriptWriter(const sem::Program& program, diag::List& diagnostics)
      : HostWriter(program, {IsReservedInTypeScript, IsReservedInTypeScript}, {"[", "]"},
                   diagnostics) {}

 private:
  void WriteRecord(const Record& record) override {
    if (record.form != Form::kMemory) return;
    Add("\nexport const $0 = {\n  size: $1,\n  align: $2,\n  members: {\n", record.name,
        record.type->size, record.type->align);
    for (const sem::Member& member : record.type->structure->members) {
      const sem::Type* type = member.type;
      Add("    $0: { type: \"$1\", offset: $2, size: $3", PropertyKey(member.name), type,
          member.offset, member.size);
      if (type->is_array() || type->is_matrix()) Add(", stride: $0", type->stride());
      if (type->is_array() && !type->is_runtime_sized()) Add(", count: $0", type->count);
      Add(" },\n");
    }
    Add("  },\n} as const;\n");
  }

  void WriteConstant(const HostConstant& constant) override {
    Add("export const $0 = ", constant.name);
    WriteValue(constant.value, Form::kNumbers);
    Add(constant.value.type()->is_scalar() ? ";\n" : " as const;\n");
  }

  // A file that exports nothing would not be a module.
  std::string Enclose(std::string declarations) const override {
    return declarations.empty() ? "export {};\n" : declarations;
  }

  std::string Literal(HostScalar type, sem::Scalar value) const override {
    constexpr int64_t kMaxSafeInteger = (int64_t{1} << 53) - 1;
    const bool is_bigint = type == HostScalar::kI64 &&
                           (value.as_int() > kMaxSafeInteger || value.as_int() < -kMaxSafeInteger);
    // A number is a double, so an f32 needs a double's digits to keep its value.
    return PlainLiteral(type == HostScalar::kF32 ? HostScalar::kF64 : type, value) +
           (is_bigint ? "n" : "");
  }

  void WriteRecordValue(const Record& record, sem::Constant value) override {
    Add("{ ");
    for (uint32_t i = 0; i < record.type->count; ++i) {
      if (i > 0) WriteSeparator();
      Add("$0: ", PropertyKey(record.type->structure->members[i].name));
      WriteValue(value.element(i), Form::kNumbers);
    }
    Add(" }");
  }
};

}  // namespace

std::string WriteTypeScript(const sem::Program& program, diag::List& diagnostics) {
  return TypeScriptWriter(program, diagnostics).Write();
}

}  // namespace sheen::reflect
