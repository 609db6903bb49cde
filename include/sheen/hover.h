#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sheen/diagnostic.h"
#include "sheen/export.h"
#include "sheen/module.h"
#include "sheen/prove.h"

// What an editor shows of the name or the expression under the pointer.
namespace sheen {

// Where a member lies in its structure, in bytes.
struct MemberLayout {
  std::string name;
  std::string type;
  uint32_t offset = 0;
  uint32_t size = 0;  // Of its type, whatever @size says.
  uint32_t align = 0;
  uint32_t padding = 0;  // Up to the next member, or to the structure's end.
};

struct Hover {
  // Of the name or the expression.
  Location location;
  // One line: the head of a declaration, a builtin's overload, or else the type.
  std::string code = {};
  std::optional<Type> type = {};
  std::optional<Value> value = {};
  std::optional<EvaluationStage> stage = {};
  // Only of a number that has no value.
  std::optional<Range> range = {};
  // The comments just above the declaration, or else after it on its line, without their marks.
  std::string documentation = {};
  // Whether this is a type's name, so that the layout of `type` is of interest.
  bool is_type = false;
  // Every member of a structure that is named, or the one member that is.
  std::vector<MemberLayout> layout = {};
};

// The module may have errors. A `file` is as for Module::ExpressionAt.
SHEEN_API std::optional<Hover> HoverAt(const Module& module, Position position);
SHEEN_API std::optional<Hover> HoverAt(const Module& module, std::string_view file,
                                       Position position);

// No text of the shader's becomes HTML, a link or an image.
SHEEN_API std::string ToMarkdown(const Hover& hover);

}  // namespace sheen
