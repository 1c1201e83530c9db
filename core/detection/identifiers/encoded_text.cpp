#include "core/detection/identifiers/encoded_text.h"

#include "core/common/limits.h"
#include "core/detection/identifiers/identifier_key.h"
#include "core/text/hex.h"
#include "core/text/unicode.h"

#include <QByteArray>
#define ZLIB_CONST
#include <zlib.h>

#include <charconv>

namespace mw {
namespace {

struct Escape {
    std::size_t size = 0; ///< 0 if there is no escape.
    std::string bytes;
};

std::optional<std::uint32_t> parseDigits(std::string_view digits, std::size_t expectedSize, int base) {
    std::uint32_t value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, base);
    return error == std::errc() && end == digits.end() && digits.size() == expectedSize ? std::optional(value)
                                                                                        : std::nullopt;
}

Escape makeCharacterEscape(std::size_t size, std::optional<std::uint32_t> point) {
    if (!point || *point > 0x10FFFF || (*point >= 0xD800 && *point <= 0xDFFF))
        return {};
    std::array<char, 4> bytes{};
    return {size, {bytes.data(), encodeCodePoint(bytes.data(), *point)}};
}

Escape parseEntity(std::string_view text) {
    const std::size_t end = text.substr(0, 10).find(';');
    if (end == std::string_view::npos || end < 3)
        return {};
    const std::string_view name = text.substr(1, end - 1);
    if (name[0] == '#') {
        const std::string_view digits = name.substr(toLower(name[1]) == 'x' ? 2 : 1);
        return makeCharacterEscape(end + 1, parseDigits(digits, digits.size(), toLower(name[1]) == 'x' ? 16 : 10));
    }
    // Keys ignore accents, so a letter's base is enough.
    if (isInWordList(name.substr(1), "acute grave circ uml tilde cedil ring slash caron"))
        return {end + 1, std::string(1, name[0])};
    if (name == "amp" || name == "commat")
        return {end + 1, name == "amp" ? "&" : "@"};
    return isInWordList(name, "nbsp quot apos lt gt period rsquo") ? Escape{end + 1, name == "nbsp" ? " " : "'"}
                                                                   : Escape();
}

Escape parseEscape(std::string_view text, bool followsEscape) {
    const auto parseByte = [&](std::size_t offset) {
        const auto byte = parseDigits(text.substr(offset, 2), 2, 16);
        return byte ? Escape{offset + 2, std::string(1, static_cast<char>(*byte))} : Escape();
    };
    const char next = charAt(text, 1);
    switch (text[0]) {
    case '%':
        return parseByte(1);
    case '=':
        // Most equals signs before two digits are assignments, so only these bytes count as quoted-printable.
        if (next == '\n' || text.starts_with("=\r\n"))
            return {next == '\n' ? 2U : 3U, ""};
        return isOneOf(next, "89ABCD") && (followsEscape || charAt(text, 3) == '=') ? parseByte(1) : Escape();
    case '&':
        return parseEntity(text);
    default:
        if (next == 'u')
            return makeCharacterEscape(6, parseDigits(text.substr(2, 4), 4, 16));
        return isOneOf(next, "nrt") ? Escape{2, " "} : Escape();
    }
}

/// Replaces the non-ASCII bytes of `decoded` with the Latin-1 characters that they are.
DecodedText decodeLatin1(const DecodedText& decoded) {
    DecodedText converted;
    for (std::size_t offset = 0; offset < decoded.text.size(); ++offset) {
        converted.text += makeCharacterEscape(1, static_cast<unsigned char>(decoded.text[offset])).bytes;
        converted.offsets.resize(converted.text.size(), decoded.offsets[offset]);
    }
    converted.offsets.push_back(decoded.offsets.back());
    return converted;
}

bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B");
}

bool isCompressed(std::string_view bytes) {
    return isGzip(bytes) || (bytes.starts_with('\x78') && isOneOf(charAt(bytes, 1), "\x01\x5E\x9C\xDA"));
}

/// Rejects what a word or a path decodes to, which is nearly random.
bool mayContainText(std::string_view bytes) {
    constexpr std::size_t minBinaryBytes = 30;
    return bytes.size() >= minBinaryBytes || isCompressed(bytes) ||
           (isValidUtf8(bytes) && std::ranges::none_of(bytes, [](char c) { return c > 0 && c < '\t'; }));
}

