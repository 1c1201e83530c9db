#include "core/connectors/unsupported_formats.h"

#include "core/connectors/connector_registry.h"
#include "core/text/ascii.h"

#include <array>
#include <filesystem>

namespace mw {
namespace {

using namespace std::string_view_literals;

Failure makeUnsupportedFormatError(MessageTemplate format) {
    return makeError(ErrorCode::CsvFormat,
                     MessageTemplate::tr("This is %1, not delimited text. Save or export it as CSV."), format);
}

} // namespace

Status rejectBinaryFormats(std::string_view signature) {
    static constexpr std::array<std::pair<std::string_view, MessageTemplate>, 13> formats{{
        {"PK\x03\x04"sv, MessageTemplate::tr("an Excel workbook (.xlsx) or a zip archive")},
        {"PK\x05\x06"sv, MessageTemplate::tr("a zip archive")},
        {"\xD0\xCF\x11\xE0"sv, MessageTemplate::tr("an Excel workbook (.xls) or another Office document")},
        {"PAR1"sv, MessageTemplate::tr("a Parquet file")},
        {"Obj\x01"sv, MessageTemplate::tr("an Avro file")},
        {"ARROW1\0"sv, MessageTemplate::tr("an Arrow file")},
        {"SQLite format 3\0"sv, MessageTemplate::tr("a SQLite database")},
        {"%PDF-"sv, MessageTemplate::tr("a PDF document")},
        {"\x1F\x8B"sv, MessageTemplate::tr("a gzip archive")},
        {"\x28\xB5\x2F\xFD"sv, MessageTemplate::tr("a Zstandard archive")},
        {"\xFD\x37zXZ"sv, MessageTemplate::tr("an xz archive")},
        {"BZh91AY"sv, MessageTemplate::tr("a bzip2 archive")},
        {"7z\xBC\xAF"sv, MessageTemplate::tr("a 7-Zip archive")},
    }};
    for (const auto& [magic, format] : formats) {
        // A column name could start with PAR1; in Parquet, binary data follows it.
        if (signature.starts_with(magic) && (magic != "PAR1" || !std::ranges::all_of(signature, [](char c) {
                                                 return c >= ' ' || isOneOf(c, "\t\r\n");
                                             })))
            return makeUnsupportedFormatError(format);
    }
    return {};
}

Status rejectTextFormats(std::string_view text, bool isHeaderSpecified) {
    if (text.substr(0, text.find_first_of("\r\n")).contains('\0') && (!isHeaderSpecified || text.find('\0') < 2)) {
        return makeError(
            ErrorCode::CsvEncoding,
            MessageTemplate::tr("Line 1 has NUL bytes: the file is binary, or UTF-16 without a byte-order mark."));
    }
    if (isHeaderSpecified)
        return {};
    std::string prefix(text.substr(0, 64));
    std::erase_if(prefix, [](char c) { return isOneOf(c, " \t\r\n"); });
    if (prefix.starts_with("{\"") || prefix.starts_with("[{") || prefix.starts_with("[[") || prefix.starts_with("[\""))
        return makeError(ErrorCode::CsvFormat,
                         MessageTemplate::tr("This is JSON, not delimited text. JSON Lines, with an object on each "
                                             "line, is read from a .jsonl file, or with --format jsonl."));
    for (const std::string_view tag : {"<?xml"sv, "<!doctype"sv, "<html"sv, "<table"sv}) {
        if (equalsIgnoringCase(std::string_view(prefix).substr(0, tag.size()), tag))
            return makeUnsupportedFormatError(MessageTemplate::tr("XML or HTML"));
    }
    return {};
}

Status checkDestinationExtension(const std::string& destination, std::string_view requestedFormat) {
    constexpr std::string_view unsupportedExtensions =
        ".gz .tgz .bz2 .tbz2 .xz .txz .zst .zstd .lz .lz4 .lzma .lzo .br .z .sz .snappy .deflate .zip .7z .rar .tar "
        ".gpg .pgp .age .xls .xlsx .xlsm .xlsb .ods .numbers .doc .docx .odt .rtf .pdf .md .htm .html .xhtml .xml "
        ".json .json5 .geojson .bson .cbor .msgpack .yaml .yml .toml .parquet .pq .avro .orc .arrow .arrows .feather "
        ".h5 .hdf5 .pkl .pickle .npy .npz .rds .rdata .sav .dta .sas7bdat .xpt .mat "
        ".sql .dump .dmp .bacpac .mdb .accdb .dbf .duckdb .vcf .ldif";
    const std::string extension = getLowercaseExtension(destination);
    const FileConnector* requested = ConnectorRegistry::findByName(requestedFormat);
    const bool isSupported =
        ConnectorRegistry::findByExtension(destination) != nullptr ||
        (requested != nullptr && std::ranges::contains(requested->traits().optInExtensions, extension));
    if (std::error_code error; extension.empty() || isSupported || !isInWordList(extension, unsupportedExtensions) ||
                               std::filesystem::is_directory(destination, error))
        return {};
    return makeUsageError(ErrorCode::OutputFormat,
                          MessageTemplate::tr("A %1 file cannot be written. The output can be %2."), extension,
                          ConnectorRegistry::describeConnectors());
}

} // namespace mw
