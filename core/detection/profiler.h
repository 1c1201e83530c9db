#pragma once

#include "core/detection/finding.h"
#include "core/detection/leak_scanner.h"
#include "core/detection/scoring.h"

#include <memory>

namespace mw {

class NestedValues;

/// Classifies the columns of a table from a sample. Immutable and thread-safe.
class Profiler {
public:
    static Result<std::shared_ptr<const Profiler>> create(const DetectionRules& rules = {});

    struct Table {
        std::string_view name;
        const Schema& schema;
        const Batch& sample;
        Language language = Language::English;
    };
    /// Returns a finding for each column. If `requestedColumns` is not empty, the columns that it excludes serve only
    /// as context and get an empty finding.
    [[nodiscard]] std::vector<Finding> profile(const Table& table,
                                               const std::vector<bool>& requestedColumns = {}) const;

    /// Returns the index of a column whose name is itself one of its values, as in a file of names without a header
    /// row.
    [[nodiscard]] std::optional<std::size_t> findValueInHeader(const Schema& schema, const Batch& sample) const;

    [[nodiscard]] const NameAnalyzer& nameAnalyzer() const { return nameAnalyzer_; }
    [[nodiscard]] const AllowList& allowList() const { return allowList_; }

private:
    Profiler(std::vector<Recognizer> customRecognizers, const std::vector<std::string>& allowList);

    [[nodiscard]] ColumnFeatures extractFeatures(std::string_view name, std::span<const Cell> cells,
                                                 Language language) const;
    [[nodiscard]] std::vector<ScoredCandidate> scoreCandidates(const ColumnFeatures& features) const;
    [[nodiscard]] Finding makeFinding(const std::vector<ScoredCandidate>& candidates) const;
    [[nodiscard]] std::optional<Finding> classifyMembers(const NestedValues& members, Finding columnFinding,
                                                         Language language) const;
    [[nodiscard]] std::optional<Finding> classifyNested(const Table& table, std::size_t column,
                                                        const NameAnalysis& name) const;

    std::vector<Recognizer> customRecognizers_;
    std::vector<const Recognizer*> recognizers_;
    NameAnalyzer nameAnalyzer_;
    AllowList allowList_;
};

Category getCategory(const Recognizer& recognizer);

/// Updates `finding` with the `matchCounts` from scanning `rowCount` rows of its column.
void addMatchCounts(Finding& finding, const MatchCounts& matchCounts, std::uint64_t rowCount, bool isFreeText);

/// Whether most values in `sample` have several words.
bool isFreeText(std::span<const Cell> sample);

} // namespace mw
