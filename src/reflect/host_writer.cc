#include "src/reflect/host_writer.h"

#include <utility>

#include "src/base/float16.h"
#include "src/base/limits.h"
#include "src/sem/constant_text.h"

namespace sheen::reflect {

std::string HostWriter::Write() && {
  for (const Record& record : module_.records()) WriteRecord(record);
  if (!module_.constants().empty()) Add("\n");
  for (const HostConstant& constant : module_.constants()) WriteConstant(constant);
  WritePipelineCode();
  if (is_too_long()) {
    diagnostics_.Error("too-large"_code, {},
                       "the host code would be longer than the limit of $0 bytes",
                       limits::kSourceBytes);
    return {};
  }
  return "// Generated from WGSL by Sheen. Do not edit.\n" + Enclose(std::move(text_));
}

bool HostWriter::is_too_long() const { return text_.size() > limits::kSourceBytes; }

void HostWriter::WriteSeparator() {
  // A break reads better after a whole list than inside one.
  const size_t width = text_.ends_with(list_.close) ? 64 : 88;
  const bool is_long =
      text_.size() > width && text_.find('\n', text_.size() - width) == std::string::npos;
  Add(is_long ? ",\n    " : ", ");
}

void HostWriter::WriteValue(sem::Constant value, Representation representation) {
  const sem::Type* type = value.type();
  if (type->is_struct()) return WriteRecordValue(module_.RecordOf(type), value);
  if (!type->is_scalar()) return WriteList(value, type->count, representation);
  const HostScalar host = HostScalarOf(type->scalar, representation);
  const bool is_bits = host == HostScalar::kU16;
  Add("$0", Literal(host, is_bits ? sem::Scalar::Int(F16ToBits(value.scalar().as_float()))
                                  : value.scalar()));
}

void HostWriter::WriteList(sem::Constant value, uint32_t extent, Representation representation) {
  const sem::Type* type = value.type();
  Add(list_.open);
  for (uint32_t i = 0; i < extent && !is_too_long(); ++i) {
    if (i > 0) type->is_vector() ? Add(", ") : WriteSeparator();
    if (type->element->is_vector()) {
      WriteList(value.element(i), ElementExtent(type, representation), representation);
    } else {
      WriteValue(i < type->count ? value.element(i) : sem::Constant::Zero(type->element),
                 representation);
    }
  }
  Add(list_.close);
}

std::string PlainLiteral(HostScalar type, sem::Scalar value) {
  if (type == HostScalar::kBool) return value.as_bool() ? "true" : "false";
  if (type != HostScalar::kF32 && type != HostScalar::kF64) return ToText(value.as_int());
  return sem::FloatText(static_cast<sem::ScalarKind>(type), value.as_float());
}

sem::Constant ValueOfField(const Field& field, sem::Constant value) {
  return value.element(field.member - value.type()->structure->members.data());
}

}  // namespace sheen::reflect
