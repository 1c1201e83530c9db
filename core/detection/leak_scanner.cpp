#include "core/detection/leak_scanner.h"

#include "core/detection/attached_label.h"
#include "core/detection/check_rules.h"
#include "core/detection/email.h"
#include "core/text/ascii.h"
#include "core/text/byte_scan.h"
#include "core/text/hex.h"
#include "core/text/normalized_text.h"
#include "core/text/simd.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

/// The minimum number of digits in any identifier. An `@` has the same weight.
constexpr std::size_t minIdentifierWeight = 7;

/// A substring with an identifier's format. Candidates with equal `shape` have the same probability of passing their
/// check by chance.
struct IdentifierCandidate {
    IdentifierType identifier;
    std::size_t shape;
    bool isValid;
    std::size_t begin;
    std::size_t end;
};

/// A fixed-size buffer of uppercased letters and digits.
class IdentifierBuffer {
public:
    void add(std::string_view run) {
        for (const char c : run.substr(0, bytes_.size() - size_))
            bytes_[size_++] = toUpper(c);
    }
    [[nodiscard]] std::string_view view() const { return {bytes_.data(), size_}; }

private:
    std::array<char, 40> bytes_{};
    std::size_t size_ = 0;
};

/// Whether the digits from `begin` to `end` are part of an amount, or of a longer code such as a UUID or a hash.
bool isPartOfLongerToken(std::string_view text, std::size_t begin, std::size_t end, char separator) {
    const char before = charAt(text, begin - 1);
    const char after = charAt(text, end);
    const bool afterDigit = isDigit(charAt(text, begin - 2));
    const bool isFractionPart = afterDigit && (before == '.' || (before == ',' && !isDigit(charAt(text, begin - 7))));
    const bool isIntegerPart =
        after == '.' && isDigit(charAt(text, end + 1)) && (text[end + 1] != '0' || isDigit(charAt(text, end + 2)));
    const bool isHexGroup =
        separator == '-' && ((before == '-' && isHex(charAt(text, begin - 2)) && isHex(charAt(text, begin - 5))) ||
                             (after == '-' && isHex(charAt(text, end + 1))));
    return isAlpha(after) || isFractionPart || isIntegerPart || isHexGroup;
}

std::optional<IdentifierCandidate> parseIbanCandidate(std::string_view text, std::size_t digits) {
    const std::size_t begin = digits - 2;
    IdentifierBuffer iban;
    iban.add(text.substr(begin, 2));
    const std::size_t length = check::getIbanLength(iban.view());
    std::size_t offset = digits;
    while (iban.view().size() < length) {
        const std::size_t firstRow = offset + (isOneOf(charAt(text, offset), " -") ? 1 : 0);
        offset = skipWhile(text, firstRow, isAlnum);
        if (offset == firstRow)
            return std::nullopt;
        iban.add(text.substr(firstRow, offset - firstRow));
    }
    if (length == 0 || iban.view().size() != length)
        return std::nullopt;
    // A hash or a UUID can start like an IBAN, and one in a hundred of those would pass.
    const std::string_view matchedText = text.substr(begin, offset - begin);
    const bool isHexadecimal = std::ranges::all_of(matchedText, [](char c) { return isHex(c) || c == '-'; });
    const bool inLongerCode = isOneOf(charAt(text, begin - 1), "-+/") || isOneOf(charAt(text, offset), "-+/=");
    const bool couldBeHash = (isHexadecimal && (inLongerCode || std::ranges::any_of(iban.view().substr(4), isAlpha))) ||
                             (std::ranges::any_of(matchedText, isLower) && std::ranges::any_of(matchedText, isUpper));
    return IdentifierCandidate{IdentifierType::Iban, 0, !couldBeHash && check::iban(iban.view()), begin, offset};
}

