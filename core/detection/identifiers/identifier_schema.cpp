#include "core/detection/identifiers/identifier_schema.h"

#include "core/common/target_clones.h"
#include "core/detection/identifiers/match_strength.h"
#include "core/detection/identifiers/person_scope.h"
#include "core/table/cell_text.h"
#include "core/text/ascii.h"

#include <QCryptographicHash>

#include <ranges>

namespace mw {
namespace {

constexpr std::size_t maxValueBytes = 200;

/// One row of a batch, as the sources' original and masked values.
struct SourceRow {
    const Batch& batch;
    std::size_t row;
    bool withMaskedValues;

    /// Empty for a value that is too long to be an identifier.
    [[nodiscard, gnu::always_inline]] PaddedView getOriginal(std::size_t column) const {
        const Cell& cell = batch.columns[column].cells[batch.findValueRow(column, row)];
        return cell.size <= maxValueBytes && cell.kind != CellKind::Binary ? getTrimmedText(cell) : PaddedView();
    }
    /// Empty unless an algorithm replaced the value.
    [[nodiscard]] std::string_view getMasked(std::size_t column) const {
        const Cell& cell = batch.outputCells(column)[batch.findValueRow(column, row)];
        return withMaskedValues && cell.isReplaced && cell.hasValue() ? trimSpaces(cell.text()) : "";
    }
};

/// Returns the words of `name`, without titles, suffixes and initials. An organization's name has none.
std::vector<std::string_view> splitNameWords(std::string_view name, std::string_view separators) {
    std::vector<std::string_view> words;
    forEachSplit(name, separators, [&](std::string_view word) {
        word.remove_suffix(word.ends_with('.') ? 1 : 0);
        std::string lowercase(word.substr(0, 10));
        std::ranges::transform(lowercase, lowercase.begin(), toLower);
        if (word.size() > 1 &&
            !isInWordList(lowercase,
                          "mr mrs ms miss dr prof sir sr sra srta jr ii iii phd esq family familia household"))
            words.push_back(word);
    });
    return words.size() > 1 && isOrganizationName(words) ? std::vector<std::string_view>() : words;
}

/// Returns the element of `maskedWords` that replaces the word at `index` of `wordCount`.
std::string_view selectMaskedWord(const std::vector<std::string_view>& maskedWords, std::size_t index,
                                  std::size_t wordCount) {
    if (maskedWords.empty())
        return {};
    return index + 1 == wordCount || index >= maskedWords.size() ? maskedWords.back() : maskedWords[index];
}

/// Returns the year and the two other fields of a numeric date, in their order; or empty fields.
std::array<std::string, 3> splitDateFields(std::string_view date) {
    std::vector<std::string> fields;
    forEachSplit(date, "-/. T",
                 [&](std::string_view field) { fields.emplace_back(field.size() == 1 ? "0" : "").append(field); });
    if (fields.size() < 3 || fields[0].size() + fields[1].size() + fields[2].size() != 8)
        return {};
    return fields[0].size() == 4 ? std::array{fields[0], fields[1], fields[2]}
                                 : std::array{fields[2], fields[0], fields[1]};
}

void appendBirthDate(IdentifierSourceId source, std::string_view original, std::string_view masked,
                     std::string& bytes) {
    const std::array fields = splitDateFields(original);
    const std::array maskedFields = splitDateFields(masked);
    thread_local Buffer key;
    constexpr std::array<std::array<std::size_t, 3>, 4> orders{{{0, 1, 2}, {1, 2, 0}, {2, 1, 0}, {0, 2, 1}}};
    for (const auto& [first, second, third] : std::span(orders).first(fields[0].empty() ? 0 : orders.size())) {
        key.clear();
        key.append(fields.at(first) + fields.at(second) + fields.at(third));
        PersonScope::appendItem(bytes, {hashKey(key.paddedView()), source, PersonScope::ItemType::BirthDate,
                                        maskedFields.at(first) + maskedFields.at(second) + maskedFields.at(third)});
    }
}

void appendWords(IdentifierSourceId source, PaddedView original, std::string_view masked, bool isName,
                 std::string& bytes) {
    constexpr std::size_t minWordBytes = 3;
    thread_local Buffer key;
    const auto appendWord = [&](std::string_view word, std::string_view maskedWord) {
        key.clear();
        if (appendKey(original.narrowTo(word), key).size() >= minWordBytes)
            PersonScope::appendItem(bytes,
                                    {hashKey(key.paddedView()), source, PersonScope::ItemType::Word, maskedWord});
    };
    if (!isName || original.find_first_of(" ,-") == std::string_view::npos) {
        appendWord(original, masked);
        return;
    }
    const std::vector words = splitNameWords(original, " ,-");
    const std::vector maskedWords = splitNameWords(masked, " ,-");
    for (std::size_t index = 0; index < words.size(); ++index)
        appendWord(words[index], selectMaskedWord(maskedWords, index, words.size()));
}

/// Adds the keys of one source's values to `IndexEntries`.
class KeyExtractor {
public:
    KeyExtractor(IndexEntries& entries, KeyForms forms, bool withMaskedValues)
        : entries_(&entries), forms_(forms), withMaskedValues_(withMaskedValues) {}

