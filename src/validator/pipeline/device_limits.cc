#include "src/validator/pipeline/device_limits.h"

#include <algorithm>
#include <cmath>

#include "src/base/spelling.h"

namespace sheen::validator {
namespace {

static_assert(std::ranges::all_of(kLimitTable, [](const LimitRow& row) {
  return &kLimitTable[RowOf(row.limit)] == &row;
}));

// Only what a host does can exceed these.
constexpr std::string_view kHostLimitNames[] = {"maxTextureDimension1D",
                                                "maxTextureDimension2D",
                                                "maxTextureDimension3D",
                                                "maxTextureArrayLayers",
                                                "maxBindGroupsPlusVertexBuffers",
                                                "maxDynamicUniformBuffersPerPipelineLayout",
                                                "maxDynamicStorageBuffersPerPipelineLayout",
                                                "minUniformBufferOffsetAlignment",
                                                "minStorageBufferOffsetAlignment",
                                                "maxVertexBuffers",
                                                "maxBufferSize",
                                                "maxVertexBufferArrayStride",
                                                "maxColorAttachmentBytesPerSample",
                                                "maxComputeWorkgroupsPerDimension"};

}  // namespace

void DeviceLimits::Give(std::string_view name, double value, diag::List& diagnostics) {
  const auto row = std::ranges::find(kLimitTable, name, &LimitRow::name);
  if (row == kLimitTable.end()) {
    if (std::ranges::count(kHostLimitNames, name) != 0) return;
    SpellingGuess guess(name);
    for (const LimitRow& known : kLimitTable) guess.Consider(known.name);
    guess.ConsiderAll(kHostLimitNames)
        .Suggest(diagnostics.Error("bad-option"_code, {}, "WebGPU has no limit '$0'", name));
  } else if (!std::isfinite(value) || value < 0 || value != std::floor(value)) {
    diagnostics.Error("bad-option"_code, {}, "the limit '$0' must be a whole number from 0 up",
                      name);
  } else {
    // No shader comes near 2^63, and a larger value would not convert.
    given_[RowOf(row->limit)] = static_cast<uint64_t>(std::min(value, 0x1p63));
  }
}

}  // namespace sheen::validator
