#pragma once

#include "core/io/text_stream.h"
#include "core/table/table_reader.h"

namespace mw {

/// The base of the readers of line-oriented formats. It owns the stream, and tracks the position of the next batch.
class TextTableReader : public TableReader {
public:
    [[nodiscard]] std::optional<std::uint64_t> size() const final { return stream_->size(); }
    [[nodiscard]] bool canReopen() const final { return stream_->size().has_value(); }
    [[nodiscard]] bool canSeek() const final { return stream_->canSeek(); }
    Status seek(ReadPosition position) final;

protected:
    /// `firstRow` is the current position of `stream`.
    TextTableReader(std::unique_ptr<TextStream> stream, ReadPosition firstRow)
        : stream_(std::move(stream)), nextPosition_(firstRow) {}

    [[nodiscard]] TextStream& stream() const { return *stream_; }
    [[nodiscard]] ReadPosition nextPosition() const { return nextPosition_; }
    /// Truncates `batch` to its first `end` bytes, which have `lineCount` lines, and pushes the rest back to the
    /// stream.
    void finishBatch(Batch& batch, std::size_t end, std::uint64_t lineCount);
    /// Pushes back `text`, which is everything that was read since `start`. Unlike `seek`, it works on a pipe.
    void unread(std::string_view text, ReadPosition start);

private:
    std::unique_ptr<TextStream> stream_;
    ReadPosition nextPosition_;
};

} // namespace mw