    /// `scopes` has the payload of each row's scope, or is empty.
    MW_HOT void addColumn(const IdentifierSchema& schema, IdentifierSourceId id, const Batch& batch,
                          std::span<const std::uint32_t> scopes) {
        for (std::size_t row = 0; row < batch.rowCount; ++row) {
            if (batch.isSelected(row))
                addValue(schema, id, {batch, row, withMaskedValues_}, scopes.empty() ? 0 : scopes[row]);
        }
        flushNamePairs();
    }

private:
    [[gnu::always_inline]] void addValue(const IdentifierSchema& schema, IdentifierSourceId id, const SourceRow& row,
                                         std::uint32_t scope) {
        const IdentifierSource& source = schema.sources[id];
        const PaddedView original = row.getOriginal(source.column);
        if (original.empty())
            return;
        const std::string_view masked = withMaskedValues_ ? row.getMasked(source.column) : "";
        scope_ = scope;
        if (source.isShared && !masked.empty())
            entries_->addKey(hashSharedValue(id, computeKey(original)), addPayload(masked));
        switch (source.kind) {
        case IdentifierKind::Surname:
            if ((forms_ & key_form::surname) != 0)
                entries_->addKey(hashLoneSurname(computeKey(original)), addPayload(masked));
            if (source.givenName && (forms_ & key_form::text) != 0) {
                const std::size_t givenColumn = schema.sources[*source.givenName].column;
                addGivenNameAndSurname(row.getOriginal(givenColumn), original,
                                       withMaskedValues_ ? row.getMasked(givenColumn) : "", masked);
            }
            break;
        case IdentifierKind::FullName:
            addFullName(original, masked);
            break;
        case IdentifierKind::Email:
            addEmail(original, masked);
            break;
        case IdentifierKind::Phone:
        case IdentifierKind::ShortNumber:
        case IdentifierKind::Code:
        case IdentifierKind::UserName:
        case IdentifierKind::Street:
            addCode(source.kind, original, masked);
            break;
        default:
            break;
        }
    }

    PaddedView computeKey(PaddedView text) {
        key_.clear();
        return appendKey(text, key_);
    }

    std::uint32_t addPayload(std::string_view masked) {
        return withMaskedValues_ ? entries_->addPayload(masked, scope_) : 0;
    }

