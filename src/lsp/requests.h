#pragma once

#include <string_view>

#include "src/lsp/session.h"

// Each request about a shader, from its parameters to its result.
namespace sheen::lsp {

// May throw Refusal or BadParameters.
using Answer = Json (*)(Session& session, const Json& parameters);

// Null if the server has no such method.
Answer FindAnswer(std::string_view method);

// The capabilities that announce them.
Json RequestCapabilities();

}  // namespace sheen::lsp
