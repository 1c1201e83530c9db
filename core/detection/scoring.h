#pragma once

#include "core/detection/column_name.h"
#include "core/table/schema.h"

namespace mw {

/// A column's name and the distinct values of its sample.
struct ColumnFeatures {
    NameAnalysis name;
    ColumnType type = ColumnType::Undeclared;
    std::vector<ValueFeatures> values;
    std::size_t valueCount = 0;
};

/// The context of a column: what the table name and the other columns indicate.
struct TableContext {
    bool isAboutPeople = false;    ///< The table name or other columns indicate people.
    bool hasPersonColumn = false;  ///< A column name has a word such as "patient".
    bool isAboutObjects = false;   ///< The table describes products or similar.
    bool hasAddressColumn = false; ///< Another column is part of an address.
    /// Space-separated recognizer IDs of the address columns directly before this column, and the ID of the one after
    /// it.
    std::string precedingAddressParts;
    std::string followingAddressPart;
    bool isCoordinatePair = false; ///< It is one of exactly two adjacent columns of decimal degrees.
    bool isInEmail = false;        ///< Its values occur in the row's e-mail address.
    bool isEmailUser = false;      ///< Its values equal the local part of that address.
};

/// The score of one recognizer for one column. Each piece of evidence adds to the log-odds.
class ScoredCandidate {
public:
    /// Scores the name, type and values in `features`. `recognizer` must outlive this object.
    ScoredCandidate(const Recognizer& recognizer, const ColumnFeatures& features);

    /// Returns a copy whose score includes the table context.
    [[nodiscard]] ScoredCandidate withContext(const TableContext& context) const;
    /// Call if the table has a sex column. A title column is personal only then, because it reveals the sex.
    void scoreWithSexColumn();
    [[nodiscard]] double getMatchRate(MatchLevel minLevel) const;

    [[nodiscard]] const Recognizer& recognizer() const { return *recognizer_; }
    [[nodiscard]] double confidence() const;
    /// The sort key of candidates: the log-odds, with the match rate as a tie-breaker.
    [[nodiscard]] double rank() const;
    [[nodiscard]] std::vector<Message> evidence() const;

private:
    void matchValues(const ColumnFeatures& features);
    [[nodiscard]] std::size_t countMatches(MatchLevel minLevel) const;
    void scoreName(const NameAnalysis& name);
    void scoreValues(const ColumnFeatures& features);
    void applyPenalties(const ColumnFeatures& features);
    void scorePersonContext(const TableContext& context);
    void scoreAddressContext(const TableContext& context);
    void penalizePersonNames(Message reason);
    void addEvidence(double weight, Message reason);

    const Recognizer* recognizer_;
    NameAnalysis::Support nameSupport_ = NameAnalysis::Support::None;
    bool nameIsMeaningful_;
    std::array<std::size_t, 4> matchCounts_{}; ///< Indexed by `MatchLevel`.
    std::size_t distinctValidCount_ = 0;
    double valueWeight_ = 0; ///< The log-odds that valid values added.
    double logOdds_ = 0;
    std::vector<Message> evidence_;
};

} // namespace mw
