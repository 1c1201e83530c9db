#pragma once

#include "core/connectors/json/json_schema_inferrer.h"
#include "core/connectors/text_table_reader.h"

namespace mw {

/// Reads JSON Lines: one object per line, with a column for each path to a scalar value.
///
/// A seekable file is read in full when it is opened, to infer its schema. The schema of a stream has the paths of its
/// first records and the expected paths, and any other path is an error. A record occupies as many rows as its arrays
/// need: see `Batch::recordFirstRows`. A member that a record lacks is a null cell without a raw span. `Batch::marks`
/// has a `Mark` for each raw span and for the end of each record.
class JsonlReader final : public TextTableReader {
public:
    struct Mark {
        static constexpr std::uint32_t recordEnd = UINT32_MAX;

        std::uint32_t column; ///< The column index, or `recordEnd`.
        std::uint32_t row;    ///< The row index; for `recordEnd`, the offset of the closing brace.
    };

    /// `progress`, if not null, must outlive the reader; cancelling it interrupts schema inference.
    static Result<std::unique_ptr<JsonlReader>> open(const std::string& path, const ReadOptions& options,
                                                     const Progress* progress = nullptr);
    /// Reads `text` once, like a stream, but infers the schema from all of it.
    static Result<std::unique_ptr<JsonlReader>> fromText(std::string_view text, const ReadOptions& options);

    [[nodiscard]] const Encoding& encoding() const { return stream().encoding(); }

    [[nodiscard]] const Schema& schema() const override { return schema_; }
    [[nodiscard]] std::vector<Message> notes() const override { return {}; }
    Result<bool> read(Batch& batch) override;
    Status decode(Batch& batch) const override;
    Result<TableSample> sample() override;

private:
    class BatchDecoder;

    JsonlReader(std::unique_ptr<TextStream> stream, bool skipBadRows)
        : TextTableReader(std::move(stream), {0, 1}), skipBadRows_(skipBadRows) {}
    Status inferSchema(bool readsAllRecords, const Progress* progress);
    Status initializeColumns(const std::vector<std::string>& expectedPaths);

    bool skipBadRows_;
    std::shared_ptr<const jsonl::JsonSchemaInferrer> inferrer_;
    Schema schema_;
    /// The column index of each path; unset for a path that only has children.
    jsonl::PathMap<std::optional<std::uint32_t>> columns_;
    bool hasArrays_ = false;
};

} // namespace mw
