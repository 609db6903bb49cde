#include "src/cli/coverage.h"

#include "src/batch/inquiry.h"

namespace sheen::cli {

void Coverage::Add(const LinkReport& report) {
  conditions_.insert(report.used_conditions.begin(), report.used_conditions.end());
  for (const auto& [location, is_taken] : report.branches) {
    const auto [entry, is_new] =
        arms_.try_emplace({std::string(location.file()), location.offset()});
    Arm& arm = entry->second;
    if (is_new && !is_taken)
      arm = {entry->first.first, location.start(), batch::Abbreviate(location)};
    arm.is_taken |= is_taken;
  }
}

std::vector<Coverage::Arm> Coverage::UntakenArms() const {
  std::vector<Arm> untaken;
  for (const auto& [place, arm] : arms_) {
    if (!arm.is_taken) untaken.push_back(arm);
  }
  return untaken;
}

}  // namespace sheen::cli
