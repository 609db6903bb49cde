#pragma once

#include "src/base/diagnostics.h"
#include "src/link/origins.h"

namespace sheen::link {

// Adds a note for each macro that led to the text written at `origin`, the outermost first.
void ExplainExpansion(const Origins& origins, ExpansionId expansion, Span origin,
                      diag::Diagnostic& diagnostic);

// Whether it only repeats an error of the linker's.
bool IsEcho(const Origins& origins, const SourceSet& sources, const diag::Diagnostic& diagnostic);

// Makes a diagnostic about a linked module one about its authors' files. It gets their names back,
// and notes on the macros, includes and imports that led there. A fix that cannot be made in those
// files is dropped.
void Explain(const Origins& origins, const SourceSet& sources, diag::Diagnostic& diagnostic);

}  // namespace sheen::link
