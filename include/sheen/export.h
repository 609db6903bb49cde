#pragma once

// Marks what a shared library of Sheen may export. The build hides everything else.
#if defined(__GNUC__)
#define SHEEN_API __attribute__((visibility("default")))
#else
#define SHEEN_API
#endif
