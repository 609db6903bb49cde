#include "src/writer/short_names.h"

#include <algorithm>
#include <string>
#include <utility>

#include "src/ast/walk.h"
#include "src/parser/parse.h"
#include "src/resolver/resolve.h"

namespace sheen::writer {
namespace {

bool IsVisibleToHost(const sem::Decl& global) {
  if (const auto* function = global.TryAs<sem::Function>()) return function->stage.has_value();
  const auto* variable = global.TryAs<sem::Variable>();
  return variable != nullptr && variable->is_visible_to_host();
}

// The letters that WGSL's own words use most come first, as gzip then has short codes for them.
constexpr std::string_view kLetters = "eartinsolufcdmpvxgbyhkwzjqEARTINSOLUFCDMPVXGBYHKWZJQ";
// Globals are named from here on, which leaves the first names to the locals of every function.
constexpr uint32_t kFirstGlobal = 26;

std::string Candidate(uint32_t number) {
  std::string name;
  for (++number; number > 0; number = (number - 1) / kLetters.size()) {
    name += kLetters[(number - 1) % kLetters.size()];
  }
  return name;
}

}  // namespace

// Names the parameters and locals of one function after another. A name may hide another whose last
// mention has passed, but not one of the same scope.
class ShortNames::LocalNames {
 public:
  explicit LocalNames(ShortNames& names)
      : names_(names), program_(names.program_), last_mentions_(program_.declarations.size()) {}

  void Rename(const sem::Function& function) {
    const ast::Expressions& syntax = program_.tree.expressions;
    for (const ast::ExprId id : function.node().expressions) {
      if (syntax[id].kind != ast::ExprKind::kName || !program_[id].names_declaration()) continue;
      last_mentions_[program_[id].decl().index()] = syntax[id].span.begin;
    }
    for (const sem::Use& use : program_.UsesOf(function.id())) {
      if (!names_.is_kept_[use.decl.index()])
        Hold(names_.positions_[use.decl.index()], {last_mentions_[use.decl.index()], nullptr});
    }
    next_long_name_ = kLetters.size();
    const ast::Block& body = *function.node().body;
    for (const ast::Variable* parameter : function.node().parameters)
      Declare(*parameter, body.span.begin, body);
    Walk(body);
    Release(0);
  }

 private:
  struct Holder {
    uint32_t last_mention = 0;
    const ast::Stmt* scope = nullptr;
  };

  Holder& HolderOf(size_t position) {
    if (holders_.size() <= position) holders_.resize(position + 1);
    return holders_[position];
  }
  void Hold(size_t position, Holder holder) {
    hidden_.emplace_back(position, std::exchange(HolderOf(position), holder));
  }
  void Release(size_t kept) {
    for (; hidden_.size() > kept; hidden_.pop_back())
      holders_[hidden_.back().first] = hidden_.back().second;
  }

  void Walk(const ast::Stmt& scope) {
    const size_t outer = hidden_.size();
    const auto visit = [&](const ast::Stmt& child) {
      const auto* declare = child.TryAs<ast::DeclareStmt>();
      declare != nullptr ? Declare(*declare->variable, child.span.end, scope) : Walk(child);
    };
    if (const auto* loop = scope.TryAs<ast::LoopStmt>()) {
      // Its `continuing` block sees the names of its body.
      ForEachChild(*loop->body, visit);
      if (loop->continuing != nullptr) Walk(*loop->continuing);
    } else {
      ForEachChild(scope, visit);
    }
    Release(outer);
  }

  // The name comes into scope at `start`.
  void Declare(const ast::Variable& variable, uint32_t start, const ast::Stmt& scope) {
    const auto is_free = [&](size_t position) {
      return HolderOf(position).scope != &scope && HolderOf(position).last_mention < start;
    };
    size_t position = 0;
    while (position < kLetters.size() && !is_free(position)) ++position;
    // Searching no further keeps the time linear.
    if (position == kLetters.size()) {
      while (!is_free(position = next_long_name_++)) {
      }
    }
    Hold(position, {last_mentions_[variable.id.index()], &scope});
    names_.by_decl_[variable.id.index()] = names_.Generate(static_cast<uint32_t>(position));
  }

  ShortNames& names_;
  const sem::Program& program_;
  std::vector<uint32_t> last_mentions_;  // By DeclId: an offset in the function in hand.
  std::vector<Holder> holders_;          // By a name's position.
  std::vector<std::pair<size_t, Holder>> hidden_;
  size_t next_long_name_ = 0;
};

ShortNames::ShortNames(const sem::Program& program, Reuse reuse)
    : program_(program),
      by_decl_(program.declarations.size()),
      positions_(program.declarations.size()),
      is_kept_(program.declarations.size()) {
  KeepWhatHostsSee();
  uint32_t next = RenameGlobals();
  if (reuse == Reuse::kMost) {
    LocalNames locals(*this);
    for (const sem::Function* function : program.functions) locals.Rename(*function);
    return;
  }
  for (const ast::Decl* decl : program.tree.declarations) {
    const auto* variable = decl->TryAs<ast::Variable>();
    if (variable != nullptr && !variable->at_module_scope)
      by_decl_[decl->id.index()] = Generate(next++);
  }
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
uint32_t ShortNames::RenameGlobals() {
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
  uint32_t position = kFirstGlobal;
  for (const uint32_t index : renamed) by_decl_[index] = Generate(positions_[index] = position++);
  for (const uint32_t index : renamed) {
    const auto* structure = program_.tree.declarations[index]->TryAs<ast::Struct>();
    if (structure != nullptr) Generate(static_cast<uint32_t>(structure->members.size()));
  }
  return position;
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
