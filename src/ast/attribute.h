#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "src/ast/expression.h"
#include "src/base/diagnostics.h"
#include "src/base/name_index.h"

namespace sheen::ast {

struct Name {
  Symbol symbol;
  Span span;
};

enum class AttributeKind : uint8_t {
  kAlign,
  kBinding,
  kBlendSrc,
  kBuiltin,
  kCompute,
  kConst,
  kDiagnostic,
  kFragment,
  kGroup,
  kId,
  kInterpolate,
  kInvariant,
  kLocation,
  kMustUse,
  kSize,
  kSubgroupSize,
  kVertex,
  kWorkgroupSize,
};
inline constexpr auto kAttributeNames =
    IndexNames("align", "binding", "blend_src", "builtin", "compute", "const", "diagnostic",
               "fragment", "group", "id", "interpolate", "invariant", "location", "must_use",
               "size", "subgroup_size", "vertex", "workgroup_size");
constexpr std::string_view ToText(AttributeKind kind) { return kAttributeNames[kind]; }

// In the order of diag::Severity.
inline constexpr auto kSeverityNames = IndexNames("off", "info", "warning", "error");

// The arguments of a `diagnostic` directive or attribute: `(severity, category.rule)`.
struct DiagnosticControl {
  diag::Severity severity = diag::Severity::kError;
  Name category;  // Has no symbol when the rule is a single name.
  Name rule;
  Span span;
};

// The parser has checked the number of arguments.
struct Attribute {
  AttributeKind kind = AttributeKind::kAlign;
  Span span;
  std::span<const ExprId> arguments;
  std::span<const Name> names;                 // Of @builtin and @interpolate, in their place.
  const DiagnosticControl* control = nullptr;  // Of @diagnostic, in their place.
};

// A list that is kept in an arena. Most are empty, so it takes only a pointer in its node.
class Attributes {
 public:
  using Items = std::span<const Attribute>;

  Attributes() = default;
  explicit Attributes(const Items* items) : items_(items) {}

  Items::iterator begin() const { return items_->begin(); }
  Items::iterator end() const { return items_->end(); }
  bool empty() const { return items_ == &kNone; }
  const Attribute& front() const { return items_->front(); }

 private:
  static constexpr Items kNone = {};

  const Items* items_ = &kNone;
};

// The first attribute of a kind, or null.
inline const Attribute* Find(Attributes attributes, AttributeKind kind) {
  for (const Attribute& attribute : attributes) {
    if (attribute.kind == kind) return &attribute;
  }
  return nullptr;
}

}  // namespace sheen::ast
