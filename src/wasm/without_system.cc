// The tool's parts that need threads or a system's library.

#include "src/cli/failure.h"
#include "src/cli/parallel.h"
#include "src/cli/png.h"

namespace sheen::cli {
namespace {

constexpr const char* kNoPng = "the npm package has no PNG support; use the native sheen command";

}  // namespace

Picture DecodePng(std::string_view /*file*/) { throw Failure(kNoPng); }
std::string EncodePng(const Picture& /*picture*/) { throw Failure(kNoPng); }

void ForEachIndex(size_t count, size_t /*threads*/, const std::function<void(size_t)>& work) {
  for (size_t index = 0; index < count; ++index) work(index);
}

}  // namespace sheen::cli
