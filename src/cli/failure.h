#pragma once

#include <stdexcept>

namespace sheen::cli {

// Bad usage, or a file that cannot be read or written. A wrong shader is not a Failure: it gets
// diagnostics.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace sheen::cli