void addBase64Run(std::string_view text, std::size_t begin, std::size_t end, std::vector<EncodedRun>& runs) {
    const std::string_view run = text.substr(begin, end - begin);
    if (!mayBeBase64(run))
        return;
    const bool isUrlSafe = run.find_first_of("-_") != std::string_view::npos;
    const QByteArray bytes = QByteArray::fromBase64(
        QByteArrayView(run).toByteArray(), isUrlSafe ? QByteArray::Base64UrlEncoding : QByteArray::Base64Encoding);
    const std::size_t paddedEnd = std::min(end + 2, skipWhile(text, end, [](char c) { return c == '='; }));
    if (mayContainText({bytes.data(), static_cast<std::size_t>(bytes.size())}))
        runs.emplace_back(begin, paddedEnd, false, bytes.toStdString());
}

/// Returns the end of the base64 at `begin`, which continues after a line of 64 or 76 characters.
std::size_t findBase64End(std::string_view text, std::size_t begin) {
    const std::size_t end = skipWhile(text, begin, [](char c) { return isAlnum(c) || isOneOf(c, "+/-_"); });
    const std::size_t next = end + (charAt(text, end) == '\r' ? 2 : 1);
    return (end - begin == 64 || end - begin == 76) && charAt(text, next - 1) == '\n' && isAlnum(charAt(text, next))
               ? next
               : end;
}

/// Runs `stream` until its end. Returns nothing on an error, or if the output exceeds `limits::maxRowBytes`.
std::optional<std::string> runZlibStream(z_stream& stream, std::string_view input, int (*process)(z_streamp, int),
                                         int (*finish)(z_streamp)) {
    stream.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream.avail_in = static_cast<uInt>(input.size());
    std::string output;
    int status = Z_OK;
    while ((status == Z_OK || status == Z_BUF_ERROR) && stream.avail_out == 0 && output.size() < limits::maxRowBytes) {
        output.resize((2 * output.size()) + 1024);
        stream.next_out = reinterpret_cast<Bytef*>(output.data()) + stream.total_out;
        stream.avail_out = static_cast<uInt>(output.size() - stream.total_out);
        status = process(&stream, Z_FINISH);
    }
    output.resize(stream.total_out);
    finish(&stream);
    return status == Z_STREAM_END ? std::optional(std::move(output)) : std::nullopt;
}

} // namespace

std::optional<DecodedText> decodeEscapes(std::string_view text) {
    DecodedText decoded;
    std::size_t copiedEnd = 0;
    const auto copyUntil = [&](std::size_t end) {
        for (; copiedEnd < end; ++copiedEnd) {
            decoded.text += text[copiedEnd];
            decoded.offsets.push_back(static_cast<std::uint32_t>(copiedEnd));
        }
    };
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const char c = text[offset];
        if (c != '%' && c != '&' && c != '\\' && c != '=')
            continue;
        const Escape escape = parseEscape(text.substr(offset), offset >= 3 && text[offset - 3] == '=');
        if (escape.size == 0)
            continue;
        copyUntil(offset);
        decoded.text += escape.bytes;
        decoded.offsets.resize(decoded.text.size(), static_cast<std::uint32_t>(offset));
        copiedEnd = offset + escape.size;
        offset = copiedEnd - 1;
    }
    if (copiedEnd == 0)
        return std::nullopt;
    copyUntil(text.size());
    decoded.offsets.push_back(static_cast<std::uint32_t>(text.size()));
    return isValidUtf8(decoded.text) ? decoded : decodeLatin1(decoded);
}

std::string encodeEscapes(std::string_view replacement, std::string_view original) {
    if (original.contains('%'))
        return QByteArrayView(replacement)
            .toByteArray()
            .toPercentEncoding(original.contains('+') ? "+" : "")
            .toStdString();
    if (!original.contains("&#"))
        return std::string(replacement);
    std::string encoded;
    for (std::size_t offset = 0; offset < replacement.size();) {
        const char32_t point = decodeCodePoint(replacement, offset);
        if (point < 0x80 && point != '@' && !original.starts_with("&#"))
            encoded += static_cast<char>(point);
        else
            encoded += "&#" + std::to_string(point) + ";";
    }
    return encoded;
}

