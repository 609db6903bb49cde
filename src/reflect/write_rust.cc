// A file for Rust 1.77 and later, as a module or for `include!`.

#include <ranges>

#include "src/reflect/host_code.h"
#include "src/reflect/host_writer.h"

namespace sheen::reflect {
namespace {

// The keywords that WGSL does not reserve too.
bool IsReservedInRustStruct(std::string_view name) { return IsAmong(" box dyn gen in ", name); }

// Also the names that the file itself uses.
bool IsReservedInRustFile(std::string_view name) {
  return IsReservedInRustStruct(name) ||
         IsAmong(" Default bool core f32 f64 i32 i64 u8 u16 u32 ", name);
}

std::string InRustArrays(std::string_view item, const HostType& type) {
  std::string text = std::string(type.extents.size(), '[').append(item);
  for (const uint32_t extent : std::views::reverse(type.extents)) text += Format("; $0]", extent);
  return text;
}

std::string RustType(const HostType& type) {
  constexpr std::string_view kScalars[] = {"bool", "i64", "i32", "u32", "f64", "f32", "u16", "u8"};
  return InRustArrays(
      type.record != nullptr ? type.record->name : kScalars[static_cast<int>(type.scalar)], type);
}

std::string RustZero(const HostType& type) {
  return InRustArrays(type.record != nullptr ? type.record->name + "::default()"
                                             : PlainLiteral(type.scalar, sem::Scalar::Int(0)),
                      type);
}

class RustWriter : public HostWriter {
 public:
  RustWriter(HostShader shader, diag::List& diagnostics)
      : HostWriter(shader, {IsReservedInRustFile, IsReservedInRustStruct}, {"[", "]"},
                   diagnostics) {}

 private:
  void WriteRecord(const Record& record) override {
    Add("\n#[repr(C)]\n#[derive(Clone, Copy)]\n$0pub struct $1 {\n", kAllow, record.name);
    for (const Field& field : record.fields) {
      Add("    pub $0: $1,", field.name, RustType(field.type));
      field.member != nullptr ? Add(" // $0\n", field.member->type) : Add("\n");
    }
    Add("}\n");
    WriteDefault(record);
    if (record.representation == Representation::kMemory) WriteAssertions(record);
  }

  // Rust cannot derive it for an array of more than 32 elements.
  void WriteDefault(const Record& record) {
    Add("impl Default for $0 {\n    fn default() -> Self {\n        Self {\n", record.name);
    for (const Field& field : record.fields) {
      Add("            $0: $1,\n", field.name, RustZero(field.type));
    }
    Add("        }\n    }\n}\n");
  }

  void WriteAssertions(const Record& record) {
    Add("const _: () = assert!(core::mem::size_of::<$0>() == $1);\n", record.name,
        record.type->size);
    for (const Field& field : record.fields) {
      if (field.member == nullptr) continue;
      Add("const _: () = assert!(core::mem::offset_of!($0, $1) == $2);\n", record.name, field.name,
          field.member->offset);
    }
  }

  void WriteConstant(const HostConstant& constant) override {
    Add("$0pub const $1: $2 = ", kAllow, constant.name,
        RustType(module().TypeOf(constant.value.type(), Representation::kNumbers)));
    WriteValue(constant.value, Representation::kNumbers);
    Add(";\n");
  }

  // Paths are in full, as the shader's names may hide those of the prelude.
  void WritePipelineCode() override {
    if (module().overrides().empty()) return;
    const std::string& name = module().NameOf(Extra::kOverrides);
    Add("\n/// An override that is `None` keeps its default.\n"
        "#[derive(Clone, Copy, Debug, Default, PartialEq)]\n$0pub struct $1 {\n",
        kAllow, name);
    for (const HostOverride& item : module().overrides()) {
      Add("    pub $0: core::option::Option<$1>,\n", item.field,
          RustType(module().TypeOf(item.variable->type, Representation::kNumbers)));
    }
    Add("}\n$0impl $1 {\n    /// The `constants` of a pipeline's stage.\n"
        "    pub fn constants(&self) -> impl core::iter::Iterator<Item = (&'static "
        "core::primitive::str, f64)> {\n        core::iter::IntoIterator::into_iter([\n",
        kAllow, name);
    for (const HostOverride& item : module().overrides()) {
      Add("            self.$0.map(|__value| (\"$1\", f64::from(__value))),\n", item.field,
          item.key);
    }
    Add("        ])\n        .flatten()\n    }\n}\n");
  }

  std::string Enclose(std::string declarations) const override { return declarations; }

  std::string Literal(HostScalar type, sem::Scalar value) const override {
    return PlainLiteral(type, value);
  }

  void WriteRecordValue(const Record& record, sem::Constant value) override {
    Add("$0 { ", record.name);
    for (const Field& field : record.fields) {
      if (&field != record.fields.data()) WriteSeparator();
      Add("$0: ", field.name);
      field.member != nullptr ? WriteValue(ValueOfField(field, value), record.representation)
                              : Add("$0", RustZero(field.type));
    }
    Add(" }");
  }

  // On each item, because `include!` takes no attribute for the whole file.
  static constexpr std::string_view kAllow =
      "#[allow(dead_code, nonstandard_style, clippy::all)]\n";
};

}  // namespace

std::string WriteRust(HostShader shader, diag::List& diagnostics) {
  return RustWriter(shader, diagnostics).Write();
}

}  // namespace sheen::reflect
