#include "src/ir/module.h"

namespace sheen::ir {

std::vector<uint32_t> PartEnds(const Module& module, const Function& function) {
  std::vector<uint32_t> ends(function.body.size());
  std::vector<uint32_t> open;
  for (uint32_t position = 0; position < ends.size(); ++position) {
    const Op op = module[function.body[position]].op;
    if (EndsPart(op)) {
      ends[open.back()] = position;
      open.pop_back();
    }
    if (StartsPart(op)) open.push_back(position);
  }
  return ends;
}

uint32_t LeastViewSize(const sem::Type* type) {
  if (!type->is_struct() || type->Has(sem::TypeProperty::kFixedFootprint)) return type->size;
  const sem::Member& array = type->structure->members.back();
  return array.offset + array.type->stride();
}

}  // namespace sheen::ir
