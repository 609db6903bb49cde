#include "src/fold/trail.h"

#include <algorithm>
#include <cstddef>
#include <span>

namespace sheen::fold {
namespace {

// The name in the declaration that a name or a member refers to. Null if there is none.
const ast::Name* DeclaredNameOf(const sem::Program& program, ast::ExprId id) {
  const ast::ExprKind kind = program.tree.expressions[id].kind;
  if (kind == ast::ExprKind::kName && program[id].names_declaration()) {
    return &program.DeclOf(id)->syntax->name;
  }
  if (kind != ast::ExprKind::kMember) return nullptr;
  const sem::Type* base = WithoutPointer(program[ast::Expressions::operand(id)].type);
  if (!base->is_struct() || base->structure->syntax == nullptr) return nullptr;
  return &base->structure->syntax->members[program[id].member()].name;
}

}  // namespace

std::vector<Mapping> Trail::Follow(std::vector<Mapping> mappings) const {
  if (!mappings_ || mappings_->empty()) return mappings;
  for (Mapping& mapping : mappings) {
    const Mapping& earlier = (*mappings_)[MappingIndexAt(*mappings_, mapping.source)];
    mapping.is_same_name &= earlier.is_same_name && earlier.generated == mapping.source;
    mapping.source = earlier.source;
  }
  return mappings;
}

void Trail::Extend(std::vector<Mapping> mappings, const sem::Program& program) {
  mappings = Follow(std::move(mappings));
  // A name that folding has put in a new place leads to its declaration.
  std::vector<Mapping> added;
  const ast::Expressions& expressions = program.tree.expressions;
  for (const ast::ExprId id : ast::ExprRange{ast::ExprId(0), expressions.next_id()}) {
    const ast::Name* declared = DeclaredNameOf(program, id);
    if (declared == nullptr) continue;
    const uint32_t offset = expressions[id].span.end - declared->span.length();
    const size_t index = MappingIndexAt(mappings, offset);
    const Mapping& own = mappings[index];
    if (own.generated == offset && own.is_same_name) continue;
    // The rest of a constant such as `S(vec2f())` still stands for what it replaced.
    const uint32_t end = expressions[id].span.end;
    if (index + 1 == mappings.size() || mappings[index + 1].generated > end)
      added.push_back({end, own.source, false});
    const Mapping& declaration = mappings[MappingIndexAt(mappings, declared->span.begin)];
    added.push_back({offset, declaration.source, declaration.is_same_name});
  }
  // Of two at one place, the added one stays.
  added.insert(added.end(), mappings.begin(), mappings.end());
  std::ranges::stable_sort(added, {}, &Mapping::generated);
  added.erase(std::ranges::unique(added, {}, &Mapping::generated).begin(), added.end());
  mappings_ = std::move(added);
}

}  // namespace sheen::fold
