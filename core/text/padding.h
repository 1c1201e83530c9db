#pragma once

#include <cstddef>

// Under AddressSanitizer the padding of a `Buffer` or an `Arena` is poisoned: only a function marked
// `MW_ACCESSES_PADDING` may access it, after calling `checkPadding`. In other builds all of this compiles to nothing.
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#define MW_POISONS_PADDING
// Inlining would restore the caller's instrumentation.
#define MW_ACCESSES_PADDING [[gnu::no_sanitize_address, gnu::noinline]]
#else
#define MW_ACCESSES_PADDING
#endif

namespace mw {

/// The number of bytes that are allocated after the contents of a buffer, an arena block or an embedded resource, for
/// whole-vector loads and stores. Their values are unspecified.
constexpr std::size_t paddingBytes = 64;

#ifdef MW_POISONS_PADDING
void poisonBytes(const char* begin, std::size_t size);
void unpoisonBytes(const char* begin, std::size_t size);
/// Aborts unless each of the `size` bytes at `begin` is addressable or is poisoned padding.
void checkPadding(const char* begin, std::size_t size);
#else
inline void poisonBytes(const char* /*begin*/, std::size_t /*size*/) {}
inline void unpoisonBytes(const char* /*begin*/, std::size_t /*size*/) {}
inline void checkPadding(const char* /*begin*/, std::size_t /*size*/) {}
#endif

} // namespace mw
