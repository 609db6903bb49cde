#pragma once

#include <vector>

#include "src/base/diagnostics.h"
#include "src/link/origins.h"

namespace sheen::link {

// Adds a note for each macro that led to the text written at `origin`, the outermost first.
void ExplainExpansion(const Origins& origins, ExpansionId expansion, Span origin,
                      diag::Diagnostic& diagnostic);

// Makes the diagnostics of a linked module those of its authors' files, in the order that the files
// were read. They get the authors' names back, and notes on the macros, includes and imports that
// led there. A fix that cannot be made in those files is dropped, as is an error that only
// follows from a link error.
void Explain(const Origins& origins, const SourceSet& sources,
             std::vector<diag::Diagnostic>& diagnostics);

}  // namespace sheen::link
