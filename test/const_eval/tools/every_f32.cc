// Checks elementary functions on all 2^32 f32 inputs. The host's double-precision function gives
// the answer unless it falls beside a tie, and then MPFR does.

#include <algorithm>
#include <bit>
#include <cinttypes>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <span>
#include <string_view>
#include <vector>

#include "test/const_eval/reference.h"

namespace sheen::reference {
namespace {

constexpr sem::ScalarKind kF32 = sem::ScalarKind::kF32;

class Sweep {
 public:
  explicit Sweep(const Elementary& function) : function_(function) {}

  bool Run() {
    for (uint32_t bits = 0; bits < 0x80000000; ++bits) {
      const double x = std::bit_cast<float>(bits);
      const double expected = Expected(x);
      Check(x, expected);
      Check(-x, function_.mirror != 0 ? expected * function_.mirror : Expected(-x));
    }
    std::printf("%s: %" PRIu64 " inputs, %" PRIu64 " answers from MPFR, %" PRIu64 " wrong\n",
                function_.name, checked_, from_mpfr_, wrong_);
    std::fflush(stdout);
    return wrong_ == 0;
  }

 private:
  double Expected(double x) {
    constexpr double kHostError = 0x1p-44;
    const double estimate = function_.host(x);
    const auto below = static_cast<float>(estimate * (1 - kHostError));
    const auto above = static_cast<float>(estimate * (1 + kHostError));
    if (below == above || std::isnan(estimate)) return below;
    ++from_mpfr_;
    return Nearest(kF32, function_.At(x));
  }

  void Check(double x, double expected) {
    constexpr uint64_t kMostToShow = 10;
    ++checked_;
    const double found = function_.kernel(kF32, x);
    if (AreSame(found, expected) || ++wrong_ > kMostToShow) return;
    std::printf("%s(%a) is %a, not %a\n", function_.name, x, expected, found);
  }

  const Elementary& function_;
  uint64_t checked_ = 0;
  uint64_t from_mpfr_ = 0;
  uint64_t wrong_ = 0;
};

int Main(std::span<char*> names) {
  std::vector<const Elementary*> chosen;
  const std::span<const Elementary> all = ElementaryFunctions();
  for (const std::string_view name : names) {
    const auto found = std::ranges::find(all, name, &Elementary::name);
    if (found != all.end()) chosen.push_back(&*found);
  }
  if (chosen.empty() || chosen.size() != names.size()) {
    std::fputs("name one or more of these functions:", stderr);
    for (const Elementary& function : all) std::fprintf(stderr, " %s", function.name);
    std::fputs("\n", stderr);
    return 2;
  }
  bool are_right = true;
  for (const Elementary* function : chosen) are_right &= Sweep(*function).Run();
  return are_right ? 0 : 1;
}

}  // namespace
}  // namespace sheen::reference

int main(int count, char** arguments) {
  return sheen::reference::Main({arguments + 1, arguments + count});
}
