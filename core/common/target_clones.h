#pragma once

// For __GLIBC__.
#include <cstdlib>

/// Marks a function on the per-cell path: it is also compiled for x86-64-v3, and the version is selected at load time.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define MW_HOT [[gnu::target_clones("arch=x86-64-v3", "default")]]
#else
#define MW_HOT
#endif
