#include "src/resolver/structures.h"

#include <optional>
#include <span>

#include "src/resolver/attributes.h"
#include "src/resolver/expressions.h"
#include "src/resolver/type_generators.h"

namespace sheen::resolver {
namespace {

bool CheckMemberType(Context& context, const sem::Member& member, bool is_last) {
  const sem::Type* type = member.type;
  const ast::ExprId at = member.syntax->type;
  if (!type->is_plain()) {
    context.Error("bad-member-type"_code, at,
                  "a structure cannot hold '$0', which is not a plain type", type);
  } else if (type->is_runtime_sized()) {
    if (is_last) return true;
    context.Error("bad-member-type"_code, at,
                  "a runtime-sized array can only be the last member of a structure");
  } else if (!type->Has(sem::TypeProperty::kCreationFixedFootprint)) {
    context.Error("bad-member-type"_code, at,
                  "a structure cannot hold '$0', whose size is not fixed at shader creation", type);
  } else {
    return true;
  }
  return false;
}

void ApplySize(Context& context, sem::Member& member, uint32_t size) {
  const Span at = ast::Find(member.syntax->attributes, ast::AttributeKind::kSize)->span;
  if (member.type->is_runtime_sized()) {
    context.Error("misplaced-attribute"_code, at, "a runtime-sized array cannot have @size");
  } else if (size < member.type->size) {
    context.Error("bad-layout"_code, at,
                  "@size($0) is less than the size of '$1', which is $2 bytes", size, member.type,
                  member.type->size);
  } else {
    member.size = size;
  }
}

// Whether the member has a type that a structure can hold.
bool ResolveMemberDeclaration(Context& context, const ast::StructMember& node, bool is_last,
                              sem::Member& member) {
  using ast::AttributeKind;
  const auto align = ResolveNumberAttribute(context, node.attributes, AttributeKind::kAlign);
  const auto size = ResolveNumberAttribute(context, node.attributes, AttributeKind::kSize);
  member.syntax = &node;
  member.name = context.tree.Text(node.name.symbol);
  member.io = ResolveIoAttributes(context, node.attributes);
  member.type = ResolveType(context, node.type);
  if (member.type == nullptr || !CheckMemberType(context, member, is_last)) return false;
  member.align = align.value_or(member.type->align);
  member.size = member.type->size;
  if (size) ApplySize(context, member, *size);
  return true;
}

void CheckMemberNames(Context& context, const sem::Struct& structure) {
  for (const sem::Member& member : structure.members) {
    const sem::Member* first = structure.FindMember(member.name);
    if (first == &member) continue;
    context
        .Error("redeclared"_code, member.syntax->name.span, "'$0' already has a member '$1'",
               structure.name, member.name)
        .AddNote(first->syntax->name.span, "it was first declared here");
  }
}

}  // namespace

const sem::Type* ResolveStructure(Context& context, const ast::Struct& node) {
  const std::span<sem::Member> members =
      context.program.arena.NewArray<sem::Member>(node.members.size());
  bool all_typed = true;
  for (size_t i = 0; i < members.size(); ++i) {
    all_typed &=
        ResolveMemberDeclaration(context, node.members[i], i + 1 == members.size(), members[i]);
  }
  if (!all_typed) return nullptr;

  const sem::Type* type =
      context.types.NewStruct(context.tree.Text(node.name.symbol), members, &node);
  if (!CheckTypeLimits(context, node.name.span, type)) return nullptr;
  CheckMemberNames(context, *type->structure);
  return type;
}

}  // namespace sheen::resolver
