#include "core/execution/sampled_table.h"

#include "core/detection/object_name.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <set>

namespace mw {

namespace {

/// Member names are copied unmasked, and appear in plans and messages. One that resembles a person's name or a phone
/// number is accepted only if `areNamesConfirmed`, which the user sets as for a header row.
Status checkMemberNamesAreNotPersonal(const Schema& schema, const Profiler& profiler, bool areNamesConfirmed) {
    const auto reject = [](std::string_view name) {
        return makeError(
            ErrorCode::JsonlName,
            MessageTemplate::tr(
                "A member's name, with the pattern %1, looks like personal data. Only values can be masked."),
            quoteName(toCharacterPattern(name)));
    };
    Arena arena;
    const LeakScanner leakScanner({}, profiler.allowList());
    std::set<std::string_view> names;
    for (const Column& column : schema) {
        const Cell path{arena.copy(column.name).data(), static_cast<std::uint32_t>(column.name.size()), CellKind::Text};
        if (leakScanner.find({&path, 1}))
            return reject(column.name);
        forEachSplit(column.name, ".[]", [&](std::string_view name) { names.insert(name); });
    }
    for (const std::string_view name : areNamesConfirmed ? std::set<std::string_view>() : names) {
        const auto matchesName = [name,
                                  features = ValueFeatures(name, Language::English)](const Recognizer& recognizer) {
            // A number without separators is more likely an ID than a phone number.
            return recognizer.checksMemberNames && name.find_first_of(" -+") != std::string_view::npos &&
                   recognizer.test(features) == MatchLevel::Valid;
        };
        if (!profiler.allowList().allows(name) && std::ranges::any_of(getBuiltInRecognizers(), matchesName))
            return reject(name);
    }
    return {};
}

} // namespace

Result<SampledTable> openSampledTable(const TableRef& table, const ReadOptions& options, const Profiler& profiler,
                                      const Progress* progress) {
    SampledTable sampled;
    sampled.reader = MW_TRY(createTableReader(table, options, progress));
    sampled.sample = MW_TRY(sampled.reader->sample());
    const Schema& schema = sampled.reader->schema();
    const ColumnNameSource nameSource = ConnectorRegistry::getForTable(table, options).traits().columnNameSource;
    if (nameSource == ColumnNameSource::MemberPath)
        MW_TRY(checkMemberNamesAreNotPersonal(schema, profiler, options.header.value_or(false)));
    if (const auto column = options.header || nameSource != ColumnNameSource::HeaderRow
                                ? std::nullopt
                                : profiler.findValueInHeader(schema, sampled.sample.rows)) {
        return makeError(
            ErrorCode::CsvNoHeader,
            MessageTemplate::tr(
                "The row that would be the header looks like data: its field %1, with the pattern %2, reads "
                "as a person or an address."),
            *column + 1, quoteName(toCharacterPattern(schema[*column].name)));
    }
    if (const auto found =
            options.header.value_or(false) ? std::nullopt : findPersonInColumnNames(schema, profiler.allowList()))
        return makeDecisionError(
            ErrorCode::NameColumn,
            MessageTemplate::tr(
                "The name of column %1, with the pattern %2, appears to contain %3. Only values can be masked."),
            found->first + 1, quoteName(toCharacterPattern(schema[found->first].name)), found->second);
    for (std::size_t column = 0; column < schema.size(); ++column)
        sampled.leakScanners.emplace_back(sampled.sample.rows.originalCells(column), profiler.allowList());
    return sampled;
}

} // namespace mw
