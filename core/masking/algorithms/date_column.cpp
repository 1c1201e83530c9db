#include "core/masking/algorithms/date_column.h"

#include "core/text/ascii.h"
#include "core/text/dates/date_parser.h"
#include "core/text/unicode.h"

namespace mw {

Result<DateColumn> DateColumn::create(const std::string& format, Language language) {
    DateColumn column;
    column.isSpanish_ = language == Language::Spanish;
    if (!format.empty())
        column.pattern_ = MW_TRY(DatePattern::compile(format));
    return column;
}

std::optional<ParsedDate> DateColumn::parse(std::string_view text) const {
    return pattern_ ? pattern_->parse(text) : parseLeadingDate(text, DateOrder::Unknown);
}

Result<std::optional<ParsedDate>> DateColumn::readUnambiguous(std::string_view text) const {
    std::optional<ParsedDate> parsed = parse(text);
    if (parsed && parsed->dependsOnOrder && !pattern_) {
        return makeDecisionError(
            ErrorCode::DateOrder,
            MessageTemplate::tr(
                "The dates with the pattern %1 are ambiguous: they could have the day or the month first."),
            quoteName(toCharacterPattern(text)));
    }
    // A month abbreviation that exists in both languages is interpreted in the table's language.
    if (parsed && isSpanish_ && parsed->month.size() == 3)
        parsed->isSpanish |= !isInWordList(fold(parsed->month.slice(text)), "jan apr aug dec");
    return parsed;
}

void DateColumn::writeResult(ChunkValue& value, const ParsedDate& parsed, const CivilDate& date, ColumnChunk& chunk) {
    const std::span<char> out = chunk.arena.commitBytes(parsed.writeWithDate(
        value.text, date, chunk.arena.reserveBytes(value.text.size() + ParsedDate::maxGrowthBytes)));
    value.setResult(asStringView(out));
    if (parsed.end < value.text.size())
        chunk.addUnmaskedSpan(value, out.last(value.text.size() - parsed.end));
}

} // namespace mw
