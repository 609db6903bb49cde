#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "sheen/files.h"
#include "src/batch/options.h"

namespace sheen::lsp {

// A request that is understood, and cannot be met. Its message is for the user.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What a shader's sheen.toml gives it.
struct Configuration {
  batch::ShaderOptions options = {};
  std::vector<std::string> files_read = {};  // Empty if there is no sheen.toml.
  std::optional<std::string> error = {};
};

// The server's only way to the disk. Every path is absolute.
class Host {
 public:
  virtual ~Host() = default;

  virtual FileContent Read(const std::string& path) const = 0;
  // Changes whenever the file does. Empty if it is missing.
  virtual std::string StampOf(const std::string& path) const = 0;
  // The names in a folder. That of a folder ends in '/', unless it is a symbolic link.
  virtual std::vector<std::string> List(const std::string& folder) const = 0;
  virtual Configuration Configure(const std::string& shader, const Files& files) const = 0;
};

}  // namespace sheen::lsp
