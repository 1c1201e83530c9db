#include "core/detection/identifiers/key_text.h"

#include "core/text/ascii.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

enum class ByteClass : std::uint8_t { Separator, Lower, Upper, Digit, NonAscii };

constexpr auto byteClasses = [] {
    std::array<ByteClass, 256> classes{};
    for (std::size_t byte = 0; byte < classes.size(); ++byte) {
        const auto c = static_cast<char>(byte);
        if (isAlpha(c))
            classes.at(byte) = isLower(c) ? ByteClass::Lower : ByteClass::Upper;
        else if (isDigit(c) || isNonAscii(c))
            classes.at(byte) = isDigit(c) ? ByteClass::Digit : ByteClass::NonAscii;
    }
    return classes;
}();

ByteClass classifyByte(char c) {
    return byteClasses[static_cast<unsigned char>(c)];
}

KeyText::Gap classifyGap(std::string_view gap) {
    constexpr std::size_t maxPunctuationBytes = 4;
    std::size_t punctuationBytes = 0;
    for (const char c : gap) {
        if (c == '\x01')
            return KeyText::Gap::Barrier;
        punctuationBytes += static_cast<unsigned char>(c) > ' ' ? 1 : 0;
    }
    if (punctuationBytes > maxPunctuationBytes)
        return KeyText::Gap::Barrier;
    if (gap.empty())
        return KeyText::Gap::None;
    return punctuationBytes < gap.size() ? KeyText::Gap::Space : KeyText::Gap::Punctuation;
}

} // namespace

void KeyText::assign(std::string_view text) {
    text_ = text;
    pieces_.clear();
    key_.clear();
    char* out = key_.reserveBytes((2 * text.size()) + 1);
    for (std::size_t offset = 0; offset < text.size();) {
        if (classifyByte(text[offset]) == ByteClass::Separator) {
            ++offset;
            continue;
        }
        const std::size_t gapBegin = pieces_.empty() ? 0 : pieces_.back().end;
        offset = appendRun(offset,
                           pieces_.empty() ? Gap::Barrier : classifyGap(text.substr(gapBegin, offset - gapBegin)), out);
    }
    key_.resize(out - key_.data());
}

/// Appends the pieces of the letters and digits at `offset`, and returns the offset at which to continue.
std::size_t KeyText::appendRun(std::size_t offset, Gap gap, char*& out) {
    constexpr std::size_t maxRunPieces = 6;
    constexpr char32_t firstIdeograph = 0x2E80;
    const std::size_t firstPiece = pieces_.size();
    const auto getKeyOffset = [&] { return static_cast<std::uint32_t>(out - key_.data()); };
    ByteClass previous = ByteClass::Separator;
    bool isIdeograph = false;
    while (offset < text_.size() && !isIdeograph) {
        const auto begin = static_cast<std::uint32_t>(offset);
        const std::uint32_t keyBegin = getKeyOffset();
        ByteClass current = classifyByte(text_[offset]);
        if (current == ByteClass::Separator)
            break;
        if (current == ByteClass::NonAscii) {
            std::string storage;
            const char32_t point = decodeCodePoint(text_, offset);
            const auto key = foldCharacter(text_.substr(begin, offset - begin), storage);
            if (!key || (key->empty() && previous == ByteClass::Separator))
                break;
            out = std::ranges::copy(*key, out).out;
            current = isUppercaseLetter(point) ? ByteClass::Upper : ByteClass::Lower;
            // These scripts have no spaces, so an identifier may start or end at any character.
            isIdeograph = point >= firstIdeograph && !isAscii(*key);
            if (isIdeograph)
                previous = ByteClass::Separator;
        } else {
            do
                *out++ = static_cast<char>(text_[offset++] | 0x20);
            while (offset < text_.size() && classifyByte(text_[offset]) == current);
        }
        if (previous != current && (previous != ByteClass::Upper || current != ByteClass::Lower))
            pieces_.push_back({begin, 0, keyBegin, 0, std::exchange(gap, Gap::None), current == ByteClass::Digit});
        pieces_.back().end = static_cast<std::uint32_t>(offset);
        pieces_.back().keyEnd = getKeyOffset();
        previous = current;
    }
    // A digest or a random token is one piece, or its many ranges would match by chance.
    if (pieces_.size() - firstPiece > maxRunPieces ||
        (pieces_.size() - firstPiece > 1 && pieces_.back().end - pieces_[firstPiece].begin >= 32 &&
         std::ranges::all_of(getText(firstPiece, pieces_.size() - 1), isHex))) {
        Piece& run = pieces_[firstPiece];
        run = {run.begin, pieces_.back().end, run.keyBegin, pieces_.back().keyEnd, run.gap, false};
        pieces_.resize(firstPiece + 1);
    }
    return offset;
}

