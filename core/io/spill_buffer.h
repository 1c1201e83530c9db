#pragma once

#include "core/crypto/secret_key.h"
#include "core/platform/temporary_file.h"

#include <cstring>

namespace mw {

/// An append-only sequence of segments, held in memory up to a limit and then in a temporary file. The file is
/// encrypted with a random key that is never stored. `append` needs exclusive access; `read` is thread-safe.
class SpillBuffer {
public:
    explicit SpillBuffer(std::size_t maxMemoryBytes) : maxMemoryBytes_(maxMemoryBytes) {}

    /// Returns the offset of `segment`. Offsets increase, but may leave gaps.
    Result<std::uint64_t> append(std::string segment);
    /// Returns `size` bytes at `offset`, which must lie within one segment, as a view of this object or of `storage`.
    std::string_view read(std::uint64_t offset, std::size_t size, std::string& storage) const;

    [[nodiscard]] std::uint64_t size() const { return size_; }

private:
    void applyKeyStream(std::uint64_t fileOffset, std::string& bytes) const;

    struct SpillFile {
        TemporaryFile file;
        SecretKey key;
        std::uint64_t firstOffset;
    };

    std::size_t maxMemoryBytes_;
    std::uint64_t size_ = 0;
    std::vector<std::uint64_t> segmentOffsets_;
    std::vector<std::string> segments_;
    std::optional<SpillFile> spill_;
};

/// Appends the bytes of `value`, in the processor's byte order.
template <class T>
void appendBytes(std::string& bytes, const T& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

/// Removes from the start of `bytes` a value that `appendBytes` wrote.
template <class T>
T consumeBytes(std::string_view& bytes) {
    T value{};
    std::memcpy(&value, bytes.begin(), sizeof value);
    bytes.remove_prefix(sizeof value);
    return value;
}

} // namespace mw
