#include "src/cli/execution_options.h"

#include "src/batch/inquiry.h"
#include "src/batch/running.h"
#include "src/batch/text.h"
#include "src/cli/failure.h"
#include "src/cli/number.h"

namespace sheen::cli {

ExecutionOptions ReadExecutionOptions(const Arguments& arguments, const std::string& root,
                                      Trace& trace) {
  ExecutionOptions options{.checks = !arguments.Has(kNoChecksOption),
                           .stop_on_nan = arguments.Has(kStopOnNanOption)};
  if (const std::optional<std::string> steps = arguments.Get(kMaxStepsOption)) {
    options.max_steps = ParseNumber<uint64_t>(*steps).value_or(0);
    if (options.max_steps == 0)
      throw Failure("--max-steps takes a whole number from 1, not " + batch::Quote(*steps));
  }
  if (const std::optional<std::string> place = arguments.Get(kTraceOption)) {
    const size_t digits = place->rfind(':') + 1;
    const uint32_t line = ParseNumber<uint32_t>(place->substr(digits)).value_or(0);
    if (line == 0)
      throw Failure("--trace takes [PATH:]LINE, counted from 1, not " + batch::Quote(*place));
    trace.is_traced = batch::IsOnLine(place->substr(0, digits > 0 ? digits - 1 : 0), line, root);
    options.trace = &trace;
  }
  return options;
}

std::string DescribeTrace(const Trace& trace) {
  if (!trace.is_traced) return "";
  if (trace.values.empty()) return "trace: the invocation computes nothing on that line\n";
  std::string text;
  for (const auto& [location, value, is_stored] : trace.values) {
    const auto [line, column] = location.start();
    text += EscapeForTerminal(location.file()) + batch::Printf(":%u:%u: ", line, column) +
            batch::Abbreviate(location) + (is_stored ? " becomes " : " is ") +
            EscapeForTerminal(value.ToString()) + "\n";
  }
  return text + (trace.is_cut_short ? "trace: later values are left out\n" : "");
}

}  // namespace sheen::cli
