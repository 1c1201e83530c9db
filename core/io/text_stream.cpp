#include "core/io/text_stream.h"

#include "core/io/file_stream.h"
#include "core/io/memory_stream.h"
#include "core/io/transcoding_stream.h"

#include <QString>
#include <QStringEncoder>

namespace mw {

Result<std::unique_ptr<TextStream>> TextStream::open(const std::string& path, const std::string& encoding,
                                                     const Progress* progress) {
    Encoding requestedEncoding = MW_TRY(Encoding::fromName(encoding));
    std::unique_ptr<InputStream> source = MW_TRY(openInputStream(path, progress));
    return fromStream(std::move(source), std::move(requestedEncoding));
}

Result<std::unique_ptr<TextStream>> TextStream::fromStream(std::unique_ptr<InputStream> source, Encoding encoding) {
    std::string signature(16, '\0');
    const std::size_t signatureSize = MW_TRY(source->read(signature));
    signature.resize(signatureSize);
    std::size_t markSize = 0;
    if (const auto detectedEncoding = QStringConverter::encodingForData(
            QByteArrayView(signature.data(), static_cast<qsizetype>(signature.size())))) {
        encoding = {QStringConverter::nameForEncoding(*detectedEncoding), true};
        markSize = static_cast<std::size_t>(QByteArray(QStringEncoder(*detectedEncoding)(u"\uFEFF")).size());
    }
    const std::string_view prefix = std::string_view(signature).substr(markSize);
    if (!encoding.isUtf8())
        source = std::make_unique<TranscodingInputStream>(std::move(source), encoding, markSize, prefix);
    std::unique_ptr<TextStream> stream(new TextStream(std::move(source)));
    if (encoding.isUtf8()) {
        stream->textOffset_ = markSize;
        stream->pushback_ = prefix;
    }
    stream->encoding_ = std::move(encoding);
    stream->signature_ = std::move(signature);
    return stream;
}

std::unique_ptr<TextStream> TextStream::fromText(std::string_view text) {
    return std::unique_ptr<TextStream>(new TextStream(std::make_unique<MemoryInputStream>(text)));
}

Result<bool> TextStream::read(Buffer& destination, std::size_t count) {
    const std::string_view buffered = std::string_view(pushback_).substr(pushbackOffset_, count);
    destination.append(buffered);
    pushbackOffset_ += buffered.size();
    const std::size_t remaining = count - buffered.size();
    if (remaining == 0)
        return false;
    const std::size_t received = MW_TRY(source_->read({destination.reserveBytes(remaining), remaining}));
    destination.resize(destination.size() + received);
    return received < remaining;
}

void TextStream::unread(std::string_view text) {
    const std::size_t overwritten = std::min(pushbackOffset_, text.size());
    pushbackOffset_ -= overwritten;
    pushback_.replace(pushbackOffset_, overwritten, text);
}

Status TextStream::seek(std::uint64_t offset) {
    MW_TRY(source_->seek(textOffset_ + offset));
    pushback_.clear();
    pushbackOffset_ = 0;
    return {};
}

Buffer TextStream::peek(std::uint64_t offset, std::size_t count) const {
    // A multiple of 4 is the start of a code unit in every encoding.
    return source_->peek(offset & ~std::uint64_t{3}, count);
}

Result<std::string> readTextFile(const std::string& path, std::size_t maxBytes) {
    const auto stream = MW_TRY(addErrorContext(path, TextStream::open(path)));
    Buffer text;
    if (!MW_TRY(addErrorContext(path, stream->read(text, maxBytes + 1))))
        return makeError(ErrorCode::LimitDocument, MessageTemplate::tr("%1 is larger than the limit of %2 MiB."), path,
                         maxBytes >> 20);
    return std::string(text.view());
}

} // namespace mw
