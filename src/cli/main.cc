#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "sheen/version.h"
#include "src/cli/command_line.h"
#include "src/cli/commands.h"
#include "src/cli/console.h"
#include "src/cli/failure.h"

namespace sheen::cli {
namespace {

// Memory that one shader frees goes to the next without a page fault. That saves 7 to 10% of the
// processor time of checking many shaders.
void KeepFreedMemory() {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 8 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
  mallopt(M_TOP_PAD, 4 << 20);
#endif
}

ExitStatus Run(int argc, const char* const* argv) {
  try {
    const Invocation invocation = ParseCommandLine(kCommands, SHEEN_VERSION, argc, argv);
    if (invocation.command != nullptr) return invocation.command->run(invocation.arguments);
    Print(invocation.text);
    return ExitStatus::kSuccess;
  } catch (const Failure& failure) {
    PrintToStderr(RenderFailure(failure.what()));
  } catch (const std::bad_alloc&) {
    PrintToStderr("sheen: error: out of memory\n");
  }
  return ExitStatus::kFailure;
}

}  // namespace
}  // namespace sheen::cli

int main(int argc, char** argv) {
  sheen::cli::KeepFreedMemory();
  return static_cast<int>(sheen::cli::Run(argc, argv));
}
