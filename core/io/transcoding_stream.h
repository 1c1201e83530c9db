#pragma once

#include "core/io/encoding.h"
#include "core/io/input_stream.h"
#include "core/io/output_stream.h"

namespace mw {

/// Converts the stream below it from `encoding` to UTF-8. Bytes that are invalid in `encoding` become invalid UTF-8,
/// so that the caller, which knows the line number, reports them.
class TranscodingInputStream final : public InputStream {
public:
    /// The text starts at `textOffset` in `source`, after any byte-order mark. `prefix` holds the bytes from there on
    /// that have already been read from `source`.
    TranscodingInputStream(std::unique_ptr<InputStream> source, Encoding encoding, std::size_t textOffset,
                           std::string_view prefix);
    ~TranscodingInputStream() override;

    Result<std::size_t> read(std::span<char> destination) override;
    [[nodiscard]] std::optional<std::uint64_t> storedSize() const override { return source_->storedSize(); }
    [[nodiscard]] std::uint64_t storedOffset() const override { return source_->storedOffset(); }
    [[nodiscard]] bool canSeek() const override { return source_->canSeek(); }
    /// Decodes the text again from its start, so the cost is proportional to `offset`.
    Status seek(std::uint64_t offset) override;
    [[nodiscard]] Buffer peek(std::uint64_t offset, std::size_t count) const override;

private:
    class Decoder;

    void decodeChunk(std::string_view bytes);
    /// Replaces `decoded_` with the next chunk. Returns false at the end of the source.
    Result<bool> readChunk();

    std::unique_ptr<InputStream> source_;
    Encoding encoding_;
    std::size_t textOffset_;
    std::unique_ptr<Decoder> decoder_;
    std::string decoded_;
    std::size_t decodedOffset_ = 0; ///< The next byte of `decoded_` to return.
};

/// Converts UTF-8 blocks to an output encoding. With the default, UTF-8, blocks are neither changed nor copied.
class TranscodingOutputStream final : public OutputStream {
public:
    explicit TranscodingOutputStream(std::unique_ptr<OutputStream> destination)
        : destination_(std::move(destination)) {}

    /// Must not be called while `encodeBlock` runs. It does not write a byte-order mark.
    void setEncoding(Encoding encoding) { encoding_ = std::move(encoding); }

    /// `block` must hold whole characters. Fails on a character that the encoding cannot represent.
    Status encodeBlock(Buffer& block) const override;
    Status writeBlock(std::string_view block) override { return destination_->writeBlock(block); }
    Status commit() override { return destination_->commit(); }

private:
    std::unique_ptr<OutputStream> destination_;
    Encoding encoding_;
};

} // namespace mw
