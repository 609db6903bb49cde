#pragma once

#include <sys/types.h>
#include <unistd.h>

#include <span>
#include <string_view>

namespace sheen::cli {

// Closes a file when it ends.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (is_open()) close(number_);
  }

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }

 private:
  int number_;
};

// Both wait, even on a descriptor that is set not to block, and leave a failure's cause in errno.

// How many bytes were read: zero at the end of the file, and negative for a failure.
ssize_t ReadSome(int descriptor, std::span<char> bytes);
bool WriteAll(int descriptor, std::string_view bytes);

}  // namespace sheen::cli