bool KeyText::isMeasurement(std::size_t index) const {
    const std::size_t begin = pieces_[index].begin;
    const std::size_t size = pieces_[index].end - begin;
    if (size == 4 && matchesLayout(text_, begin, "9999-99-99") && !isDigit(charAt(text_, begin + 10)))
        return true;
    if (size == 2 &&
        (matchesLayout(text_, begin, "99:99") || (begin >= 3 && matchesLayout(text_, begin - 3, "99:99")) ||
         (begin >= 5 && matchesLayout(text_, begin - 5, "9999-99-99")) ||
         (begin >= 8 && matchesLayout(text_, begin - 8, "9999-99-99"))))
        return true;
    // 503.321.9117 has two points, so it is not a fraction.
    return charAt(text_, begin - 1) == '.' && index > 0 && pieces_[index - 1].isNumber &&
           pieces_[index - 1].end == begin - 1 && charAt(text_, pieces_[index - 1].begin - 1) != '.' &&
           (charAt(text_, begin + size) != '.' || !isDigit(charAt(text_, begin + size + 1)));
}

void KeyText::appendNumbers(std::uint32_t first, std::vector<Candidate>& candidates) const {
    constexpr std::size_t minGroupedDigits = 7;
    const bool hasPlusSign = charAt(text_, pieces_[first].begin - 1) == '+';
    for (std::uint32_t last = first; last < pieces_.size() && pieces_[last].isNumber && !isMeasurement(last); ++last) {
        if (last > first) {
            const std::string_view gap =
                text_.substr(pieces_[last - 1].end, pieces_[last].begin - pieces_[last - 1].end);
            if (gap.size() > 3 || gap.find_first_not_of(" -.()/+_\xC2\xA0\xE2\x80\x91\x93") != std::string_view::npos)
                return;
        }
        const PaddedView digits = getKey(first, last);
        if (digits.size() > maxNumberDigits)
            return;
        for (const PaddedView number : {stripLeadingZeros(digits), stripCountryCode(digits, hasPlusSign)}) {
            if (number.size() >= (last > first ? minGroupedDigits : minNumberDigits))
                candidates.push_back({hashKey(number), first, last, static_cast<std::uint8_t>(number.size())});
        }
    }
}

void KeyText::appendPhrases(std::uint32_t first, std::vector<Candidate>& candidates) {
    constexpr std::size_t maxPieces = 12;
    // A street has a number, and more words than a name.
    constexpr std::size_t maxSpacesInName = 4;
    constexpr std::size_t maxSpacesInStreet = 8;
    std::size_t spaceCount = 0;
    bool hasLetters = false;
    bool hasDigits = false;
    for (std::uint32_t last = first; last < std::min(pieces_.size(), first + maxPieces); ++last) {
        const Piece& piece = pieces_[last];
        spaceCount += last > first && piece.gap == Gap::Space ? 1 : 0;
        hasLetters |= !piece.isNumber;
        hasDigits |= piece.isNumber;
        const PaddedView key = getKey(first, last);
        if ((last > first && piece.gap == Gap::Barrier) || key.size() > maxKeyBytes ||
            spaceCount > (hasDigits ? maxSpacesInStreet : maxSpacesInName))
            break;
        if (hasLetters && key.size() >= minTextKeyBytes)
            candidates.push_back({hashKey(key), first, last, 0});
    }
    // A name with a middle name or an initial that its column lacks.
    const auto isCapitalized = [&](std::size_t index) { return isUpper(text_[pieces_[index].begin]); };
    if (first + 2 < pieces_.size() && isCapitalized(first) && isCapitalized(first + 1) && isCapitalized(first + 2) &&
        pieces_[first + 1].gap != Gap::Barrier && pieces_[first + 2].gap == pieces_[first + 1].gap &&
        pieces_[first + 2].begin - pieces_[first + 1].end <= 2 && pieces_[first + 1].begin - pieces_[first].end <= 1 &&
        getKey(first, first + 2).size() <= maxKeyBytes) {
        joinedKey_.clear();
        joinedKey_.append(getKey(first, first));
        joinedKey_.append(getKey(first + 2, first + 2));
        candidates.push_back({hashKey(joinedKey_.paddedView()), first, first + 2, 0});
    }
}

void KeyText::appendCandidates(std::size_t begin, std::size_t end, std::vector<Candidate>& candidates) {
    for (auto first = static_cast<std::uint32_t>(begin); first < end; ++first) {
        if (pieces_[first].isNumber)
            appendNumbers(first, candidates);
        appendPhrases(first, candidates);
    }
}

} // namespace mw
