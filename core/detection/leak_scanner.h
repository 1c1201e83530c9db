#pragma once

#include "core/detection/detection_rules.h"
#include "core/table/batch.h"

#include <bitset>
#include <optional>

namespace mw {

/// What `LeakScanner` detects: identifiers that are valid without column context, and whole rows inside one cell.
enum class IdentifierType : std::uint8_t { Email, Card, Ssn, Iban, Nif, JoinedRows };
constexpr std::size_t identifierTypeCount = 6;

const Recognizer& getRecognizer(IdentifierType identifier);
/// Returns a noun phrase such as "an e-mail address".
Message describeIdentifier(IdentifierType identifier);

/// Returns the substrings of `text` that are valid card numbers, SSNs, IBANs or NIFs.
std::vector<std::pair<IdentifierType, std::string_view>> findValidatedNumbers(std::string_view text);

struct PatternMatch {
    std::size_t row;
    IdentifierType identifier;
};

/// Finds identifiers at any offset in the cells of one column. Immutable and thread-safe.
class LeakScanner {
public:
    /// Shapes that mostly fail their check in `sample` are the column's own IDs, and are ignored because they pass only
    /// by chance. `allowList` must outlive the scanner.
    LeakScanner(std::span<const Cell> sample, const AllowList& allowList);

    /// Returns the first match in `cells` at or after `firstRow`.
    [[nodiscard]] std::optional<PatternMatch> find(std::span<const Cell> cells, std::size_t firstRow = 0) const;

    static constexpr std::size_t shapeCount = 64;

private:
    [[nodiscard]] std::optional<IdentifierType> findInText(std::string_view text) const;
    [[nodiscard]] std::optional<IdentifierType> findInBinary(std::string_view hex) const;

    const AllowList* allowList_;
    std::bitset<shapeCount> ignoredShapes_;
};

/// The number of rows with a match in one column, indexed by `IdentifierType`.
struct MatchCounts {
    struct Entry {
        std::uint64_t rowCount = 0;
        std::uint64_t firstLine = 0;
    };
    std::array<Entry, identifierTypeCount> entries;

    void scanColumn(const LeakScanner& scanner, const Batch& batch, std::size_t column);
    /// Adds the counts of `subsequent`, which covers later rows.
    void append(const MatchCounts& subsequent);
    [[nodiscard]] bool hasMatches() const;
};

} // namespace mw
