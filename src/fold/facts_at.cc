#include "src/fold/facts_at.h"

#include <deque>

#include "src/fold/statements/body_folder.h"

namespace sheen::fold {

simplify::Facts FactsAt(const sem::Program& program, ast::ExprId id) {
  Draft draft(program);
  Context context(draft);
  BodyFolder folder(context);
  std::deque<Summary> summaries;
  folder.evaluator().Watch(id);
  for (const sem::Function* function : program.functions) {
    summaries.push_back(folder.Run(*function, /*finite_math=*/false).summary);
    context.summaries[function->id().index()] = &summaries.back();
    if (function->node().expressions.contains(id)) break;
  }
  return folder.evaluator().watched_facts().value_or(simplify::Facts::Any(program[id].type));
}

}  // namespace sheen::fold
