#pragma once

#include "core/detection/text/phrase_matcher.h"
#include "core/detection/text/text_finding.h"
#include "core/masking/algorithms/name_parser.h"

namespace mw {

/// Finds the values of a row's masked columns in its free text. Not thread-safe.
class RowMentions {
public:
    struct Mention {
        TextFinding finding;
        std::string_view masked; ///< The column's masked value; empty for a null.
        std::string_view original;
    };

    /// `context` and `chunk` must outlive this object.
    RowMentions(const ColumnContext& context, const ColumnChunk& chunk);

    /// Returns the mentions in `value`, sorted and non-overlapping. The span is valid until the next call.
    std::span<const Mention> find(const ChunkValue& value, std::span<const Token> tokens);

private:
    struct Row {
        bool isIndexed = false;
        PhraseMatcher phrases;
        std::vector<Mention> mentions; ///< Indexed by phrase tag.

        void addMention(std::string_view original, std::string_view masked, std::string_view category);
    };
    /// Lets each row be indexed once for all its free-text columns, which avoids quadratic time in wide tables.
    struct BatchCache {
        std::vector<ColumnContext::MaskedSibling> masked;
        std::vector<Row> rows;
    };

    void indexRow(const ChunkValue& value, Row& row);
    void addNameParts(std::string_view original, std::string_view masked, Row& row);

    const ColumnContext* context_;
    const ColumnChunk* chunk_;
    std::shared_ptr<BatchCache> batchCache_; ///< Null if the table has only one free-text column.
    Row currentRow_;
    NameLists nameLists_;
    std::vector<PhraseMatcher::Occurrence> occurrences_;
    std::vector<Mention> mentions_;
    std::array<std::vector<NameWord>, 2> words_;
};

} // namespace mw
