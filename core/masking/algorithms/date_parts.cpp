#include "core/masking/algorithms/date_column.h"
#include "core/text/dates/date_parser.h"
#include "core/text/dates/parsed_time.h"

namespace mw {
namespace {

/// Returns the time that follows the date in `text`, or that precedes its year, as in `Mar 5 14:30 2024`.
std::optional<ParsedTime> findTimeInDate(std::string_view text, const ParsedDate& parsed) {
    const std::size_t beforeYear = std::max(parsed.day.end, parsed.month.end);
    const auto time = ParsedTime::find(text.substr(0, parsed.end), std::max<std::size_t>(beforeYear, parsed.year.end));
    return time || parsed.year.begin < beforeYear ? time
                                                  : ParsedTime::find(text.substr(0, parsed.year.begin), beforeYear);
}

class YearOnly final : public Algorithm {
public:
    YearOnly(const BindArguments& /*binding*/, DateColumn dates) : dates_(std::move(dates)) {}

    Status mask(ColumnChunk& chunk) const override {
        for (ChunkValue& value : chunk.values) {
            const std::optional<ParsedDate> parsed = MW_TRY(dates_.readUnambiguous(value.text));
            if (!parsed)
                continue;
            const PaddedView text = value.text;
            if (const auto time = findTimeInDate(text, *parsed)) {
                const std::span<char> atMidnight = chunk.arena.copy(text);
                time->overwrite(atMidnight, 0, 0);
                value.text = PaddedView::assumePadded(asStringView(atMidnight));
            }
            DateColumn::writeResult(value, *parsed, {parsed->date.year, 1, 1}, chunk);
            value.text = text;
        }
        return {};
    }

private:
    DateColumn dates_;
};

class TimeOfDay final : public Algorithm {
public:
    explicit TimeOfDay(const BindArguments& arguments) : key_(arguments.key.derive(key_label::pick)) {}

    Status mask(ColumnChunk& chunk) const override {
        for (ChunkValue& value : chunk.values) {
            // The date is preserved, so the order of day and month is irrelevant.
            auto parsed = parseLeadingDate(value.text, DateOrder::DayFirst);
            if (!parsed)
                parsed = parseLeadingDate(value.text, DateOrder::MonthFirst);
            const auto time = parsed ? findTimeInDate(value.text, *parsed) : ParsedTime::find(value.text, 0);
            if (!time || (!parsed && time->begin > 0))
                continue;
            const std::span<char> out = chunk.copyText(value);
            std::uint64_t hash = key_.hash(value.text);
            do {
                const std::uint64_t fraction = hash;
                time->overwrite(out, static_cast<int>(drawIndex(hash, 24 * 3600)), fraction);
                hash = key_.hash({reinterpret_cast<const char*>(&hash), sizeof hash});
            } while (asStringView(out) == value.text);
            value.setResult(asStringView(out));
            const std::size_t end =
                time->meridiem > 0 ? skipMeridiem(value.text, time->meridiem) : skipZone(value.text, time->end);
            chunk.addUnmaskedSpan(value, out.subspan(parsed ? parsed->end : end));
        }
        return {};
    }

private:
    SecretKey key_;
};

} // namespace

Framework createYearOnlyFramework() {
    return {"year only",
            MessageTemplate::tr("The first of January of the same year, at midnight, in the same format."),
            {},
            [](const Parameters&) { return getDateTraits(); },
            bindWithDates<YearOnly>};
}

Framework createTimeOfDayFramework() {
    return {"time of day",
            MessageTemplate::tr("A keyed time of day. The date, if there is one, stays."),
            {},
            [](const Parameters&) {
                return AlgorithmTraits{.columnTypes = {ColumnType::Text, ColumnType::Timestamp}, .keepsLayout = true};
            },
            bindAs<TimeOfDay>};
}

} // namespace mw
