#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "src/link/file.h"

namespace sheen::link {

// The modules in a weslBundle.js, which is the form that WESL packages are published in on npm:
//
//     export const weslBundle = { name: "noise", modules: { "lib.wesl": "fn ...", ... } };
//
// The script is not run. Only a `modules` object whose values are string literals is read.
class Bundle {
 public:
  static constexpr CacheSlot kCacheSlot = CacheSlot::kBundle;

  explicit Bundle(const File& script);

  bool empty() const { return modules_.empty(); }
  // `path` is a file's path within the package. Null if there is none.
  FilePtr Find(const std::string& path) const;

 private:
  std::unordered_map<std::string, FilePtr> modules_;
};

}  // namespace sheen::link
