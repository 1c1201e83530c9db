#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// The encodings through which the identifier index sees.
namespace mw {

/// Valid UTF-8 that was decoded from an input.
struct DecodedText {
    std::string text;
    std::vector<std::uint32_t> offsets; ///< For each byte of `text` and for its end, the offset in the input.
};

/// Decodes percent-encoding, quoted-printable, HTML entities and backslash escapes. Unset if `text` has none.
std::optional<DecodedText> decodeEscapes(std::string_view text);
/// Encodes `replacement` with the escapes that `original`, which it replaces, uses.
std::string encodeEscapes(std::string_view replacement, std::string_view original);

/// A run of base64 or hexadecimal digits, with its decoded bytes.
struct EncodedRun {
    std::uint32_t begin;
    std::uint32_t end;
    bool isHexadecimal;
    std::string bytes;

    /// Encodes `newBytes` in the variant that this run of `text` uses.
    [[nodiscard]] std::string encode(std::string_view newBytes, std::string_view text) const;
};

/// Returns the runs of `text` that may decode to text or to compressed data. They may overlap.
std::vector<EncodedRun> findEncodedRuns(std::string_view text);

/// Returns the decompressed `bytes`. Unset unless they are gzip or zlib data of at most `limits::maxRowBytes`.
std::optional<std::string> decompressBytes(std::string_view bytes);
/// Compresses `bytes` in the format of `original`.
std::string compressBytes(std::string_view bytes, std::string_view original);

/// Returns the runs of UTF-8 or, if `characterBytes` is 2, of Latin UTF-16 in binary `bytes`, separated by barriers.
DecodedText extractPrintableRuns(std::string_view bytes, std::size_t characterBytes);

} // namespace mw
