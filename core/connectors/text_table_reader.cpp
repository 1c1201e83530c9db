#include "core/connectors/text_table_reader.h"

namespace mw {

Status TextTableReader::seek(ReadPosition position) {
    nextPosition_ = position;
    return stream_->seek(position.offset);
}

void TextTableReader::finishBatch(Batch& batch, std::size_t end, std::uint64_t lineCount) {
    stream_->unread(batch.bytes.view().substr(end));
    batch.bytes.resize(end);
    batch.position = std::exchange(nextPosition_, {nextPosition_.offset + end, nextPosition_.line + lineCount});
    batch.progress = stream_->bytesRead();
}

void TextTableReader::unread(std::string_view text, ReadPosition start) {
    stream_->unread(text);
    nextPosition_ = start;
}

} // namespace mw