std::optional<IdentifierCandidate> parseNifCandidate(std::string_view text, std::size_t begin, std::size_t end) {
    begin -= end - begin == 7 ? 1 : 0;
    const std::size_t letter = end + (charAt(text, end) == '-' ? 1 : 0);
    const auto isJoined = [&](std::size_t offset) {
        return isAlnum(charAt(text, offset)) || isOneOf(charAt(text, offset), "-_+=");
    };
    if (!isUpper(charAt(text, letter)) || isJoined(letter + 1) || isJoined(begin - 1) ||
        (!isDigit(charAt(text, begin)) && !isOneOf(charAt(text, begin), "XYZ")))
        return std::nullopt;
    IdentifierBuffer nif;
    nif.add(text.substr(begin, end - begin));
    nif.add(text.substr(letter, 1));
    return IdentifierCandidate{IdentifierType::Nif, 1, check::esNif(nif.view()), begin, letter + 1};
}

std::optional<IdentifierCandidate> parseNumberCandidate(std::string_view text, std::size_t begin, std::size_t end) {
    const std::size_t size = end - begin;
    const char separator = charAt(text, end);
    if (size == 7 || size == 8)
        return parseNifCandidate(text, begin, end);
    if (size >= 13 && size <= 19 && !isPartOfLongerToken(text, begin, end, 0)) {
        // Thirteen digits are far more often a barcode or a time in milliseconds.
        return IdentifierCandidate{IdentifierType::Card, size,
                                   size > 13 && check::isCardNumber(text.substr(begin, size)), begin, end};
    }
    if ((size != 3 && size != 4) || (separator != '-' && separator != ' ' && (separator != '.' || size == 3)))
        return std::nullopt;
    static constexpr std::array<std::string_view, 5> layouts{
        "999-99-9999", "9999-9999-9999-9999-999", "9999-9999-9999-9999", "9999-999999-99999", "9999-999999-9999"};
    for (const std::string_view layout : layouts) {
        if (layout[size] != '-' || !matchesLayout(text, begin, layout, separator) ||
            isDigit(charAt(text, begin + layout.size())) ||
            isPartOfLongerToken(text, begin, begin + layout.size(), separator))
            continue;
        IdentifierBuffer digits;
        for (std::size_t offset = 0; offset < layout.size(); ++offset)
            digits.add(text.substr(begin + offset, layout[offset] == '9' ? 1 : 0));
        if (size == 3 && separator == '-' && !isAlpha(charAt(text, begin - 1)))
            return IdentifierCandidate{IdentifierType::Ssn, 2, check::isUsSsn(digits.view()), begin,
                                       begin + layout.size()};
        // What follows sixteen digits may be the card's security code.
        if (size == 4 && (digits.view().size() < 19 || check::isCardNumber(digits.view())))
            return IdentifierCandidate{IdentifierType::Card, 20 + digits.view().size(),
                                       check::isCardNumber(digits.view()), begin, begin + layout.size()};
    }
    return std::nullopt;
}

/// Calls `visit` with each candidate until it returns true.
bool visitCandidates(std::string_view text, auto visit) {
    for (std::size_t offset = 0;
         (offset = skipWhile(text, offset, [](char c) { return !isDigit(c); })) < text.size();) {
        const std::size_t end = skipWhile(text, offset, isDigit);
        std::size_t word = offset;
        while (isAlpha(charAt(text, word - 1)))
            --word;
        std::optional<IdentifierCandidate> candidate;
        if (!isDigit(charAt(text, word - 1))) {
            // The text before a label does not affect the identifier.
            const std::size_t start = skipAttachedLabel(text, word, offset);
            const std::size_t labelEnd = start > word ? start : 0;
            if (offset - start == 2)
                candidate = parseIbanCandidate(text.substr(labelEnd), offset - labelEnd);
            if (!candidate)
                candidate = parseNumberCandidate(text.substr(labelEnd), offset - labelEnd, end - labelEnd);
            if (candidate) {
                candidate->begin += labelEnd;
                candidate->end += labelEnd;
            }
        }
        if (candidate && visit(*candidate))
            return true;
        offset =
            candidate && (candidate->isValid || candidate->identifier == IdentifierType::Iban) ? candidate->end : end;
    }
    return false;
}

