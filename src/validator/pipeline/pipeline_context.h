#pragma once

#include <cstdint>
#include <string_view>

#include "src/validator/context.h"
#include "src/validator/pipeline/device_limits.h"

namespace sheen::validator {

// What the rules of pipeline creation read, and where they report.
struct PipelineContext : Context {
  PipelineContext(const sem::Program& program, const DeviceLimits& limits, diag::List& diagnostics)
      : Context(program, diagnostics), limits(limits) {}

  // The pattern says what exceeds the limit.
  template <typename... Args>
  [[gnu::cold]] diag::Diagnostic& Exceeds(Limit limit, Span span, std::string_view pattern,
                                          const Args&... args) const {
    return Error("device-limit"_code, span, "$0, but $1 $2 is $3", Format(pattern, args...),
                 limits.IsGiven(limit) ? "the device's" : "WebGPU's default",
                 kLimitTable[RowOf(limit)].name, limits[limit]);
  }

  bool CheckAtMost(Limit limit, Span span, std::string_view subject, uint64_t value) const {
    if (value <= limits[limit]) return true;
    Exceeds(limit, span, "$0 is $1", subject, value);
    return false;
  }

  // Of the number in an attribute, which counts from 0.
  bool CheckIndex(Limit limit, Span span, std::string_view attribute, uint32_t index) const {
    if (index < limits[limit]) return true;
    Exceeds(limit, span, "@$0($1) needs a limit of $2", attribute, index, uint64_t{index} + 1);
    return false;
  }

  const DeviceLimits& limits;
};

}  // namespace sheen::validator
