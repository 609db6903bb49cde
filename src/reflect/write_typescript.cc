// A TypeScript module. What it gives to WebGPU is plain data, so it needs no package of types.

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>

#include "src/reflect/host_code.h"
#include "src/reflect/host_writer.h"
#include "src/reflect/typescript_runtime.h"
#include "src/sem/stage_variables.h"

namespace sheen::reflect {
namespace {

// The keywords that WGSL does not reserve too, and the names that a module cannot declare.
bool IsReservedInTypeScript(std::string_view name) {
  return IsAmong(" arguments eval exports function in private void Object undefined globalThis ",
                 name);
}

// A value can have these names, but a type cannot.
std::string InterfaceName(const Record& record) {
  constexpr std::string_view kWords =
      " any bigint boolean infer keyof never number object string symbol unique unknown ";
  return Format(IsAmong(kWords, record.name) ? "__$0" : "$0", record.name);
}

// A property keeps its WGSL name, whatever it is.
std::string PropertyKey(std::string_view name) {
  const bool is_ascii = std::ranges::all_of(name, [](uint8_t byte) { return byte < 0x80; });
  return Format(is_ascii ? "$0" : "\"$0\"", name);
}

const sem::Type* WithoutAtomic(const sem::Type* type) {
  return type->Is(sem::TypeKind::kAtomic) ? type->element : type;
}

struct VertexFormat {
  std::string name;
  uint32_t size;
};

// The format that holds `type` exactly. WebGPU has none of three halves.
VertexFormat VertexFormatOf(const sem::Type* type) {
  const bool is_half = type->scalar == sem::ScalarKind::kF16;
  const uint32_t lanes = is_half && type->rows == 3 ? 4 : type->rows;
  const std::string_view stem = is_half                                 ? "float16"
                                : type->scalar == sem::ScalarKind::kF32 ? "float32"
                                : type->scalar == sem::ScalarKind::kI32 ? "sint32"
                                                                        : "uint32";
  return {Format(lanes > 1 ? "$0x$1" : "$0", stem, lanes), lanes * (is_half ? 2 : 4)};
}

// A list has an item for each group up to the last. No device has anything like this many.
bool FitsInList(const BindGroupLayouts& layouts) {
  constexpr uint32_t kMostGroups = 64;
  return layouts.empty() || layouts.rbegin()->first < kMostGroups;
}

class TypeScriptWriter : public HostWriter {
 public:
  TypeScriptWriter(HostShader shader, const HostPipelines& pipelines, diag::List& diagnostics)
      : HostWriter(shader, {IsReservedInTypeScript, IsReservedInTypeScript}, {"[", "]"},
                   diagnostics),
        pipelines_(pipelines) {}

 private:
  std::string TypeName(const sem::Type* type) const {
    type = WithoutAtomic(type);
    if (type->is_scalar()) return type == sem::kBool ? "boolean" : "number";
    if (type->is_struct()) return InterfaceName(module().RecordOf(type));
    const std::string element = TypeName(type->element);
    if (type->is_array()) return element + "[]";
    return Format("[$0]", ListOf(std::vector(type->count, element)));
  }

  // A `__Shape` of the runtime.
  std::string ShapeOf(const sem::Type* type) const {
    type = WithoutAtomic(type);
    if (type->is_scalar()) return Format("\"$0\"", type);
    if (type->is_struct()) return "__shape_" + module().RecordOf(type).name;
    return Format("{ of: $0, count: $1, stride: $2 }", ShapeOf(type->element), type->count,
                  type->stride());
  }

  std::string AccessTo(const sem::Type* type, uint32_t size) {
    needs_runtime_ = true;
    return Format("/* @__PURE__ */ __access<$0>($1, $2)", TypeName(type), size, ShapeOf(type));
  }

  void WriteRecord(const Record& record) override {
    if (record.representation != Representation::kMemory) return;
    const std::span<const sem::Member> members = record.type->structure->members;
    Add("\nexport interface $0 {\n", InterfaceName(record));
    for (const sem::Member& member : members) {
      Add("  $0: $1;\n", PropertyKey(member.name), TypeName(member.type));
    }
    Add("}\nconst $0: __Shape = { members: [\n", ShapeOf(record.type));
    for (const sem::Member& member : members) {
      Add("  { name: \"$0\", at: $1, of: $2 },\n", member.name, member.offset,
          ShapeOf(member.type));
    }
    Add("] };\nexport const $0 = {\n  size: $1,\n  align: $2,\n  members: {\n", record.name,
        record.type->size, record.type->align);
    for (const sem::Member& member : members) {
      const sem::Type* type = member.type;
      Add("    $0: { type: \"$1\", offset: $2, size: $3", PropertyKey(member.name), type,
          member.offset, member.size);
      if (type->is_array() || type->is_matrix()) Add(", stride: $0", type->stride());
      if (type->is_array() && !type->is_runtime_sized()) Add(", count: $0", type->count);
      Add(" },\n");
    }
    Add("  },\n  ...$0,\n} as const;\n", AccessTo(record.type, record.type->size));
  }

  void WriteConstant(const HostConstant& constant) override {
    Add("export const $0 = ", constant.name);
    WriteValue(constant.value, Representation::kNumbers);
    Add(constant.value.type()->is_scalar() ? ";\n" : " as const;\n");
  }