    /// Adds both orders of two names. They are hashed by `flushNamePairs`, since a load right after overlapping stores
    /// stalls.
    /// Returns whether their key is shorter than they are.
    [[gnu::always_inline]] bool addPair(PaddedView first, PaddedView second, std::string_view maskedFirst,
                                        std::string_view maskedSecond) {
        constexpr std::ptrdiff_t minNameBytes = 5;
        // The key of each order is a range of "first second first".
        char* const begin = nameKeys_.reserveBytes(4 * (first.size() + second.size()));
        char* const middle = writeKey(first, begin);
        char* const end = writeKey(second, middle);
        if (middle - begin < 2 || end - middle < 2 || end - begin < minNameBytes)
            return false;
        NamePair& pair = namePairs_[namePairCount_++] = {static_cast<std::uint32_t>(nameKeys_.size()),
                                                         static_cast<std::uint32_t>(middle - begin),
                                                         static_cast<std::uint32_t>(end - begin)};
        nameKeys_.resize(nameKeys_.size() + (writeKey(first, end) - begin));
        if (withMaskedValues_)
            pair.payloads = {addNamePayload(maskedFirst, maskedSecond), addNamePayload(maskedSecond, maskedFirst)};
        if (namePairCount_ == namePairs_.size())
            flushNamePairs();
        return std::cmp_less(end - begin, first.size() + second.size());
    }

    [[gnu::noinline]] std::uint32_t addNamePayload(std::string_view left, std::string_view right) {
        return addPayload(left.empty() || right.empty() ? "" : std::string(left).append(" ").append(right));
    }

    [[gnu::noinline]] void flushNamePairs() {
        const PaddedView keys = nameKeys_.paddedView();
        for (const NamePair& pair : std::span(namePairs_).first(std::exchange(namePairCount_, 0))) {
            entries_->addKey(hashKey(keys.slice(pair.offset, pair.size)), pair.payloads[0]);
            entries_->addKey(hashKey(keys.slice(pair.offset + pair.firstSize, pair.size)), pair.payloads[1]);
        }
        nameKeys_.clear();
    }

    [[gnu::always_inline]] void addGivenNameAndSurname(PaddedView given, PaddedView surname,
                                                       std::string_view maskedGiven, std::string_view maskedSurname) {
        const auto isSpaceLane = [](ByteVector lanes) { return lanes == ' '; };
        if (addPair(given, surname, maskedGiven, maskedSurname) &&
            (hasAnyByte(given, isSpaceLane) || hasAnyByte(surname, isSpaceLane))) [[unlikely]]
            addFirstWords(given, surname, maskedGiven, maskedSurname);
    }

    /// People are often addressed without a second given name or a second surname.
    [[gnu::noinline]] void addFirstWords(PaddedView given, PaddedView surname, std::string_view maskedGiven,
                                         std::string_view maskedSurname) {
        const auto getFirstWord = [](std::string_view name) {
            const std::size_t space = name.find(' ');
            return space > 3 ? name.substr(0, space) : name;
        };
        addPair(given.narrowTo(getFirstWord(given)), surname.narrowTo(getFirstWord(surname)), getFirstWord(maskedGiven),
                getFirstWord(maskedSurname));
    }

    [[gnu::noinline]] void addFullName(PaddedView original, std::string_view masked) {
        const std::vector words = splitNameWords(original, " ,");
        if (words.size() < 2 || (forms_ & key_form::text) == 0)
            return;
        const std::vector maskedWords = splitNameWords(masked, " ,");
        const auto addWords = [&](std::size_t first, std::size_t second) {
            addPair(original.narrowTo(words[first]), original.narrowTo(words[second]),
                    selectMaskedWord(maskedWords, first, words.size()),
                    selectMaskedWord(maskedWords, second, words.size()));
        };
        addWords(0, words.size() - 1);
        if (words.size() > 2 || words[0].size() + words[1].size() + 2 < original.size())
            entries_->addKey(hashKey(computeKey(original)), addPayload(masked));
        if ((forms_ & key_form::surname) != 0)
            entries_->addKey(hashLoneSurname(computeKey(original.narrowTo(words.back()))),
                             addPayload(selectMaskedWord(maskedWords, words.size() - 1, words.size())));
    }

