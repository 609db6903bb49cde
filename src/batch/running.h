#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sheen/run.h"
#include "src/batch/field.h"
#include "src/batch/reply.h"

// The fields of requests that run code, and of their replies.
namespace sheen::batch {

// Traces what starts on a line. `path` may be the last parts of a file's path, or empty for `root`.
std::function<bool(const Location&)> IsOnLine(std::string path, uint32_t line, std::string root);

// `trace` is used if the request asks for one.
ExecutionOptions ReadExecutionOptions(const Field& request, const std::string& root, Trace& trace);
RunOptions ReadRunOptions(const Field& request, const std::string& root, Trace& trace);
Resources ReadResources(const Field& request);

void AddResources(const Resources& resources, Reply& reply);
// Adds nothing unless something was to be traced.
void AddTrace(const Trace& trace, Reply& reply);

}  // namespace sheen::batch
