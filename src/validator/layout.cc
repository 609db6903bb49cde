// Address space layout constraints (#address-space-layout-constraints).
#include "src/validator/layout.h"

#include <algorithm>
#include <optional>
#include <string>

namespace sheen::validator {
namespace {

constexpr uint32_t kUniformAlignment = 16;

bool HasStrictLayout(const Context& context, sem::AddressSpace space) {
  return space == sem::AddressSpace::kUniform &&
         !context.Has(Feature::kUniformBufferStandardLayout);
}

std::string Column(uint32_t number) {
  constexpr size_t kWidth = 8;
  const std::string digits = std::to_string(number);
  return std::string(kWidth - std::min(kWidth - 1, digits.size()), ' ') + digits;
}

// Shows the members of `type` around `culprit`, one a line.
void AddLayoutNote(diag::Diagnostic& diagnostic, const sem::Type* type,
                   const sem::Member& culprit) {
  constexpr size_t kMembersEachSide = 8;
  const std::span<const sem::Member> members = type->structure->members;
  const auto position = static_cast<size_t>(&culprit - members.data());
  const size_t first = position - std::min(position, kMembersEachSide);
  const size_t limit = std::min(members.size(), position + kMembersEachSide + 1);

  std::string table = "  offset   align    size";
  if (first > 0) table += "\n     ...";
  for (const sem::Member& member : members.subspan(first, limit - first)) {
    table +=
        Format("\n$0$1$2  $3: $4$5", Column(member.offset), Column(member.align),
               Column(member.size), member.name, member.type, &member == &culprit ? "  <--" : "");
  }
  if (limit < members.size()) table += "\n     ...";
  diagnostic.AddNote(std::nullopt, "'$0' has size $1 and alignment $2, and is laid out as:\n$3",
                     type, type->size, type->align, table);
}

// Why `type` has an array that `uniform` memory cannot hold, if it has.
std::optional<std::string> StrideFault(const sem::Type* type) {
  for (; type->is_array(); type = type->element) {
    if (type->stride() % kUniformAlignment == 0) continue;
    return Format("'$0' has a stride of $1 bytes, but 'uniform' memory needs a multiple of 16",
                  type, type->stride());
  }
  return std::nullopt;
}

// Why `member` cannot be in `uniform` memory, if it cannot. `previous` may be null.
std::optional<std::string> MemberFault(const sem::Member& member, const sem::Member* previous) {
  if ((member.type->is_array() || member.type->is_struct()) &&
      member.offset % kUniformAlignment != 0) {
    return Format("'$0' is at offset $1, but in 'uniform' memory a '$2' needs @align(16)",
                  member.name, member.offset, member.type);
  }
  if (previous != nullptr && previous->type->is_struct()) {
    const uint64_t needed = sem::RoundUp(kUniformAlignment, previous->type->size);
    if (member.offset - previous->offset < needed) {
      return Format("'$0' starts $1 bytes after the structure '$2', but 'uniform' memory needs $3",
                    member.name, member.offset - previous->offset, previous->name, needed);
    }
  }
  return StrideFault(member.type);
}

void AddExtensionNote(diag::Diagnostic& diagnostic) {
  diagnostic.AddNote(std::nullopt, "the language extension '$0' lifts this rule, but is turned off",
                     Feature::kUniformBufferStandardLayout);
}

}  // namespace

uint32_t RequiredAlignment(const Context& context, const sem::Type* type, sem::AddressSpace space) {
  const bool is_rounded_up =
      HasStrictLayout(context, space) && (type->is_array() || type->is_struct());
  return is_rounded_up ? std::max(type->align, kUniformAlignment) : type->align;
}

void CheckMemberAlignments(const Context& context, const sem::Type* structure) {
  using enum sem::TypeProperty;
  const bool memory_can_hold_it = structure->Has(kFixedFootprint) || structure->Has(kHostShareable);
  if (!memory_can_hold_it) return;
  for (const sem::Member& member : structure->structure->members) {
    if (member.align >= member.type->align || context.diagnostics.full()) continue;
    const Span span = ast::Find(member.syntax->attributes, ast::AttributeKind::kAlign)->span;
    AddLayoutNote(context.Error("bad-layout"_code, span,
                                "@align($0) is too small for '$1', which needs a multiple of $2",
                                member.align, member.type, member.type->align),
                  structure, member);
  }
}

void UniformLayout::Check(const sem::Type* type, sem::AddressSpace space, Span use) {
  if (!HasStrictLayout(context_, space)) return;
  if (const auto fault = StrideFault(type))
    AddExtensionNote(context_.Error("bad-layout"_code, use, "$0", *fault));
  Queue(type);
  while (!queue_.empty()) {
    const sem::Type* structure = queue_.back();
    queue_.pop_back();
    const sem::Member* previous = nullptr;
    bool is_reported = false;  // One member out of place moves all those after it.
    for (const sem::Member& member : structure->structure->members) {
      if (const auto fault = is_reported ? std::nullopt : MemberFault(member, previous)) {
        diag::Diagnostic& error =
            context_.Error("bad-layout"_code, member.syntax->name.span, "$0", *fault);
        AddLayoutNote(error, structure, member);
        AddExtensionNote(error.AddNote(use, "'$0' is put in 'uniform' memory here", structure));
        is_reported = true;
      }
      Queue(member.type);
      previous = &member;
    }
  }
}

void UniformLayout::Queue(const sem::Type* type) {
  type = WithoutArrays(type);
  if (!type->is_struct() || type->structure->syntax == nullptr) return;
  is_queued_.resize(context_.declaration_count());
  const uint32_t index = type->structure->syntax->id.index();
  if (!is_queued_[index]) queue_.push_back(type);
  is_queued_[index] = true;
}

}  // namespace sheen::validator