    [[gnu::noinline]] void addEmail(PaddedView original, std::string_view masked) {
        if ((forms_ & (key_form::email | key_form::digest)) == 0 || !original.contains('@'))
            return;
        const std::uint32_t payload = addPayload(masked);
        entries_->addKey(hashKey(computeKey(original)), payload);
        if ((forms_ & key_form::digest) == 0)
            return;
        for (const std::string& digest : computeEmailDigests(original)) {
            key_.clear();
            key_.append(digest);
            entries_->addKey(hashKey(key_.paddedView()), payload);
        }
    }

    /// Adds `street` up to its suffix, with that suffix both in full and abbreviated.
    void addStreetVariants(PaddedView street, std::string_view masked) {
        static constexpr std::array<std::array<std::string_view, 2>, 12> suffixes{{{"street", "st"},
                                                                                   {"road", "rd"},
                                                                                   {"avenue", "ave"},
                                                                                   {"drive", "dr"},
                                                                                   {"lane", "ln"},
                                                                                   {"boulevard", "blvd"},
                                                                                   {"court", "ct"},
                                                                                   {"place", "pl"},
                                                                                   {"terrace", "ter"},
                                                                                   {"circle", "cir"},
                                                                                   {"highway", "hwy"},
                                                                                   {"parkway", "pkwy"}}};
        std::size_t wordCount = 0;
        forEachSplit((forms_ & key_form::text) != 0 && isDigit(street[0]) ? street : PaddedView(), " ,.",
                     [&](std::string_view word) {
                         const auto isSuffix = [&](const auto& spellings) {
                             return equalsIgnoringCase(word, spellings[0]) || equalsIgnoringCase(word, spellings[1]);
                         };
                         const auto* const suffix =
                             ++wordCount > 2 ? std::ranges::find_if(suffixes, isSuffix) : suffixes.end();
                         for (const std::string_view spelling :
                              suffix == suffixes.end() ? std::span<const std::string_view>() : *suffix) {
                             if (word.end() == street.end() && word.size() == spelling.size())
                                 continue;
                             computeKey(street.slice(0, word.begin() - street.begin()));
                             key_.append(spelling);
                             entries_->addKey(hashKey(key_.paddedView()), addPayload(masked));
                         }
                     });
    }

    void addNumber(IdentifierKind kind, PaddedView digits, std::string_view masked) {
        const bool isLong = digits.size() >= minLongNumberDigits;
        if (digits.size() >= minNumberDigits && digits.size() <= maxNumberDigits &&
            (isLong || kind == IdentifierKind::ShortNumber) &&
            (forms_ & (isLong ? key_form::longNumber : key_form::shortNumber)) != 0)
            entries_->addNumber(digits, addPayload(masked));
    }

    [[gnu::noinline]] void addCode(IdentifierKind kind, PaddedView original, std::string_view masked) {
        constexpr std::size_t minCodeBytes = 6;
        if (kind == IdentifierKind::Phone) {
            // An extension is not part of the number.
            const auto stripExtension = [](std::string_view text) {
                return text.substr(0, skipWhile(text, text.find_first_of("0123456789"),
                                                [](char c) { return !isAlpha(c) && !isOneOf(c, ",;#"); }));
            };
            original = original.narrowTo(stripExtension(original));
            masked = stripExtension(masked);
        }
        const PaddedView key = computeKey(original);
        if (std::ranges::all_of(key, isDigit)) {
            addNumber(kind, stripLeadingZeros(key), masked);
            if (kind == IdentifierKind::Phone)
                addNumber(kind, stripCountryCode(key, original.contains('+')), masked);
            return;
        }
        const bool isSpecific = kind == IdentifierKind::UserName
                                    ? key.size() >= minTextKeyBytes
                                    : key.size() >= minCodeBytes && std::ranges::any_of(key, isDigit);
        if (!isSpecific)
            return;
        if ((forms_ & key_form::text) != 0)
            entries_->addKey(hashKey(key), addPayload(masked));
        if (kind == IdentifierKind::Street) {
            addStreetVariants(original, masked);
        } else if (const PaddedView digits = findDigitCore(key); kind != IdentifierKind::UserName && !digits.empty()) {
            addNumber(kind, stripLeadingZeros(digits), masked);
        }
    }

