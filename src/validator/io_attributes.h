#pragma once

#include <cstdint>
#include <vector>

#include "src/base/enum_set.h"
#include "src/validator/context.h"

namespace sheen::validator {

using StageSet = EnumSet<sem::ShaderStage, uint8_t>;

// A row of the specification's table of built-in values.
struct BuiltinValueInfo {
  StageSet input_of;
  StageSet output_of;
  const sem::Type* type;  // Null for clip_distances, which has several.
  FeatureSet features = {};
};
BuiltinValueInfo InfoOf(sem::BuiltinValue value);

// A parameter, a result or a member, which its attributes may make an input or output of a stage.
struct IoItem {
  static IoItem Of(const sem::Member& member) {
    return {member.syntax->attributes, &member.io, member.type, member.syntax->name.span};
  }

  bool Has(ast::AttributeKind kind) const { return ast::Find(attributes, kind) != nullptr; }
  // Of an attribute that it has.
  Span SpanOf(ast::AttributeKind kind) const { return ast::Find(attributes, kind)->span; }

  ast::Attributes attributes;
  const sem::IoAttributes* io;  // Lacks the values that the resolver refused.
  const sem::Type* type;
  Span span;
};

struct UsedLocation {
  uint32_t location;
  Span span;
  Span owner;  // A member or a parameter. Repeats within one owner are checked on their own.
};

// The rules that hold whatever the stage and direction.
void CheckIoAttributes(const Context& context, const IoItem& item);
void CheckMemberIoAttributes(const Context& context, const sem::Struct& structure);
void CheckDistinctLocations(const Context& context, std::vector<UsedLocation>& locations);

}  // namespace sheen::validator