/// Whether a word for a card precedes `offset`. Such a word overrides `ignoredShapes_`.
bool followsCardWord(std::string_view text, std::size_t offset) {
    constexpr std::size_t lookBehindBytes = 24;
    std::string before(text.substr(offset - std::min(offset, lookBehindBytes), std::min(offset, lookBehindBytes)));
    std::ranges::transform(before, before.begin(), [](char c) { return isAlpha(c) ? toLower(c) : ' '; });
    bool found = false;
    forEachSplit(before, " ",
                 [&](std::string_view word) { found |= isInWordList(word, "card cc visa mastercard amex tarjeta"); });
    return found;
}

/// Whether `text` is a short number, an ISO date or a UUID, which have many digits but no identifier.
bool isKnownHarmless(PaddedView text) {
    if (text.size() < 13 && !hasAnyByte(text, [](ByteVector lanes) { return ~matchDigitLanes(lanes); }))
        return true;
    if (hasUuidHyphens(text)) {
        // Not `isHex`: its branch on each random digit slows a scan by a tenth or more.
        unsigned hex = 0;
        for (const char c : text)
            hex += static_cast<unsigned>(isDigit(c)) |
                   static_cast<unsigned>(static_cast<unsigned char>((c | 0x20) - 'a') < 6);
        return hex == 32;
    }
    return (text.size() == 10 || (text.size() == 19 && !isDigit(text[10]) && matchesLayout(text, 11, "99:99:99"))) &&
           matchesLayout(text, 0, "9999-99-99");
}

bool mayHoldIdentifier(const Cell& cell) {
    const auto isFullWidthLeadByte = [](ByteVector lanes) { return lanes == static_cast<signed char>(0xEF); };
    return cell.size >= 6 && cell.kind != CellKind::Binary && !isKnownHarmless(cell.paddedText()) &&
           (scoreDigitsAndAtSigns(cell.paddedText(), minIdentifierWeight) >= minIdentifierWeight ||
            hasAnyByte(cell.paddedText(), isFullWidthLeadByte));
}

} // namespace

const Recognizer& getRecognizer(IdentifierType identifier) {
    constexpr std::array<std::string_view, identifierTypeCount> ids{"email", "card", "ssn", "iban", "nif", "prose"};
    return *std::ranges::find(getBuiltInRecognizers(), ids.at(static_cast<std::size_t>(identifier)), &Recognizer::id);
}

std::vector<std::pair<IdentifierType, std::string_view>> findValidatedNumbers(std::string_view text) {
    std::vector<std::pair<IdentifierType, std::string_view>> numbers;
    visitCandidates(text, [&](const IdentifierCandidate& candidate) {
        if (candidate.isValid)
            numbers.emplace_back(candidate.identifier, text.substr(candidate.begin, candidate.end - candidate.begin));
        return false;
    });
    return numbers;
}

Message describeIdentifier(IdentifierType identifier) {
    constexpr std::array<MessageTemplate, identifierTypeCount> descriptions{
        MessageTemplate::tr("an e-mail address"),
        MessageTemplate::tr("a card number"),
        MessageTemplate::tr("a Social Security number"),
        MessageTemplate::tr("an IBAN"),
        MessageTemplate::tr("a Spanish NIF"),
        MessageTemplate::tr("what look like other rows, joined by stray quotes")};
    return descriptions.at(static_cast<std::size_t>(identifier));
}

