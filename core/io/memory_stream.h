#pragma once

#include "core/io/input_stream.h"
#include "core/io/output_stream.h"

#include <functional>

namespace mw {

/// Reads its own copy of `bytes` once, like a pipe: it reports no size and cannot seek.
class MemoryInputStream final : public InputStream {
public:
    explicit MemoryInputStream(std::string_view bytes) : bytes_(bytes) {}

    Result<std::size_t> read(std::span<char> destination) override;
    [[nodiscard]] std::optional<std::uint64_t> storedSize() const override { return std::nullopt; }
    [[nodiscard]] std::uint64_t storedOffset() const override { return offset_; }
    [[nodiscard]] bool canSeek() const override { return false; }
    Status seek(std::uint64_t offset) override;
    [[nodiscard]] Buffer peek(std::uint64_t /*offset*/, std::size_t /*count*/) const override { return {}; }

private:
    std::string bytes_;
    std::size_t offset_ = 0;
};

/// Buffers all output, and appends it to `destination` on `commit`.
class MemoryOutputStream final : public OutputStream {
public:
    /// `destination` must outlive the stream. `beforeCommit`, if set, can fail the commit, in which case `destination`
    /// is unchanged.
    explicit MemoryOutputStream(std::string& destination, std::function<Status()> beforeCommit = {})
        : destination_(&destination), beforeCommit_(std::move(beforeCommit)) {}

    Status encodeBlock(Buffer& /*block*/) const override { return {}; }
    Status writeBlock(std::string_view block) override;
    Status commit() override;

private:
    std::string* destination_;
    std::function<Status()> beforeCommit_;
    std::string buffered_;
};

} // namespace mw
