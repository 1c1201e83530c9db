#include "core/connectors/csv/row_scanner.h"

#include "core/common/target_clones.h"
#include "core/text/ascii.h"
#include "core/text/byte_scan.h"

namespace mw::csv {
namespace {

constexpr std::uint64_t allBits = ~std::uint64_t{0};

constexpr std::uint64_t makeLowBitMask(std::size_t count) {
    return count >= 64 ? allBits : (std::uint64_t{1} << count) - 1;
}

/// Tracks the quoting state across blocks. Only quote characters are visited, so unquoted text has no cost.
class QuoteTracker {
public:
    QuoteTracker(std::string_view text, char delimiter) : text_(text), delimiter_(delimiter) {}

    /// The mask of the bytes in quoted fields, for the block at offset `base`. After a stray quote, all bits are set.
    std::uint64_t computeQuotedMask(std::size_t base, std::uint64_t quotes) {
        std::uint64_t quoted = isInsideQuotes_ ? allBits : 0;
        for (; quotes != 0 && !hasStrayQuote_; quotes &= quotes - 1) {
            const int bit = std::countr_zero(quotes);
            if (togglesQuoting(base + bit))
                quoted ^= allBits << bit;
        }
        return quoted;
    }

    [[nodiscard]] bool hasStrayQuote() const { return hasStrayQuote_; }
    [[nodiscard]] std::optional<std::size_t> openQuote() const {
        return isInsideQuotes_ ? std::optional(openOffset_) : std::nullopt;
    }

private:
    [[nodiscard]] bool endsField(char c) const { return c == delimiter_ || c == '\n' || c == '\r'; }

    bool togglesQuoting(std::size_t offset) {
        if (isInsideQuotes_) {
            hasStrayQuote_ =
                !closesField(offset + 1) &&
                text_.substr(openOffset_, offset - openOffset_).find_first_of("\r\n") != std::string_view::npos;
            isInsideQuotes_ = hasStrayQuote_;
            afterCloseOffset_ = offset + 1;
            return !hasStrayQuote_;
        }
        // A quote immediately after a closing quote forms an escaped quote with it.
        if (offset != afterCloseOffset_) {
            std::size_t begin = offset;
            while (begin > 0 && text_[begin - 1] == ' ' && delimiter_ != ' ')
                --begin;
            if (begin > 0 && !endsField(text_[begin - 1]))
                return false;
            openOffset_ = offset;
        }
        isInsideQuotes_ = true;
        return true;
    }

    [[nodiscard]] bool closesField(std::size_t next) const {
        if (charAt(text_, next) == '"')
            return true;
        next = skipWhile(text_, next, [this](char c) { return c == ' ' && c != delimiter_; });
        return next == text_.size() || endsField(text_[next]);
    }

    std::string_view text_;
    char delimiter_;
    bool isInsideQuotes_ = false;
    bool hasStrayQuote_ = false;
    std::size_t openOffset_ = 0;
    std::size_t afterCloseOffset_ = std::string_view::npos;
};

} // namespace

std::size_t countMarkedLines(std::span<const std::uint64_t> marks) {
    return marks.empty() ? 0 : countBits(&marks[1], marks.size() / 2, 2);
}

MW_HOT ScannedRows scanRows(PaddedView text, char delimiter, bool isLast, std::vector<std::uint64_t>& marks) {
    // A final CR may be the first byte of a CRLF.
    if (!isLast && text.ends_with('\r'))
        text.remove_suffix(1);
    const std::size_t blocks = (text.size() + 63) / 64;
    marks.resize(2 * blocks);
    QuoteTracker tracker(text, delimiter);
    ScannedRows scanned;
    std::array<ByteMasks, 64> found; // NOLINT(*-member-init): filled before each use
    for (std::size_t block = 0; block < blocks && !tracker.hasStrayQuote(); ++block) {
        const std::size_t base = 64 * block;
        if (block % found.size() == 0)
            matchBytes(text.slice(base, text.size() - base), std::min(found.size(), blocks - block),
                       {delimiter, '"', '\n', '\r'}, found.data());
        const std::uint64_t valid = makeLowBitMask(text.size() - base);
        const auto& [delimiters, quotes, lineFeeds, carriageReturns] = found[block % found.size()];
        std::uint64_t lineEnds = lineFeeds & valid;
        if (carriageReturns != 0)
            lineEnds |=
                carriageReturns & valid & ~((lineEnds >> 1) | (charAt(text, base + 64) == '\n' ? ~(allBits >> 1) : 0));
        const std::uint64_t fieldEnds =
            (delimiters | lineEnds) & valid & ~tracker.computeQuotedMask(base, quotes & valid);
        marks[2 * block] = fieldEnds;
        marks[(2 * block) + 1] = lineEnds;
        if ((fieldEnds & lineEnds) != 0)
            scanned.end = base + static_cast<std::size_t>(std::bit_width(fieldEnds & lineEnds));
    }

    scanned.openQuote = tracker.openQuote();
    scanned.isQuoteUnterminated = tracker.hasStrayQuote() || (isLast && scanned.openQuote);
    if (isLast && !scanned.openQuote)
        scanned.end = text.size();
    marks.resize(2 * ((scanned.end + 63) / 64));
    if (scanned.end % 64 != 0) {
        marks[marks.size() - 2] &= makeLowBitMask(scanned.end % 64);
        marks.back() &= makeLowBitMask(scanned.end % 64);
    }
    scanned.lineCount = countMarkedLines(marks);
    return scanned;
}

} // namespace mw::csv
