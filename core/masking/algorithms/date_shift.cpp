#include "core/crypto/permutation.h"
#include "core/masking/algorithms/date_column.h"
#include "core/text/ascii.h"
#include "core/text/dates/placeholder_date.h"

#include <atomic>
#include <charconv>

namespace mw {
namespace {

/// Permutes the days of each month with a separate single-cycle permutation.
class DayCycle final : public Algorithm {
public:
    DayCycle(const BindArguments& arguments, DateColumn dates)
        : dayPermutation_(arguments.key.derive(key_label::days)), dates_(std::move(dates)) {}

    Status mask(ColumnChunk& chunk) const override {
        std::vector<std::pair<ChunkValue*, ParsedDate>> uncached;
        std::vector<Permutation::Number> days;
        for (ChunkValue& value : chunk.values) {
            const std::optional<ParsedDate> parsed = MW_TRY(dates_.readUnambiguous(value.text));
            if (!parsed)
                continue;
            const CivilDate& date = parsed->date;
            const std::atomic<std::uint8_t>* cacheSlot = getCacheSlot(date);
            if (const int day = cacheSlot != nullptr ? cacheSlot->load(std::memory_order_relaxed) : 0; day != 0) {
                DateColumn::writeResult(value, *parsed, {date.year, date.month, day}, chunk);
            } else {
                uncached.emplace_back(&value, *parsed);
                days.push_back({static_cast<Uint128>(date.day - 1), static_cast<Uint128>(date.daysInMonth() - 1),
                                static_cast<std::uint64_t>((12 * date.year) + date.month)});
            }
        }
        dayPermutation_.apply(days);
        for (std::size_t i = 0; i < days.size(); ++i) {
            const auto& [value, parsed] = uncached[i];
            const auto day = static_cast<std::uint8_t>(days[i].value + 1);
            if (std::atomic<std::uint8_t>* cacheSlot = getCacheSlot(parsed.date))
                cacheSlot->store(day, std::memory_order_relaxed);
            DateColumn::writeResult(*value, parsed, {parsed.date.year, parsed.date.month, day}, chunk);
        }
        return {};
    }

    [[nodiscard]] bool isConforming(std::string_view scrambled) const override { return dates_.isDate(scrambled); }

private:
    static constexpr int firstYear = 1900;
    static constexpr int yearCount = 200;
    static constexpr std::size_t slotsPerYear = std::size_t{12} * 31;

    /// Returns the cache slot for the masked day of `date`, or null if its year is out of range. Races are harmless,
    /// because every thread computes the same value.
    [[nodiscard]] std::atomic<std::uint8_t>* getCacheSlot(const CivilDate& date) const {
        const int year = date.year - firstYear;
        return year < 0 || year >= yearCount
                   ? nullptr
                   : &dayCache_[(year * slotsPerYear) +
                                static_cast<std::size_t>(((date.month - 1) * 31) + date.day - 1)];
    }

    Permutation dayPermutation_;
    DateColumn dates_;
    mutable std::array<std::atomic<std::uint8_t>, yearCount * slotsPerYear> dayCache_{};
};

std::uint64_t hashDate(const SecretKey& key, const CivilDate& date) {
    const std::array parts{date.year, date.month, date.day};
    return key.hash({reinterpret_cast<const char*>(parts.data()), sizeof parts});
}

/// Preserves the date of `value`. Any text after the date is still scrambled.
void keepDate(ChunkValue& value, const ParsedDate& parsed, ColumnChunk& chunk) {
    if (parsed.end == value.text.size())
        value.setResult(value.text, MaskOutcome::Kept);
    else
        DateColumn::writeResult(value, parsed, parsed.date, chunk);
}

/// Shifts all dates by one offset within their month, or maps all dates of a month to one day.
class DayInMonth final : public Algorithm {
public:
    DayInMonth(const BindArguments& arguments, DateColumn dates)
        : key_(arguments.key.derive(key_label::pick)),
          dates_(std::move(dates)),
          offset_(arguments.parameters.getText("move") == "by one offset within the month"
                      ? 1 + static_cast<int>(key_.hash("") % 27)
                      : 0) {}

    Status mask(ColumnChunk& chunk) const override {
        for (ChunkValue& value : chunk.values) {
            const std::optional<ParsedDate> parsed = MW_TRY(dates_.readUnambiguous(value.text));
            if (!parsed)
                continue;
            // A shifted placeholder would reveal the offset of every date.
            if (offset_ > 0 && isWellKnownPlaceholder(*parsed)) {
                keepDate(value, *parsed, chunk);
                continue;
            }
            ParsedDate shifted = *parsed;
            CivilDate& date = shifted.date;
            // Cycle walking past the placeholders keeps the shift one-to-one.
            do {
                const std::uint64_t index =
                    offset_ > 0 ? date.day - 1 + offset_ : hashDate(key_, {date.year, date.month});
                date.day = 1 + static_cast<int>(index % date.daysInMonth());
            } while (offset_ > 0 && isWellKnownPlaceholder(shifted));
            DateColumn::writeResult(value, *parsed, date, chunk);
        }
        return {};
    }