  void WritePipelineCode() override {
    for (const auto& [name, type] : module().buffers()) {
      Add("export const $0 = $1;\n", name, AccessTo(type, type->size));
    }
    if (!module().overrides().empty()) WriteOverrides();
    if (pipelines_.entry_points.empty()) return;

    std::set<std::string_view> features;
    Add("\nexport const $0 = {\n", module().NameOf(Extra::kEntryPoints));
    for (const HostEntryPoint& entry_point : pipelines_.entry_points) {
      WriteEntryPoint(entry_point);
      features.insert(entry_point.features.begin(), entry_point.features.end());
    }
    Add("};\n\nexport const $0 = [$1];\n", module().NameOf(Extra::kRequiredFeatures),
        ListOf(features, "\"$0\" as const"));
    if (!pipelines_.layouts || !FitsInList(*pipelines_.layouts)) return;
    Add("export const $0 = ", module().NameOf(Extra::kBindGroupLayouts));
    WriteLayouts(*pipelines_.layouts, "");
    Add(";\n");
  }

  void WriteOverrides() {
    std::map<std::string_view, size_t> users;
    for (const HostEntryPoint& entry_point : pipelines_.entry_points) {
      for (const std::string& name : entry_point.overrides) ++users[name];
    }
    Add("\nexport interface $0 {\n", module().NameOf(Extra::kOverrides));
    for (const HostOverride& item : module().overrides()) {
      const sem::Variable& variable = *item.variable;
      const size_t count = users[variable.name()];
      const bool is_required =
          !variable.node().initializer && count > 0 && count == pipelines_.entry_points.size();
      Add("  $0$1: $2;\n", PropertyKey(variable.name()), is_required ? "" : "?",
          TypeName(variable.type));
    }
    Add("}\n/** The `constants` of a pipeline's stage. */\n"
        "export function $0(values: $1) {\n  const constants: { [key: string]: number } = {};\n",
        module().NameOf(Extra::kOverrideConstants), module().NameOf(Extra::kOverrides));
    for (const HostOverride& item : module().overrides()) {
      Add("  if (values[\"$0\"] !== undefined) constants[\"$1\"] = +values[\"$0\"];\n",
          item.variable->name(), item.key);
    }
    Add("  return constants;\n}\n");
  }

  void WriteEntryPoint(const HostEntryPoint& entry_point) {
    const sem::Function& function = *entry_point.function;
    Add("  $0: {\n    entryPoint: \"$1\" as const,\n    stage: \"$2\" as const,\n",
        PropertyKey(function.name()), function.name(), *function.stage);
    Add("    requiredFeatures: [$0],\n", ListOf(entry_point.features, "\"$0\" as const"));
    if (entry_point.immediate_size > 0) Add("    immediateSize: $0,\n", entry_point.immediate_size);
    if (function.stage == sem::ShaderStage::kVertex) WriteVertexBuffers(function);
    if (FitsInList(entry_point.layouts)) {
      Add("    bindGroupLayouts: ");
      WriteLayouts(entry_point.layouts, "    ");
      Add(",\n");
    }
    Add("  },\n");
  }

  // One buffer that interleaves the attributes, if there are any.
  void WriteVertexBuffers(const sem::Function& function) {
    uint64_t end = 0;
    Add("    buffers: [");
    for (const sem::StageVariable& input : sem::InputsOf(function)) {
      if (!input.io.location) continue;
      if (end == 0) Add("{\n      attributes: [\n");
      const VertexFormat format = VertexFormatOf(input.type);
      const uint64_t offset = sem::RoundUp(std::min(format.size, 4U), end);
      Add("        { name: \"$0\", shaderLocation: $1, format: \"$2\", offset: $3 } as const,\n",
          input.name, *input.io.location, format.name, offset);
      end = offset + format.size;
    }
    if (end > 0) Add("      ],\n      arrayStride: $0,\n    }", sem::RoundUp(4, end));
    Add("],\n");
  }

  void WriteLayouts(const BindGroupLayouts& layouts, std::string_view indent) {
    if (layouts.empty()) return Add("[]");
    Add("[\n");
    uint32_t next = 0;
    for (const auto& [group, entries] : layouts) {
      while (next++ < group) Add("$0  { entries: [] },\n", indent);
      Add("$0  { entries: [\n", indent);
      for (const auto& [binding, entry] : entries) Add("$0    $1 as const,\n", indent, entry);
      Add("$0  ] },\n", indent);
    }
    Add("$0]", indent);
  }

  std::string Enclose(std::string declarations) const override {
    // A file that exports nothing would not be a module.
    if (declarations.empty()) return "export {};\n";
    if (!needs_runtime_) return declarations;
    return Format("/// <reference lib=\"es2015\" />\n$0$1", declarations, kTypeScriptRuntime);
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
      WriteValue(value.element(i), Representation::kNumbers);
    }
    Add(" }");
  }

  const HostPipelines& pipelines_;
  bool needs_runtime_ = false;
};

}  // namespace

std::string WriteTypeScript(HostShader shader, const HostPipelines& pipelines,
                            diag::List& diagnostics) {
  return TypeScriptWriter(shader, pipelines, diagnostics).Write();
}

}  // namespace sheen::reflect
