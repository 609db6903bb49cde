#pragma once

#include <string>

#include "sheen/run.h"
#include "src/cli/command.h"

// What every command that runs code accepts.
namespace sheen::cli {

inline constexpr Option kMaxStepsOption{
    "--max-steps", "N", "Stop a workgroup or a call after N steps (default: 1000000000)"};
inline constexpr Option kStopOnNanOption{"--stop-on-nan", "", "Stop at the first NaN or infinity",
                                         Arity::kFlag};
inline constexpr Option kNoChecksOption{
    "--no-checks", "", "Do not look for races, bad indices or division by zero", Arity::kFlag};
inline constexpr Option kTraceOption{"--trace", "[PATH:]LINE",
                                     "Print the values that are computed on this line"};

// `trace` is used if --trace is given. `root` is the name of the shader. Throws Failure.
ExecutionOptions ReadExecutionOptions(const Arguments& arguments, const std::string& root,
                                      Trace& trace);

// A line for each value, or none if nothing was to be traced.
std::string DescribeTrace(const Trace& trace);

}  // namespace sheen::cli