    [[nodiscard]] bool isConforming(std::string_view scrambled) const override { return dates_.isDate(scrambled); }

private:
    SecretKey key_;
    DateColumn dates_;
    int offset_;
};

/// Shifts all dates of a customer by the same number of days; without a customer ID, all dates of a row. An
/// attacker knows the original of a placeholder, so a placeholder never has or determines the offset of its row.
class DaysByCustomer final : public Algorithm {
public:
    DaysByCustomer(const BindArguments& arguments, DateColumn dates)
        : idKey_(arguments.key.derive(key_label::id)),
          dateKey_(arguments.key.derive(key_label::date)),
          placeholderKey_(arguments.key.derive(key_label::placeholder)),
          dates_(std::move(dates)),
          placeholderDates_(arguments.context.placeholderDates),
          idColumn_(arguments.context.idColumn),
          maxDays_(static_cast<int>(arguments.parameters.getCount("days"))) {
        // An invalid format is reported when its own column is bound.
        for (const auto& [column, format] : arguments.context.precedingDateColumns)
            precedingColumns_.emplace_back(column,
                                           DateColumn::create(format, Language::English).value_or(DateColumn()));
    }

    Status mask(ColumnChunk& chunk) const override {
        for (ChunkValue& value : chunk.values) {
            const std::optional<ParsedDate> parsed = MW_TRY(dates_.readUnambiguous(value.text));
            if (parsed && (isWellKnownPlaceholder(*parsed) || (isShared(parsed->date) && isRoundDate(parsed->date)))) {
                keepDate(value, *parsed, chunk);
            } else if (parsed) {
                // Any other shared date may be real, so it moves by an offset of its own.
                const int days = isShared(parsed->date) ? drawDayOffset(hashDate(placeholderKey_, parsed->date))
                                                        : computeDayOffset(value, parsed->date, chunk);
                CivilDate date = parsed->date.plusDays(days);
                if (date.year < 1 || date.year > 9999)
                    date = parsed->date.plusDays(-days);
                DateColumn::writeResult(value, *parsed, date, chunk);
            } else if (value.text == "1900") {
                value.setResult(value.text, MaskOutcome::Kept);
            } else if (value.text.size() == 4 && isOneOf(value.text[0], "12") &&
                       std::ranges::all_of(value.text, isDigit)) {
                const auto year = static_cast<int>(parseUnsigned(value.text));
                char* const out = chunk.arena.reserveBytes(4);
                value.setResult(asStringView(chunk.arena.commitBytes(
                    std::to_chars(out, out + 4, year + (computeDayOffset(value, {year}, chunk) < 0 ? -1 : 1)).ptr)));
            }
        }
        return {};
    }

private:
    [[nodiscard]] bool isShared(const CivilDate& date) const { return std::ranges::contains(placeholderDates_, date); }

    [[nodiscard]] int computeDayOffset(const ChunkValue& value, CivilDate first, const ColumnChunk& chunk) const {
        const std::string_view id = chunk.getPersonId(idColumn_, value);
        for (const auto& [column, dates] :
             id.empty() ? std::span(precedingColumns_) : std::span(precedingColumns_).first(0)) {
            if (const auto parsed = dates.readUnambiguous(chunk.getOriginalText(column, value)).value_or(std::nullopt);
                parsed && !isWellKnownPlaceholder(*parsed) && !isShared(parsed->date)) {
                first = parsed->date;
                break;
            }
        }
        return drawDayOffset(id.empty() ? hashDate(dateKey_, first) : idKey_.hash(id));
    }

    [[nodiscard]] int drawDayOffset(std::uint64_t hash) const {
        const int days = static_cast<int>(drawIndex(hash, 2 * maxDays_)) - maxDays_;
        return days < 0 ? days : days + 1;
    }

    SecretKey idKey_;
    SecretKey dateKey_;
    SecretKey placeholderKey_;
    DateColumn dates_;
    std::vector<CivilDate> placeholderDates_;
    ColumnContext::OptionalColumn idColumn_;
    int maxDays_;
    std::vector<std::pair<std::size_t, DateColumn>> precedingColumns_;
};

} // namespace

Framework createDateShiftFramework() {
    return {"date shift",
            MessageTemplate::tr("Another date, with the same time and format."),
            {Parameter::createChoice(
                 "move", MessageTemplate::tr("Move"),
                 MessageTemplate::tr(
                     "With \"by days\", all dates of a customer shift equally, which preserves their intervals."),
                 {"by days", "to another day of the month", "by one offset within the month", "to one day a month"}),
             Parameter::createCount("days", MessageTemplate::tr("Days"),
                                    MessageTemplate::tr("The maximum shift in either direction, for \"by days\"."), 365,
                                    1, 36'500)},
            [](const Parameters& parameters) {
                AlgorithmTraits traits = getDateTraits();
                traits.readsId = parameters.getText("move") == "by days";
                traits.usesPlaceholderDates = traits.readsId;
                traits.isOneToOne = !traits.readsId && parameters.getText("move") != "to one day a month";
                return traits;
            },
            [](const BindArguments& arguments) {
                const std::string& move = arguments.parameters.getText("move");
                if (move == "by days")
                    return bindWithDates<DaysByCustomer>(arguments);
                return move == "to another day of the month" ? bindWithDates<DayCycle>(arguments)
                                                             : bindWithDates<DayInMonth>(arguments);
            }};
}

} // namespace mw
