#include "src/analysis/analyze.h"

namespace sheen::analysis {

FactTable FindIdleGuards(const sem::Program& program, const sem::Function& /*entry_point*/) {
  return FactTable(program);
}

}  // namespace sheen::analysis
