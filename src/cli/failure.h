#pragma once

#include <stdexcept>

namespace sheen::cli {

// Bad usage, a file that cannot be read or written, or a malformed request. A wrong shader is not
// a Failure: it gets diagnostics.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace sheen::cli