LeakScanner::LeakScanner(std::span<const Cell> sample, const AllowList& allowList) : allowList_(&allowList) {
    std::array<std::array<std::size_t, 2>, shapeCount> counts{};
    for (const Cell& cell : sample) {
        if (mayHoldIdentifier(cell)) {
            const std::optional<NormalizedText> normalized = NormalizedText::create(cell.text());
            visitCandidates(normalized ? normalized->text() : cell.text(), [&](const IdentifierCandidate& candidate) {
                ++counts.at(candidate.shape).at(candidate.isValid ? 1 : 0);
                return false;
            });
        }
    }
    for (std::size_t shape = 0; shape < shapeCount; ++shape) {
        const auto [invalidCount, validCount] = counts.at(shape);
        ignoredShapes_[shape] = invalidCount >= 4 && invalidCount >= 2 * validCount;
    }
}

std::optional<IdentifierType> LeakScanner::findInText(std::string_view text) const {
    for (std::string_view rest = text, address; !(address = findEmailAddress(rest)).empty();) {
        if (!allowList_->allows(address))
            return IdentifierType::Email;
        rest.remove_prefix(static_cast<std::size_t>(address.data() - rest.data()) + address.size());
    }
    std::optional<IdentifierType> found;
    visitCandidates(text, [&](const IdentifierCandidate& candidate) {
        if (candidate.isValid && (!ignoredShapes_[candidate.shape] || followsCardWord(text, candidate.begin)) &&
            !allowList_->allows(text.substr(candidate.begin, candidate.end - candidate.begin)))
            found = candidate.identifier;
        return found.has_value();
    });
    const std::optional<NormalizedText> normalized = found ? std::nullopt : NormalizedText::create(text);
    return normalized ? findInText(normalized->text()) : found;
}

/// If the decoded bytes are not UTF-8, only an e-mail address in a long printable run is reported; other matches would
/// be accidental.
std::optional<IdentifierType> LeakScanner::findInBinary(std::string_view hex) const {
    constexpr std::size_t minPrintableRun = 14;
    thread_local Buffer storage;
    char* const begin = storage.reserveBytes(hex.size());
    const std::string_view bytes(begin, decodeHexText(begin, hex));
    if (isValidUtf8(bytes))
        return findInText(bytes);
    for (std::size_t offset = 0, end = 0; offset < bytes.size(); offset = end + 1) {
        end = skipWhile(bytes, offset, [](char c) { return c >= ' ' && c <= '~'; });
        if (end - offset >= minPrintableRun && findInText(bytes.substr(offset, end - offset)) == IdentifierType::Email)
            return IdentifierType::Email;
    }
    return std::nullopt;
}

std::optional<PatternMatch> LeakScanner::find(std::span<const Cell> cells, std::size_t firstRow) const {
    for (std::size_t row = firstRow; row < cells.size(); ++row) {
        if (const auto identifier = mayHoldIdentifier(cells[row]) ? findInText(cells[row].text()) : std::nullopt)
            return PatternMatch{row, *identifier};
        if (const auto identifier =
                cells[row].kind == CellKind::Binary ? findInBinary(cells[row].text()) : std::nullopt)
            return PatternMatch{row, *identifier};
        if (cells[row].containsMergedRows)
            return PatternMatch{row, IdentifierType::JoinedRows};
    }
    return std::nullopt;
}

void MatchCounts::scanColumn(const LeakScanner& scanner, const Batch& batch, std::size_t column) {
    for (auto match = scanner.find(batch.originalCells(column)); match;
         match = scanner.find(batch.originalCells(column), match->row + 1)) {
        Entry& entry = entries.at(static_cast<std::size_t>(match->identifier));
        if (entry.rowCount++ == 0)
            entry.firstLine = batch.lineNumbers[match->row];
    }
}

void MatchCounts::append(const MatchCounts& subsequent) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (entries.at(i).rowCount == 0)
            entries.at(i).firstLine = subsequent.entries.at(i).firstLine;
        entries.at(i).rowCount += subsequent.entries.at(i).rowCount;
    }
}

bool MatchCounts::hasMatches() const {
    return std::ranges::any_of(entries, [](const Entry& entry) { return entry.rowCount > 0; });
}

} // namespace mw
