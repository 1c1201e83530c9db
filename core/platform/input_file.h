#pragma once

#include "core/common/progress.h"
#include "core/common/result.h"
#include "core/platform/file_descriptor.h"

#include <optional>
#include <span>

namespace mw::platform {

/// A regular file, a pipe or standard input (`-`), opened for reading. Used by one thread at a time.
class InputFile {
public:
    /// `progress`, if not null, must outlive the file. Cancelling it interrupts a blocking read from a pipe.
    static Result<InputFile> open(const std::string& path, const Progress* progress);

    /// The size in bytes when the file was opened. Unset for a pipe or standard input.
    [[nodiscard]] std::optional<std::uint64_t> size() const { return size_; }
    /// The offset of the next byte that `read` returns.
    [[nodiscard]] std::uint64_t offset() const { return offset_; }

    /// Fills `destination` and returns the byte count, which is smaller only at the end of the file. At the end, it
    /// fails if the size or the modification time of a regular file has changed since `open`.
    Result<std::size_t> read(std::span<char> destination);
    Status seek(std::uint64_t offset);
    /// Reads at `offset` without moving the read position. Returns the byte count, or 0 on an error.
    [[nodiscard]] std::size_t readAt(std::uint64_t offset, std::span<char> destination) const;

private:
    Descriptor descriptor_;
    const Progress* progress_ = nullptr;
    std::optional<std::uint64_t> size_;
    std::int64_t modifiedNanoseconds_ = 0;
    std::uint64_t offset_ = 0;
};

} // namespace mw::platform
