#pragma once

#include "core/detection/detection_rules.h"
#include "core/detection/identifiers/identifier_schema.h"
#include "core/detection/identifiers/match_strength.h"
#include "core/detection/identifiers/person_scope.h"
#include "core/detection/identifiers/replacement_text.h"

namespace mw {

/// An occurrence of a known identifier in a text.
struct IdentifierMatch {
    TextEdit edit; ///< Its range and, if requested, its replacement.
    IdentifierSourceId source = 0;
    MatchStrength strength = MatchStrength::None;
    bool isPersonWord = false;    ///< It matches only because the row is about that person.
    std::uint8_t numberShape = 0; ///< 0 unless it is a number. See `IdentifierMatcher::numberLookupCounts`.
    bool isWholeText = false;     ///< It is not encoded, and the text has no other letter or digit.
};

/// Finds the identifiers of an index in texts, plain or encoded. Not thread-safe.
class IdentifierMatcher {
public:
    /// A number's shape is twice its digit count, plus 1 if it is written in groups.
    using ShapeCounts = std::array<std::uint64_t, 2 * (maxNumberDigits + 1)>;
    /// Masks a match whose identifier has no usable masked value.
    using Scramble = std::function<std::string(std::string_view match)>;

    /// The references must outlive the matcher. If `scramble` is set, the matches have replacements.
    IdentifierMatcher(const IdentifierSchema& schema, const IdentifierIndex& index, const AllowList& allowList,
                      Scramble scramble = {})
        : schema_(&schema), index_(&index), allowList_(&allowList), scramble_(std::move(scramble)) {}

    /// Returns the matches in `text`, sorted and without overlaps. `scope` is the serialized scope of its row. If
    /// `isBinary`, `text` is the hexadecimal text of a binary cell.
    std::vector<IdentifierMatch> findMatches(std::string_view text, std::string_view scope, bool isBinary = false);
    /// Returns the match if all of `text` is a surname of the form `key_form::surname`.
    std::optional<IdentifierMatch> findLoneSurname(std::string_view text);

    /// Calls `visit` with each hash that `findMatches` could look up for `text`, other than those of links.
    static void forEachCandidate(std::string_view text, const std::function<void(std::uint64_t)>& visit);

    /// The number of numbers that were looked up, by shape.
    [[nodiscard]] const ShapeCounts& numberLookupCounts() const { return numberLookupCounts_; }

private:
    using Matches = std::vector<IdentifierMatch>;

    Matches findInText(std::string_view text, int depth);
    Matches findInBytes(std::string_view bytes, int depth);
    void findPlainMatches(std::string_view text, Matches& matches);
    void findInEncodedRuns(std::string_view text, int depth, Matches& matches);
    void findPersonWords(Matches& matches);
    void findAffixedPersonWord(std::size_t piece, Matches& matches);
    void addCandidate(const KeyText::Candidate& candidate, Matches& matches);
    void addMatch(const IdentifierMatch& rated, std::size_t first, std::size_t last, std::string_view masked,
                  Matches& matches);
    PersonScope& getScope();

    const IdentifierSchema* schema_;
    const IdentifierIndex* index_;
    const AllowList* allowList_;
    Scramble scramble_;
    std::function<void(std::uint64_t)> visitCandidate_;
    std::optional<std::string_view> unparsedScope_;
    PersonScope scope_;
    KeyText keyText_;
    std::vector<KeyText::Candidate> candidates_;
    ShapeCounts numberLookupCounts_{};
};

/// What the algorithms that replace known identifiers need for the batches of one table.
struct KnownIdentifiers {
    std::shared_ptr<const IdentifierSchema> schema;
    std::size_t table = 0;
    /// Has masked values. Null if the source cannot be read twice, so that each batch is indexed alone.
    std::shared_ptr<const IdentifierIndex> index;
};

} // namespace mw
