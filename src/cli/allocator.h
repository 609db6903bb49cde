#pragma once

// Page faults cost more than compiling a small shader does, so the tool holds on to what it frees.
// Call these before any thread starts.
namespace sheen::cli {

// Memory that one file frees goes to the next. Large blocks go back, which keeps the peak low.
void KeepFreedMemory();

// Keeps large blocks too, for work that compiles one module over and over.
void KeepLargeFreedBlocks();

}  // namespace sheen::cli
