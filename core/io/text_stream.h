#pragma once

#include "core/common/progress.h"
#include "core/io/encoding.h"
#include "core/io/input_stream.h"

namespace mw {

/// Reads an `InputStream` as UTF-8 text, with pushback for parsers. Used by one thread at a time.
///
/// A byte-order mark determines the encoding; without one, the requested encoding applies. Any encoding other than
/// UTF-8 adds a `TranscodingInputStream`. UTF-8 is read directly into the caller's buffer, and is not validated.
class TextStream {
public:
    /// Opens a file, a pipe or standard input (`-`). An empty `encoding` means UTF-8. `progress`, if not null, must
    /// outlive the stream; cancelling it interrupts a blocking read from a pipe.
    static Result<std::unique_ptr<TextStream>> open(const std::string& path, const std::string& encoding = {},
                                                    const Progress* progress = nullptr);
    static Result<std::unique_ptr<TextStream>> fromStream(std::unique_ptr<InputStream> source, Encoding encoding);
    /// Reads a copy of the UTF-8 `text`, without detecting a byte-order mark or a signature.
    static std::unique_ptr<TextStream> fromText(std::string_view text);

    [[nodiscard]] const Encoding& encoding() const { return encoding_; }
    /// The first 16 bytes before transcoding, for detecting binary formats.
    [[nodiscard]] std::string_view signature() const { return signature_; }
    /// In stored bytes. Unset for a pipe, which can be read only once.
    [[nodiscard]] std::optional<std::uint64_t> size() const { return source_->storedSize(); }
    /// In stored bytes.
    [[nodiscard]] std::uint64_t bytesRead() const { return source_->storedOffset(); }
    /// Whether `seek` and `peek` are supported.
    [[nodiscard]] bool canSeek() const { return source_->canSeek(); }

    /// Appends `count` bytes to `destination`, or fewer at the end, and returns whether the end was reached. At the
    /// end, it fails if the file changed while it was read.
    Result<bool> read(Buffer& destination, std::size_t count);
    /// Pushes back `text`, which must be the last bytes that were read.
    void unread(std::string_view text);

    /// Continues reading at `offset` bytes into the UTF-8 text.
    Status seek(std::uint64_t offset);
    /// Returns the text of about `count` stored bytes near the stored `offset`. The first and last characters may be
    /// incomplete.
    [[nodiscard]] Buffer peek(std::uint64_t offset, std::size_t count) const;

private:
    explicit TextStream(std::unique_ptr<InputStream> source) : source_(std::move(source)) {}

    std::unique_ptr<InputStream> source_;
    Encoding encoding_;
    std::string signature_;
    std::size_t textOffset_ = 0; ///< The size of the byte-order mark, if `source_` returns one.
    std::string pushback_;
    std::size_t pushbackOffset_ = 0; ///< The next byte of `pushback_` to return.
};

/// Reads a whole text file. Fails if its text is larger than `maxBytes` bytes.
Result<std::string> readTextFile(const std::string& path, std::size_t maxBytes);

} // namespace mw
