#include "core/io/encoding.h"

#include <QString>
#include <QStringDecoder>
#include <QStringEncoder>

namespace mw {

Result<Encoding> Encoding::fromName(const std::string& name) {
    if (name.empty())
        return Encoding();
    const QStringDecoder decoder(name.c_str());
    if (!decoder.isValid()) {
        return makeUsageError(
            ErrorCode::EncodingUnknown,
            MessageTemplate::tr(
                "There is no encoding %1. Common encodings are utf-8, windows-1252, iso-8859-15 and utf-16le."),
            quoteName(name));
    }
    return Encoding{decoder.name()};
}

Status Encoding::encode(Buffer& text) const {
    if (isUtf8() || text.size() == 0)
        return {};
    const auto keepByteOrderMark = QStringConverter::Flag::ConvertInitialBom;
    const QString decoded = QStringDecoder(QStringConverter::Utf8, keepByteOrderMark)(
        QByteArrayView(text.data(), static_cast<qsizetype>(text.size())));
    QStringEncoder encoder(name.c_str());
    text.clear();
    char* begin = text.reserveBytes(static_cast<std::size_t>(encoder.requiredSpace(decoded.size())));
    text.resize(static_cast<std::size_t>(encoder.appendToBuffer(begin, decoded) - begin));
    if (encoder.hasError())
        return makeError(ErrorCode::EncodingOutput,
                         MessageTemplate::tr("The output contains a character that %1 cannot represent."), name);
    return {};
}

} // namespace mw
