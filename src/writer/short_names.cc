#include "src/writer/short_names.h"

#include <algorithm>
#include <string>

#include "src/parser/parse.h"
#include "src/resolver/resolve.h"

namespace sheen::writer {
namespace {

bool IsVisibleToHost(const sem::Decl& global) {
  if (const auto* function = global.TryAs<sem::Function>()) return function->stage.has_value();
  const auto* variable = global.TryAs<sem::Variable>();
  return variable != nullptr && variable->is_visible_to_host();
}

// a, b, ... Z, aa, ba, ...
std::string Candidate(uint32_t number) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  std::string name;
  for (++number; number > 0; number = (number - 1) / kLetters.size()) {
    name += kLetters[(number - 1) % kLetters.size()];
  }
  return name;
}

}  // namespace

ShortNames::ShortNames(const sem::Program& program)
    : program_(program),
      by_decl_(program.declarations.size()),
      is_kept_(program.declarations.size()) {
  KeepWhatHostsSee();
  RenameGlobals();
}

void ShortNames::KeepWhatHostsSee() {
  std::vector<const sem::Type*> layouts;
  const auto keep = [&](const sem::Decl& decl) {
    is_kept_[decl.id().index()] = true;
    by_decl_[decl.id().index()] = decl.name();
  };
  for (const sem::Decl* global : program_.globals) {
    if (!IsVisibleToHost(*global)) continue;
    keep(*global);
    if (global->syntax->Is<ast::Variable>()) layouts.push_back(global->type);
  }
  while (!layouts.empty()) {
    const sem::Type* type = layouts.back();
    layouts.pop_back();
    if (type->is_array()) layouts.push_back(type->element);
    if (!type->is_struct() || is_kept_[type->structure->syntax->id.index()]) continue;
    keep(program_[type->structure->syntax->id]);
    for (const sem::Member& member : type->structure->members) layouts.push_back(member.type);
  }
}

// The most mentioned get the shortest names.
void ShortNames::RenameGlobals() {
  const ast::Expressions& expressions = program_.tree.expressions;
  std::vector<uint32_t> mentions(by_decl_.size());
  for (ast::ExprId id : ast::ExprRange{ast::ExprId(0), expressions.next_id()}) {
    if (expressions[id].kind == ast::ExprKind::kName && program_[id].names_declaration()) {
      ++mentions[program_[id].decl().index()];
    }
  }
  std::vector<uint32_t> renamed;
  for (const ast::Decl* global : program_.tree.globals) {
    const uint32_t index = global->id.index();
    if (!is_kept_[index] && !global->Is<ast::ConstAssert>()) renamed.push_back(index);
  }
  std::ranges::stable_sort(renamed,
                           [&](uint32_t a, uint32_t b) { return mentions[a] > mentions[b]; });
  uint32_t position = 0;
  for (const uint32_t index : renamed) by_decl_[index] = Generate(position++);
  RenameLocals(position);
  for (const uint32_t index : renamed) {
    const auto* structure = program_.tree.declarations[index]->TryAs<ast::Struct>();
    if (structure != nullptr) Generate(static_cast<uint32_t>(structure->members.size()));
  }
}

// Each function starts afresh, with names that shadow nothing.
void ShortNames::RenameLocals(uint32_t first_free) {
  uint32_t position = first_free;
  for (const ast::Decl* decl : program_.tree.declarations) {
    if (decl->Is<ast::Function>()) position = first_free;
    const auto* variable = decl->TryAs<ast::Variable>();
    if (variable != nullptr && !variable->at_module_scope) {
      by_decl_[decl->id.index()] = Generate(position++);
    }
  }
}

std::string_view ShortNames::Generate(uint32_t position) {
  while (generated_.size() <= position) {
    const std::string name = Candidate(next_candidate_++);
    const sem::Decl* global = program_.FindGlobal(name);
    const bool is_taken = global != nullptr && is_kept_[global->id().index()];
    if (!is_taken && parser::IsIdentifier(name) && !resolver::IsPredeclared(name)) {
      generated_.push_back(arena_.CopyText(name));
    }
  }
  return generated_[position];
}

std::string_view ShortNames::OfMember(const ast::Struct& structure, uint32_t member) const {
  return is_kept_[structure.id.index()] ? program_.tree.Text(structure.members[member].name.symbol)
                                        : generated_[member];
}

std::string_view ShortNames::Of(ast::ExprId id) const {
  const ast::Expressions& expressions = program_.tree.expressions;
  if (expressions[id].kind == ast::ExprKind::kMember) {
    const sem::Type* base = WithoutPointer(program_[ast::Expressions::operand(id)].type);
    if (base->is_struct() && base->structure->syntax != nullptr) {
      return OfMember(*base->structure->syntax, program_[id].member());
    }
  } else if (expressions[id].kind == ast::ExprKind::kName && program_[id].names_declaration()) {
    return Of(*program_.DeclOf(id)->syntax);
  }
  return program_.tree.Text(expressions.name(id));
}

}  // namespace sheen::writer
