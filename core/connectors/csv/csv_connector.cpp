#include "core/connectors/csv/csv_connector.h"

#include "core/connectors/csv/csv_reader.h"
#include "core/connectors/csv/csv_writer.h"

namespace mw {
namespace {

char getDefaultDelimiter(std::string_view extension) {
    if (extension == ".tsv" || extension == ".tab")
        return '\t';
    return extension == ".psv" ? '|' : ',';
}

} // namespace

CsvConnector::CsvConnector()
    : FileConnector({.name = "csv",
                     .displayName = MessageTemplate::tr("delimited text"),
                     .extensions = {".csv", ".tsv", ".tab", ".psv", ".txt", ".dat"},
                     .genericExtensions = {".txt", ".dat"},
                     .options = {ReadOption::Delimiter, ReadOption::Encoding, ReadOption::Header, ReadOption::SkipRows,
                                 ReadOption::SkipBadRows},
                     .columnNameSource = ColumnNameSource::HeaderRow}) {}

Result<std::unique_ptr<TableReader>> CsvConnector::createReader(const TableRef& table, const ReadOptions& options,
                                                                const Progress* progress) const {
    return MW_TRY(CsvReader::open(table.location, options, progress));
}

std::unique_ptr<TableWriter> CsvConnector::createWriter(std::unique_ptr<OutputStream> output,
                                                        const WriteOptions& options) const {
    return std::make_unique<CsvWriter>(std::move(output), options.encoding,
                                       options.delimiter.value_or(getDefaultDelimiter(options.extension)));
}

Status CsvConnector::checkCanAppend(const Schema& first, const Schema& later) const {
    MW_TRY(CsvWriter::matchColumns(first, later));
    return {};
}

} // namespace mw
