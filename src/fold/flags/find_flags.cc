#include "src/fold/flags/find_flags.h"

#include <algorithm>
#include <map>

#include "src/analysis/state/syntax.h"
#include "src/intrinsics/overload.h"

namespace sheen::fold {
namespace {

using analysis::IsConstructor;
using analysis::IsConversion;
using analysis::NamedVariable;
using analysis::Store;
using analysis::Stores;
using ast::ExprId;

class FlagFinder {
 public:
  explicit FlagFinder(const sem::Program& program)
      : program_(program), syntax_(program.tree.expressions) {}

  std::vector<FlagGroup> Run(const sem::Function& function, const Stores& stores) {
    for (const sem::Variable* local : stores.locals()) AddDeclaration(*local);
    if (candidates_.empty()) return {};
    for (const Store& store : stores.all()) {
      if (Candidate* candidate = Find(store.root))
        candidate->is_unknown |= !AddStore(*candidate, store);
    }
    if (std::ranges::all_of(candidates_,
                            [](const auto& entry) { return entry.second.is_unknown; })) {
      return {};
    }
    for (const ExprId id : function.node().expressions) NoteUse(id);
    return Groups();
  }

 private:
  struct Candidate {
    FlagGroup parts;
    Candidate* leader = nullptr;  // Of its group; null if it leads.
    int32_t other_uses = 0;
    bool is_unknown = false;
    bool is_masked = false;  // By `|=` or `&=`, which work on booleans too if one value is zero.
  };

  Candidate* Find(const sem::Decl* variable) {
    const auto found = variable != nullptr ? candidates_.find(variable->id()) : candidates_.end();
    return found != candidates_.end() ? &found->second : nullptr;
  }

  static Candidate& LeaderOf(Candidate& member) {
    Candidate* candidate = &member;
    for (; candidate->leader != nullptr; candidate = candidate->leader) {
      if (candidate->leader->leader != nullptr) candidate->leader = candidate->leader->leader;
    }
    return *candidate;
  }

  void AddDeclaration(const sem::Variable& local) {
    if (local.Is(ast::VariableKind::kConst) || !local.type->is_integer_scalar()) return;
    const ExprId initializer = local.node().initializer;
    if (initializer && !MayBeSource(initializer)) return;
    Candidate& candidate = candidates_[local.id()];
    candidate.parts.variables = {&local};
    if (initializer) {
      candidate.is_unknown = !AddSource(candidate, initializer);
    } else {
      candidate.parts.sources.emplace_back();
    }
  }

  bool MayBeSource(ExprId id) {
    return program_[id].has_value() || Find(NamedVariable(program_, id)) != nullptr ||
           syntax_[syntax_.WithoutParentheses(id)].kind == ast::ExprKind::kCall;
  }

  // Returns whether it is a constant, another flag, `u32(c)`, or a `select` between such.
  bool AddSource(Candidate& candidate, ExprId root) {
    const auto integer = [this](ExprId id) { return program_[id].value().scalar().as_int(); };
    const auto add = [&](ExprId condition, int64_t if_false, int64_t if_true) {
      candidate.parts.sources.push_back({root, condition, {if_false, if_true}});
      return true;
    };
    if (program_[root].has_value()) return add({}, integer(root), integer(root));
    if (Candidate* copied = Find(NamedVariable(program_, root))) {
      --copied->other_uses;
      if (&LeaderOf(candidate) != &LeaderOf(*copied))
        LeaderOf(candidate).leader = &LeaderOf(*copied);
      return true;
    }
    const ExprId id = syntax_.WithoutParentheses(root);
    if (syntax_[id].kind != ast::ExprKind::kCall) return false;
    const std::span<const ExprId> arguments = syntax_.arguments(id);
    if (IsConstructor(program_, id)) {
      return program_[arguments[0]].type == sem::kBool && add(arguments[0], 0, 1);
    }
    if (analysis::CalleeOf(program_, id) != sem::Category::kBuiltin ||
        intrinsics::GetOverload(program_[id].overload()).builtin != intrinsics::Builtin::kSelect) {
      return false;
    }
    if (program_[arguments[0]].has_value() && program_[arguments[1]].has_value() &&
        integer(arguments[0]) != integer(arguments[1])) {
      return add(arguments[2], integer(arguments[0]), integer(arguments[1]));
    }
    return AddSource(candidate, arguments[0]) && AddSource(candidate, arguments[1]);
  }

