#pragma once

#include <map>
#include <string>

#include "src/lsp/session.h"

// Diagnostics and their fixes, in the protocol's forms.
namespace sheen::lsp {

// By URI, those of each open file and of whatever it imports or includes.
std::map<std::string, Json> DiagnosticsByUri(Session& session);

Json AnswerCodeAction(Session& session, const Json& parameters);

}  // namespace sheen::lsp
