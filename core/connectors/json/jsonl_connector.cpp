#include "core/connectors/json/jsonl_connector.h"

#include "core/connectors/json/jsonl_reader.h"
#include "core/connectors/json/jsonl_writer.h"

namespace mw {

JsonlConnector::JsonlConnector()
    : FileConnector({.name = "jsonl",
                     .displayName = MessageTemplate::tr("JSON Lines"),
                     .extensions = {".jsonl", ".ndjson"},
                     .optInExtensions = {".json"},
                     .options = {ReadOption::Encoding, ReadOption::Header, ReadOption::SkipBadRows},
                     .columnNameSource = ColumnNameSource::MemberPath,
                     .supportsArrays = true}) {}

Result<std::unique_ptr<TableReader>> JsonlConnector::createReader(const TableRef& table, const ReadOptions& options,
                                                                  const Progress* progress) const {
    if (table.text)
        return MW_TRY(JsonlReader::fromText(*table.text, options));
    return MW_TRY(JsonlReader::open(table.location, options, progress));
}

std::unique_ptr<TableWriter> JsonlConnector::createWriter(std::unique_ptr<OutputStream> output,
                                                          const WriteOptions& options) const {
    return std::make_unique<JsonlWriter>(std::move(output), options.encoding);
}

} // namespace mw
