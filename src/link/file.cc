#include "src/link/file.h"

#include <utility>

namespace sheen::link {

File::File(std::string_view path, std::string_view text, std::string identity)
    : skipped_bytes_(text.starts_with("\xef\xbb\xbf") ? 3 : 0),
      source_(path, text.substr(skipped_bytes_), 0),
      identity_(std::move(identity)) {}

}  // namespace sheen::link