std::string EncodedRun::encode(std::string_view newBytes, std::string_view text) const {
    const std::string_view run = text.substr(begin, end - begin);
    const QByteArray input = QByteArrayView(newBytes).toByteArray();
    if (isHexadecimal)
        return (std::ranges::any_of(run, isUpper) ? input.toHex().toUpper() : input.toHex()).toStdString();
    QByteArray::Base64Options options;
    options.setFlag(QByteArray::Base64UrlEncoding, run.find_first_of("-_") != std::string_view::npos);
    options.setFlag(QByteArray::OmitTrailingEquals, !run.ends_with('=') && bytes.size() % 3 != 0);
    return input.toBase64(options).toStdString();
}

std::vector<EncodedRun> findEncodedRuns(std::string_view text) {
    constexpr std::size_t minRunBytes = 12;
    std::vector<EncodedRun> runs;
    for (std::size_t begin = 0, end = 0; begin + minRunBytes <= text.size(); begin = end + 1) {
        end = findBase64End(text, begin);
        while (end > begin && text[end - 1] == '\n')
            end = findBase64End(text, end);
        if (end - begin < minRunBytes)
            continue;
        addBase64Run(text, begin, end, runs);
        // The encoded part may be one segment of a path or a name.
        forEachSplit(text.substr(begin, end - begin), "/-_", [&](std::string_view segment) {
            const std::size_t offset = segment.data() - text.data();
            const std::size_t prefixSize =
                charAt(text, offset - 1) == '\\' || segment.starts_with("0x") ? segment.find('x') + 1 : 0;
            const std::string_view digits = segment.substr(prefixSize);
            if (digits.size() >= minRunBytes && digits.size() % 2 == 0 && std::ranges::all_of(digits, isHex)) {
                std::string bytes = QByteArray::fromHex(QByteArrayView(digits).toByteArray()).toStdString();
                if (prefixSize > 0 || mayContainText(bytes))
                    runs.emplace_back(offset + prefixSize, offset + segment.size(), true, std::move(bytes));
            } else if (segment.size() < end - begin && end - begin < 400) {
                addBase64Run(text, offset, offset + segment.size(), runs);
            }
        });
    }
    return runs;
}

std::optional<std::string> decompressBytes(std::string_view bytes) {
    constexpr int detectsHeader = 32;
    z_stream stream{};
    if (!isCompressed(bytes) || inflateInit2(&stream, MAX_WBITS + detectsHeader) != Z_OK)
        return std::nullopt;
    return runZlibStream(stream, bytes, inflate, inflateEnd);
}

std::string compressBytes(std::string_view bytes, std::string_view original) {
    constexpr int writesGzipHeader = 16;
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + (isGzip(original) ? writesGzipHeader : 0),
                     8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    return runZlibStream(stream, bytes, deflate, deflateEnd).value_or("");
}

DecodedText extractPrintableRuns(std::string_view bytes, std::size_t characterBytes) {
    constexpr std::size_t minRunCharacters = 6;
    const auto getCharacterSize = [&](std::size_t offset) -> std::size_t {
        const auto lead = static_cast<unsigned char>(bytes[offset]);
        // The low byte of UTF-16 is followed by a zero in either byte order, except at the end of a big-endian text.
        if (characterBytes == 2)
            return lead >= ' ' && charAt(bytes, offset + 1) == '\0' ? 2 : 0;
        if (lead >= ' ' && lead <= '~')
            return 1;
        return lead >= 0xC3 && lead <= 0xD3 && (charAt(bytes, offset + 1) & 0xC0) == 0x80 ? 2 : 0;
    };
    DecodedText runs;
    for (std::size_t begin = 0, end = 0; begin < bytes.size(); begin = std::max(end, begin + 1)) {
        for (end = begin; end < bytes.size() && getCharacterSize(end) > 0;)
            end += getCharacterSize(end);
        if (end - begin < minRunCharacters * characterBytes)
            continue;
        for (std::size_t offset = begin; offset < end; offset += characterBytes) {
            runs.text += characterBytes == 2 ? makeCharacterEscape(1, static_cast<unsigned char>(bytes[offset])).bytes
                                             : std::string(1, bytes[offset]);
            runs.offsets.resize(runs.text.size(), static_cast<std::uint32_t>(offset));
        }
        runs.text += '\x01';
        runs.offsets.push_back(static_cast<std::uint32_t>(std::min(end, bytes.size())));
    }
    return runs;
}

} // namespace mw
