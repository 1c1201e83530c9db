#pragma once

#include "core/detection/identifiers/identifier_matcher.h"

namespace mw {

class CopyStatistics;

/// The identifiers of one source in one searched column.
struct CopyFinding {
    std::size_t column; ///< The index among the columns of the `CopyFinder`.
    IdentifierSourceId source;
    std::uint64_t rowCount;
    bool isWholeColumn; ///< The column's values are whole identifiers, not texts that contain them.
};

/// Searches columns for known identifiers, and decides which matches exceed chance.
///
/// A value that recurs is searched only twice. Values that arrive before a suitable index are stored until
/// `searchDeferred`, so that one pass can both index and search a source. `addCells` is thread-safe.
class CopyFinder {
public:
    /// The cells of one column in one batch.
    struct Cells {
        std::span<const Cell> cells;
        /// Appends the serialized `PersonScope` of a row. Empty if the rows are about nobody.
        std::function<void(std::size_t row, std::string& bytes)> appendScope;
    };

    /// `schema` and `allowList` must outlive the finder.
    CopyFinder(std::size_t columnCount, const IdentifierSchema& schema, const AllowList& allowList);
    CopyFinder(const CopyFinder&) = delete;
    CopyFinder& operator=(const CopyFinder&) = delete;
    ~CopyFinder();

    /// `index` has the keys of `forms`.
    void setIndex(std::shared_ptr<const IdentifierIndex> index, KeyForms forms);
    void releaseIndex() {
        index_.reset();
        indexForms_ = 0;
    }
    Status addCells(std::size_t column, const Cells& cells);

    /// The forms that the index must have for `searchDeferred`; 0 if no value was deferred.
    [[nodiscard]] KeyForms deferredForms() const { return deferredForms_; }
    /// Returns the keys that `searchDeferred` can look up, if they are few and no row has a foreign key to a person.
    [[nodiscard]] std::optional<HashFilter> collectDeferredKeys() const;
    Status searchDeferred(const Progress& progress);

    /// Returns the findings by column, and within a column by descending row count.
    [[nodiscard]] std::vector<CopyFinding> collectFindings();

    /// Returns the forms that `addCells` could need for `cells`.
    static KeyForms detectCellForms(std::span<const Cell> cells);

private:
    void searchValues(std::size_t column, std::string_view values);

    const IdentifierSchema* schema_;
    const AllowList* allowList_;
    KeyForms sourceForms_;
    bool hasBirthDates_;
    std::shared_ptr<const IdentifierIndex> index_;
    KeyForms indexForms_ = 0;
    std::array<double, maxNumberDigits + 1> numberDensities_{};
    std::vector<std::unique_ptr<CopyStatistics>> columns_;

    struct Segment {
        std::size_t column;
        std::uint64_t offset;
        std::size_t size;
    };
    std::mutex deferredMutex_;
    SpillBuffer deferred_;
    std::vector<Segment> segments_;
    KeyForms deferredForms_ = 0;
};

} // namespace mw
