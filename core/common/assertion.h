#pragma once

#include <cstdio>
#include <cstdlib>

namespace mw {

/// Prints the source text of `condition` and its location, never a run-time value, and aborts.
[[noreturn, gnu::cold]] inline void failAssertion(const char* condition, const char* file, int line) {
    // NOLINTNEXTLINE(modernize-use-std-print): nearly every file includes this one, and <print> is slow to compile.
    static_cast<void>(std::fprintf(stderr, "%s:%d: assertion failed: %s\n", file, line, condition));
    std::abort();
}

} // namespace mw

/// Checks a precondition in Debug and sanitizer builds. Release builds compile the condition without evaluating it,
/// so it must have no side effects, and must not replace the validation of input or a safety check.
#ifdef NDEBUG
#define MW_ASSERT(...) static_cast<void>(noexcept(static_cast<bool>(__VA_ARGS__)))
#else
#define MW_ASSERT(...) ((__VA_ARGS__) ? static_cast<void>(0) : ::mw::failAssertion(#__VA_ARGS__, __FILE__, __LINE__))
#endif
