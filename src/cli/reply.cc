#include "src/cli/reply.h"

#include <variant>

namespace sheen::cli {
namespace {

JsonObject LocationToJson(const Location& location) {
  const auto [line, column] = location.start();
  return JsonObject()
      .Add("file", location.file())
      .Add("line", line)
      .Add("column", column)
      .Add("offset", location.offset())
      .Add("length", location.length());
}

JsonObject DiagnosticToJson(const Diagnostic& diagnostic) {
  JsonList notes;
  for (const Note& note : diagnostic.notes) {
    JsonObject fields = JsonObject().Add("message", note.message);
    if (note.location) fields.AddAll(LocationToJson(*note.location));
    notes.Add(fields);
  }
  return JsonObject()
      .Add("severity", ToString(diagnostic.severity))
      .Add("phase", ToString(diagnostic.phase))
      .Add("message", diagnostic.message)
      .AddAll(LocationToJson(diagnostic.location))
      .Add("notes", notes);
}

// Gives the scalars from `next` onwards the shape of `type`.
Json Shape(const Type& type, const Scalar*& next) {
  if (type.is_scalar()) return std::visit([](auto scalar) { return Json(scalar); }, *next++);
  if (type.kind() == TypeKind::kStruct) {
    JsonObject members;
    for (uint32_t i = 0; i < type.count(); ++i) {
      const Member member = *type.member(i);
      members.Add(member.name, Shape(member.type, next));
    }
    return members;
  }
  const Type element = *type.element();
  JsonList elements;
  for (uint32_t i = 0; i < type.count(); ++i) elements.Add(Shape(element, next));
  return elements;
}

}  // namespace

Json Reply::Expand(const Value& value) {
  const std::optional<std::vector<Scalar>> scalars = Take(value.ToScalars());
  if (!scalars) return nullptr;
  const Scalar* next = scalars->data();
  return Shape(value.type(), next);
}

JsonObject Reply::ToJson() const {
  JsonList diagnostics;
  for (const Diagnostic& diagnostic : diagnostics_) diagnostics.Add(DiagnosticToJson(diagnostic));
  JsonObject reply = JsonObject().Add("ok", ok_);
  if (ok_) reply.AddAll(fields_);
  reply.Add("diagnostics", diagnostics);
  return reply;
}

}  // namespace sheen::cli
