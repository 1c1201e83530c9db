#pragma once

#include "core/common/result.h"
#include "core/text/buffer.h"

#include <optional>

namespace mw {

/// A source of bytes, used by one thread at a time.
///
/// Streams are layered: a transformation, such as transcoding or decompression, is an `InputStream` that owns the
/// stream below it. "Stored" sizes and offsets refer to the bytes of the lowest layer.
class InputStream {
public:
    virtual ~InputStream() = default;

    /// Fills `destination` and returns the byte count, which is smaller only at the end of the stream.
    virtual Result<std::size_t> read(std::span<char> destination) = 0;

    /// Unset if the data can be read only once, as from a pipe.
    [[nodiscard]] virtual std::optional<std::uint64_t> storedSize() const = 0;
    /// The number of stored bytes consumed, for progress reporting.
    [[nodiscard]] virtual std::uint64_t storedOffset() const = 0;

    /// Whether `seek` and `peek` are supported.
    [[nodiscard]] virtual bool canSeek() const = 0;
    /// Continues reading at `offset`, which counts the bytes that `read` returns.
    virtual Status seek(std::uint64_t offset) = 0;
    /// Returns the content of up to `count` stored bytes at the stored `offset`, without moving the read position.
    /// Empty on an error.
    [[nodiscard]] virtual Buffer peek(std::uint64_t offset, std::size_t count) const = 0;
};

} // namespace mw
