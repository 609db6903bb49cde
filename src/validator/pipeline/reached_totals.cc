#include "src/validator/pipeline/reached_totals.h"

#include <algorithm>
#include <cstdint>
#include <iterator>

#include "src/validator/pipeline/bindings.h"

namespace sheen::validator {
namespace {

// The sum of one Total over the variables that each declaration reaches. A set of variables stops
// growing once its sum is past `cap`, so the work for each use is bounded by the device's limit.
class ReachedSums {
 public:
  ReachedSums(const sem::Program& program, const Total& total, uint64_t cap)
      : program_(program), total_(total), set_of_(program.declarations.size()), sets_(1) {
    for (const sem::Decl* global : program.globals) {
      const uint64_t share = total.ShareOf(*global);
      Set reached = share != 0 ? Set{{global->id()}, share} : Set();
      uint32_t largest = 0;
      for (const sem::Use& use : program.UsesOf(global->id())) {
        const uint32_t used = set_of_[use.decl.index()];
        if (used == 0 || used == largest) continue;
        if (sets_[used].sum > sets_[largest].sum) largest = used;
        if (sets_[largest].sum > cap) break;
        Merge(sets_[used], reached);
        if (reached.sum > cap) break;
      }
      // Most declarations add nothing to the largest set that they use, and share it.
      const bool is_new = sets_[largest].sum <= cap && reached.sum > sets_[largest].sum;
      set_of_[global->id().index()] = is_new ? sets_.size() : largest;
      if (is_new) sets_.push_back(std::move(reached));
    }
  }

  // Exact up to the cap.
  uint64_t Of(const sem::Decl& global) const { return sets_[set_of_[global.id().index()]].sum; }

 private:
  struct Set {
    std::vector<ast::DeclId> variables = {};  // Sorted.
    uint64_t sum = 0;
  };

  void Merge(const Set& from, Set& into) const {
    std::vector<ast::DeclId>& variables = into.variables;
    std::vector<ast::DeclId> added;
    std::ranges::set_difference(from.variables, variables, std::back_inserter(added));
    for (const ast::DeclId variable : added) into.sum += total_.ShareOf(program_[variable]);
    const auto middle = variables.insert(variables.end(), added.begin(), added.end());
    std::inplace_merge(variables.begin(), middle, variables.end());
  }

  const sem::Program& program_;
  const Total& total_;
  std::vector<uint32_t> set_of_;  // By DeclId.
  std::vector<Set> sets_;         // The first is empty.
};

}  // namespace

std::vector<const sem::Function*> EntryPointsOverTotals(const sem::Program& program,
                                                        const DeviceLimits& limits) {
  std::vector<const sem::Function*> over;
  for (const Total& total : Totals()) {
    const auto limit_in = [&](sem::ShaderStage stage) {
      return limits[total.LimitIn(stage, limits)];
    };
    const auto [least, greatest] =
        std::minmax({limit_in(sem::ShaderStage::kVertex), limit_in(sem::ShaderStage::kFragment),
                     limit_in(sem::ShaderStage::kCompute)});
    uint64_t in_module = 0;
    for (const sem::Decl* global : program.globals) in_module += total.ShareOf(*global);
    if (in_module <= least) continue;
    const ReachedSums sums(program, total, greatest);
    for (const sem::Function* function : program.functions) {
      if (function->stage && sums.Of(*function) > limit_in(*function->stage)) {
        over.push_back(function);
      }
    }
  }
  return over;
}

}  // namespace sheen::validator