    IndexEntries* entries_;
    KeyForms forms_;
    bool withMaskedValues_;
    std::uint32_t scope_ = 0;
    Buffer key_;

    struct NamePair {
        std::uint32_t offset; ///< Into `nameKeys_`.
        std::uint32_t firstSize;
        std::uint32_t size;
        std::array<std::uint32_t, 2> payloads;
    };
    Buffer nameKeys_;
    std::array<NamePair, 64> namePairs_{};
    std::size_t namePairCount_ = 0;
};

/// Appends a link for each foreign key of `row` to the serialized scope `bytes`. Returns whether one leads to its
/// person.
bool appendForeignKeyLinks(const IdentifierSchema::Table& table, const Batch& batch, std::size_t row,
                           std::string& bytes) {
    bool hasPersonLink = false;
    for (const LinkedKey& foreignKey : table.foreignKeys) {
        if (const auto hash = foreignKey.hashRow(batch, row)) {
            hasPersonLink |= foreignKey.leadsToPerson;
            PersonScope::appendItem(
                bytes,
                {*hash, 0, foreignKey.leadsToPerson ? PersonScope::ItemType::PersonLink : PersonScope::ItemType::Link});
        }
    }
    return hasPersonLink;
}

KeyForms getSourceForms(const IdentifierSource& source) {
    switch (source.kind) {
    case IdentifierKind::Surname:
    case IdentifierKind::FullName:
        return key_form::text | key_form::surname;
    case IdentifierKind::Email:
        return key_form::email | key_form::digest;
    case IdentifierKind::Phone:
    case IdentifierKind::BirthDate:
        return key_form::longNumber;
    case IdentifierKind::ShortNumber:
        return key_form::text | key_form::longNumber | key_form::shortNumber;
    case IdentifierKind::Code:
    case IdentifierKind::UserName:
        return key_form::text | key_form::longNumber;
    default:
        return source.kind == IdentifierKind::None ? 0 : key_form::text;
    }
}

} // namespace

std::optional<std::uint64_t> LinkedKey::hashRow(const Batch& batch, std::size_t row) const {
    std::uint64_t hash = keyId;
    for (const std::size_t column : columns) {
        const PaddedView part = SourceRow{batch, row, false}.getOriginal(column);
        if (part.empty())
            return std::nullopt;
        hash = combineHashes(hash, hashKey(part));
    }
    return hash;
}

IdentifierSourceId IdentifierSchema::addSource(const IdentifierSource& source) {
    // Every searched cell has its row's scope, so a very wide table would take quadratic time.
    constexpr std::size_t maxScopeSources = 24;
    const auto id = static_cast<IdentifierSourceId>(sources.size());
    sources.push_back(source);
    Table& table = tables[source.table];
    table.sources.push_back(id);
    const bool isPersonal = source.kind <= IdentifierKind::FullName || source.kind == IdentifierKind::UserName ||
                            source.kind == IdentifierKind::BirthDate;
    if (source.isShared || (isPersonal && table.scopeSources.size() < maxScopeSources))
        table.scopeSources.push_back(id);
    return id;
}

KeyForms IdentifierSchema::collectKeyForms() const {
    return std::ranges::fold_left(sources | std::views::transform(getSourceForms), KeyForms{0}, std::bit_or());
}

void IdentifierSchema::appendScope(std::size_t table, const Batch& batch, std::size_t row, bool withMaskedValues,
                                   std::string& bytes) const {
    const SourceRow values{batch, row, withMaskedValues};
    for (const IdentifierSourceId id : tables[table].scopeSources) {
        const IdentifierSource& source = sources[id];
        const PaddedView original = values.getOriginal(source.column);
        const std::string_view masked = values.getMasked(source.column);
        const bool isName = source.kind == IdentifierKind::GivenName || source.kind == IdentifierKind::Surname ||
                            source.kind == IdentifierKind::FullName;
        if (isName || source.kind == IdentifierKind::UserName)
            appendWords(id, original, masked, isName, bytes);
        else if (source.kind == IdentifierKind::BirthDate)
            appendBirthDate(id, original, masked, bytes);
        if (source.isShared && !masked.empty()) {
            thread_local Buffer key;
            key.clear();
            PersonScope::appendItem(
                bytes, {hashSharedValue(id, appendKey(original, key)), id, PersonScope::ItemType::SharedValue, masked});
        }
    }
    const bool hasPersonLink = appendForeignKeyLinks(tables[table], batch, row, bytes);
    if (withMaskedValues && !hasPersonLink && !batch.personKeys.empty())
        PersonScope::appendItem(bytes, {0, 0, PersonScope::ItemType::PersonKey, batch.personKeys[row]});
}

void IdentifierSchema::appendLinks(std::size_t table, const Batch& batch, std::size_t row, std::string& bytes) const {
    const SourceRow values{batch, row, false};
    thread_local Buffer key;
    appendForeignKeyLinks(tables[table], batch, row, bytes);
    // Names come last, because two people may have one name.
    for (const IdentifierKind kind :
         {IdentifierKind::Email, IdentifierKind::Code, IdentifierKind::Surname, IdentifierKind::FullName}) {
        for (const IdentifierSourceId id : tables[table].sources) {
            if (sources[id].kind != kind)
                continue;
            key.clear();
            if (const std::optional<IdentifierSourceId> givenName = sources[id].givenName)
                appendKey(values.getOriginal(sources[*givenName].column), key);
            appendKey(values.getOriginal(sources[id].column), key);
            PersonScope::appendItem(bytes, {hashKey(key.paddedView()), id, PersonScope::ItemType::Identifier});
        }
    }
}

IndexEntries IdentifierSchema::extractEntries(std::size_t table, const Batch& batch, KeyForms forms,
                                              bool withMaskedValues) const {
    IndexEntries entries;
    const Table& columns = tables[table];
    std::vector<std::uint32_t> scopes(withMaskedValues || !columns.referencedKeys.empty() ? batch.rowCount : 0);
    std::string scope;
    for (std::size_t row = 0; row < scopes.size(); ++row) {
        scope.clear();
        if (batch.isSelected(row))
            appendScope(table, batch, row, withMaskedValues, scope);
        scopes[row] = scope.empty() ? 0 : entries.addPayload(scope);
    }
    for (const LinkedKey& key : columns.referencedKeys) {
        entries.beginSource(static_cast<IdentifierSourceId>(sources.size()), true, batch.rowCount);
        for (std::size_t row = 0; row < batch.rowCount; ++row) {
            if (const auto hash = scopes[row] != 0 ? key.hashRow(batch, row) : std::nullopt)
                entries.addKey(*hash, scopes[row]);
        }
    }
    KeyExtractor extractor(entries, forms, withMaskedValues);
    for (const IdentifierSourceId id : columns.sources) {
        const IdentifierSource& source = sources[id];
        if (!source.isShared && ((getSourceForms(source) & forms) == 0 || source.kind == IdentifierKind::GivenName))
            continue;
        entries.beginSource(id, withMaskedValues, (batch.rowCount * (source.givenName ? 17 : 8) / 8) + 2);
        extractor.addColumn(*this, id, batch, scopes);
    }
    return entries;
}

std::array<std::string, 3> computeEmailDigests(std::string_view address) {
    const QByteArray bytes = QByteArrayView(address).toByteArray().toLower();
    const auto compute = [&](QCryptographicHash::Algorithm algorithm) {
        return QCryptographicHash::hash(bytes, algorithm).toHex().toStdString();
    };
    return {compute(QCryptographicHash::Md5), compute(QCryptographicHash::Sha1), compute(QCryptographicHash::Sha256)};
}

} // namespace mw
