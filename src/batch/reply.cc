#include "src/batch/reply.h"

#include <nlohmann/json.hpp>
#include <variant>

namespace sheen::batch {
namespace {

// Reserves room, since a JSON object copies its fields when it grows.
Json ObjectWithRoom(size_t fields = 16) {
  Json::object_t object;
  object.reserve(fields);
  return object;
}

void AppendLocation(Json& object, const Location& location) {
  const auto [line, column] = location.start();
  Append(object, "file", location.file());
  if (!location.file().starts_with('<')) Append(object, "path", location.file());
  Append(object, "line", line);
  Append(object, "column", column);
  Append(object, "offset", location.offset());
  Append(object, "length", location.length());
}

Json NoteToJson(const Note& note) {
  Json object = ObjectWithRoom();
  Append(object, "message", note.message);
  if (note.location) AppendLocation(object, *note.location);
  return object;
}

Json FixToJson(const Fix& fix) {
  Json edits = Json::array();
  for (const Edit& edit : fix.edits) {
    Append(edits.emplace_back(LocationToJson(edit.location)), "text", edit.text);
  }
  return {{"message", fix.message}, {"edits", std::move(edits)}};
}

// Gives the scalars from `next` onwards the shape of `type`.
Json Shape(const Type& type, const Scalar*& next) {
  if (type.is_scalar() && std::holds_alternative<double>(*next))
    return NumberToJson(std::get<double>(*next++));
  if (type.is_scalar()) return std::visit([](auto scalar) { return Json(scalar); }, *next++);
  if (type.kind() == TypeKind::kStruct) {
    Json members = ObjectWithRoom(type.count());
    for (uint32_t i = 0; const std::optional<Member> member = type.member(i); ++i) {
      Append(members, member->name, Shape(member->type, next));
    }
    return members;
  }
  const Type element = *type.element();
  Json::array_t elements(type.count());
  for (Json& item : elements) item = Shape(element, next);
  return elements;
}

}  // namespace

Json LocationToJson(const Location& location) {
  Json object = ObjectWithRoom();
  AppendLocation(object, location);
  return object;
}

Json DiagnosticToJson(const Diagnostic& diagnostic) {
  Json object = ObjectWithRoom();
  Append(object, "severity", ToString(diagnostic.severity));
  Append(object, "phase", ToString(diagnostic.phase));
  Append(object, "code", diagnostic.code);
  Append(object, "message", diagnostic.message);
  AppendLocation(object, diagnostic.location);
  Json& notes = Append(object, "notes", Json::array());
  for (const Note& note : diagnostic.notes) notes.push_back(NoteToJson(note));
  Json& fixes = Append(object, "fixes", Json::array());
  for (const Fix& fix : diagnostic.fixes) fixes.push_back(FixToJson(fix));
  return object;
}

void Reply::AddDiagnostics(std::vector<Diagnostic> diagnostics) {
  for (Diagnostic& diagnostic : diagnostics) {
    has_error_ |= diagnostic.severity == Severity::kError;
    diagnostics_.push_back(std::move(diagnostic));
  }
}

void Reply::Refuse(std::string cause) {
  if (!refusal_) refusal_ = std::move(cause);
}

void Reply::AddField(std::string_view key, Json value) {
  if (fields_ == nullptr) fields_ = std::make_shared<Json>(ObjectWithRoom());
  Append(*fields_, key, std::move(value));
}

Json Reply::Expand(const Value& value) {
  const std::optional<std::vector<Scalar>> scalars = Take(value.ToScalars());
  if (!scalars) return nullptr;
  expanded_scalars_ += scalars->size();
  const Scalar* next = scalars->data();
  return Shape(value.type(), next);
}

std::string Reply::TakeLine(const Json* id) {
  Json object = ObjectWithRoom();
  if (id != nullptr) Append(object, "id", *id);
  Append(object, "ok", ok());
  if (refusal_) {
    Append(object, "error", *refusal_);
    return Dump(object);
  }
  if (const std::shared_ptr<Json> fields = std::move(fields_)) {
    for (auto& [key, value] : fields->get_ref<Json::object_t&>()) {
      Append(object, key, std::move(value));
    }
  }
  Json& list = Append(object, "diagnostics", Json::array());
  for (const Diagnostic& diagnostic : diagnostics_) list.push_back(DiagnosticToJson(diagnostic));
  return Dump(object);
}

}  // namespace sheen::batch
