#include "src/link/wesl/link.h"

#include "src/link/wesl/emit.h"
#include "src/link/wesl/modules.h"
#include "src/link/wesl/naming.h"
#include "src/link/wesl/reach.h"
#include "src/link/wesl/take_notes.h"
#include "src/link/wesl/visibility.h"

namespace sheen::link::wesl {

void Link(Context& context, const Reading& root) {
  Modules modules(context);
  if (modules.OpenRoot(root) == nullptr || context.stopped()) return;
  Plan plan = Reach(modules);
  if (context.stopped()) return;
  CheckVisibility(plan, context);
  SettleNames(modules, plan);
  Emit(modules, plan);
  if (context.notes() != nullptr && !context.stopped()) TakeNotes(modules, *context.notes());
}

}  // namespace sheen::link::wesl