  bool AddStore(Candidate& candidate, const Store& store) {
    if (store.statement == nullptr || !store.statement->Is<ast::AssignStmt>()) return false;
    const auto& assign = store.statement->As<ast::AssignStmt>();
    if (NamedVariable(program_, assign.target) != store.root) return false;
    if (assign.op && assign.op != ast::Operator::kOr && assign.op != ast::Operator::kAnd)
      return false;
    candidate.is_masked |= assign.op.has_value();
    --candidate.other_uses;
    return AddSource(candidate, assign.value);
  }

  void NoteUse(ExprId id) {
    const ast::Expr& node = syntax_[id];
    if (node.kind == ast::ExprKind::kName) {
      if (Candidate* candidate = Find(program_.DeclOf(id))) ++candidate->other_uses;
    } else if (node.kind == ast::ExprKind::kBinary && ast::IsComparison(node.op())) {
      const ExprId left = syntax_.left(id);
      const ExprId right = ast::Expressions::right(id);
      if (program_[right].has_value()) NoteTest({id, left});
      if (program_[left].has_value()) NoteTest({id, right});
    } else if (program_[id].type == sem::kBool && IsConstructor(program_, id) &&
               IsConversion(program_, id)) {
      NoteTest({id, syntax_.arguments(id)[0]});
    }
  }

  void NoteTest(const FlagGroup::Test& test) {
    Candidate* candidate = Find(NamedVariable(program_, test.name));
    if (candidate == nullptr) return;
    candidate->parts.tests.push_back(test);
    --candidate->other_uses;
  }

  static void Absorb(Candidate& leader, const Candidate& member) {
    const auto append = [](auto& all, const auto& more) {
      all.insert(all.end(), more.begin(), more.end());
    };
    append(leader.parts.variables, member.parts.variables);
    append(leader.parts.sources, member.parts.sources);
    append(leader.parts.tests, member.parts.tests);
    leader.is_masked |= member.is_masked;
  }

  // Returns whether there are two. Zero comes first, as it must stand for `false`.
  static bool FindValues(FlagGroup& group) {
    for (const FlagGroup::Source& source : group.sources) {
      for (const int64_t value : source.values) {
        if (std::ranges::count(group.values, value) == 0) group.values.push_back(value);
      }
      if (group.values.size() > 2) return false;
    }
    if (group.values.size() != 2) return false;
    if (group.values[1] == 0) std::swap(group.values[0], group.values[1]);
    return true;
  }

  std::vector<FlagGroup> Groups() {
    for (auto& [id, candidate] : candidates_) {
      Candidate& leader = LeaderOf(candidate);
      leader.is_unknown |= candidate.is_unknown || candidate.other_uses != 0;
      if (&leader != &candidate) Absorb(leader, candidate);
    }
    std::vector<FlagGroup> groups;
    for (auto& [id, candidate] : candidates_) {
      if (candidate.leader != nullptr || candidate.is_unknown || !FindValues(candidate.parts))
        continue;
      if (!candidate.is_masked || candidate.parts.values[0] == 0)
        groups.push_back(std::move(candidate.parts));
    }
    return groups;
  }

  const sem::Program& program_;
  const ast::Expressions& syntax_;
  std::map<ast::DeclId, Candidate> candidates_;
};

}  // namespace

std::vector<FlagGroup> FindFlags(const sem::Program& program, const sem::Function& function,
                                 const analysis::Stores& stores) {
  return FlagFinder(program).Run(function, stores);
}

}  // namespace sheen::fold
