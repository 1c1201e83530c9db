#include "core/io/transcoding_stream.h"

#include <QString>
#include <QStringDecoder>
#include <QStringEncoder>

namespace mw {

/// Both converters are stateful, since a character or a surrogate pair can span two chunks.
class TranscodingInputStream::Decoder {
public:
    explicit Decoder(const Encoding& encoding)
        : decoder_(encoding.name.c_str(), QStringConverter::Flag::ConvertInitialBom) {}

    std::string toUtf8(std::string_view bytes) {
        const QByteArrayView view(bytes.data(), static_cast<qsizetype>(bytes.size()));
        return QByteArray(encoder_(QString(decoder_(view)))).toStdString();
    }
    [[nodiscard]] bool hasError() const { return decoder_.hasError() || encoder_.hasError(); }

private:
    QStringDecoder decoder_;
    QStringEncoder encoder_{QStringConverter::Utf8};
};

TranscodingInputStream::TranscodingInputStream(std::unique_ptr<InputStream> source, Encoding encoding,
                                               std::size_t textOffset, std::string_view prefix)
    : source_(std::move(source)),
      encoding_(std::move(encoding)),
      textOffset_(textOffset),
      decoder_(std::make_unique<Decoder>(encoding_)) {
    decodeChunk(prefix);
}

TranscodingInputStream::~TranscodingInputStream() = default;

void TranscodingInputStream::decodeChunk(std::string_view bytes) {
    decodedOffset_ = 0;
    decoded_ = decoder_->toUtf8(bytes);
    if (const std::size_t offset = decoder_->hasError() ? decoded_.find("\uFFFD") : std::string::npos;
        offset != std::string::npos)
        decoded_[offset] = '\xFF';
}

Result<bool> TranscodingInputStream::readChunk() {
    constexpr std::size_t chunkBytes = std::size_t{64} << 10;
    Buffer bytes;
    const std::span chunk(bytes.reserveBytes(chunkBytes), chunkBytes);
    const std::size_t count = MW_TRY(source_->read(chunk));
    decodeChunk({chunk.data(), count});
    return count > 0;
}

Result<std::size_t> TranscodingInputStream::read(std::span<char> destination) {
    std::size_t total = 0;
    while (true) {
        const std::size_t count = decoded_.copy(destination.data() + total, destination.size() - total, decodedOffset_);
        decodedOffset_ += count;
        total += count;
        if (total == destination.size() || !MW_TRY(readChunk()))
            return total;
    }
}

Status TranscodingInputStream::seek(std::uint64_t offset) {
    MW_TRY(source_->seek(textOffset_));
    decoded_.clear();
    decodedOffset_ = 0;
    decoder_ = std::make_unique<Decoder>(encoding_);
    while (offset > decoded_.size()) {
        offset -= decoded_.size();
        if (!MW_TRY(readChunk()))
            return {};
    }
    decodedOffset_ = offset;
    return {};
}

Buffer TranscodingInputStream::peek(std::uint64_t offset, std::size_t count) const {
    Buffer text;
    text.append(Decoder(encoding_).toUtf8(source_->peek(offset, count).view()));
    return text;
}

Status TranscodingOutputStream::encodeBlock(Buffer& block) const {
    MW_TRY(encoding_.encode(block));
    return destination_->encodeBlock(block);
}

} // namespace mw
