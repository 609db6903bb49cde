#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "sheen/link.h"

namespace sheen::cli {

// Which conditions and conditional branches the links of a run have met.
class Coverage {
 public:
  struct Arm {
    std::string path;
    Position position;
    std::string text;
    bool is_taken = false;
  };

  void Add(const LinkReport& report);

  bool Uses(const std::string& condition) const { return conditions_.contains(condition); }
  // In the order of their paths and places.
  std::vector<Arm> UntakenArms() const;

 private:
  std::set<std::string> conditions_;
  std::map<std::pair<std::string, uint32_t>, Arm> arms_;  // By path and offset.
};

}  // namespace sheen::cli
