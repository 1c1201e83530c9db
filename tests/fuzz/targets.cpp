#include "tests/fuzz/targets.h"

#include "core/connectors/csv/csv_reader.h"
#include "core/connectors/csv/csv_writer.h"
#include "core/connectors/csv/row_decoder.h"
#include "core/detection/text/text_detector.h"
#include "core/execution/table_masker.h"
#include "core/integrations/http/endpoints.h"
#include "core/io/memory_stream.h"
#include "core/plan/assignment.h"
#include "core/plan/customer_file.h"
#include "core/text/ascii.h"
#include "core/text/dates/date_format_detector.h"
#include "core/text/dates/date_parser.h"
#include "core/text/dates/date_pattern.h"
#include "core/text/unicode.h"
#include "tests/support/fixtures.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace mw::test {
namespace {

std::string_view consumeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

/// Consumes the first input byte, which selects the settings.
unsigned consumeByte(std::string_view& text) {
    const auto byte = static_cast<unsigned char>(charAt(text, 0));
    text.remove_prefix(text.empty() ? 0 : 1);
    return byte;
}

/// Replaces the first column with the last column's values, and verifies them in the written output.
std::string checkRewriting(CsvReader& source) {
    std::string unused;
    CsvWriter sink(std::make_unique<MemoryOutputStream>(unused), Encoding());
    if (!sink.begin(source, {std::vector<bool>(source.schema().size())}))
        return "a table cannot be written";
    for (Batch batch; source.read(batch).value_or(false) && source.decode(batch);) {
        BatchColumn& first = batch.columns[0];
        first.masked = first.cells;
        first.isMasked = true;
        for (std::size_t row = 0; row < batch.rowCount; ++row) {
            const Cell& last = batch.columns.back().cells[row];
            if (last.hasValue() && hasLetterOrDigit(last.text()) && trimSpaces(last.text()) == last.text())
                first.masked[row] = {last.data, last.size, CellKind::Text, first.cells[row].quoting, false, true};
        }
        if (!sink.encode(batch))
            return "a batch cannot be encoded";
        Batch again;
        again.bytes.append(batch.encoded.view());
        const csv::Dialect& dialect = source.layout().dialect;
        if (csv::scanRows(again.bytes.paddedView(), dialect.delimiter, true, again.marks).end != again.bytes.size() ||
            !csv::decodeRows(again, dialect, false) || again.rowCount != batch.rowCount)
            return "the output has other rows";
        for (std::size_t column = 0; column < batch.columns.size(); ++column) {
            if (!std::ranges::equal(again.originalCells(column), batch.outputCells(column), {}, &Cell::text,
                                    &Cell::text))
                return "the output has other values";
        }
    }
    return {};
}

std::string fuzzDelimited(std::string_view input) {
    static const TemporaryDirectory directory;
    const unsigned settings = consumeByte(input);
    const ReadOptions options{.delimiter = (settings & 1) != 0 ? std::optional(',') : std::nullopt,
                              .encoding = (settings & 2) != 0 ? "windows-1252" : "",
                              .header = (settings & 4) != 0 ? std::optional((settings & 8) != 0) : std::nullopt,
                              .skipBadRows = (settings & 16) != 0};
    const std::string path = directory.write("in.csv", input);
    const Result<Rows> whole = readTable(path, options);
    const Result<Rows> inPieces = readTable(path, options, 7);
    if (whole.has_value() != inPieces.has_value() || (whole && *whole != *inPieces))
        return "the rows depend on where batches are cut";
    if (!whole)
        return {};
    const auto source = CsvReader::open(path, options).value();
    return source->sample() ? checkRewriting(*source) : "a readable table has no sample";
}

std::string checkDate(std::string_view text, const std::optional<ParsedDate>& written) {
    if (!written)
        return {};
    if (!written->date.isValid() || written->end > text.size())
        return "a date is not valid, or ends past its text";
    for (const CivilDate other : {CivilDate{2021, 9, 22}, CivilDate{1, 5, 1}, written->date}) {
        // The buffer has exactly the documented size, so that the sanitizer detects an overflow.
        std::vector<char> out(text.size() + ParsedDate::maxGrowthBytes);
        if (!isValidUtf8({out.data(), written->writeWithDate(text, other, out.data())}))
            return "a rewritten date is not text";
    }
    return {};
}

/// The input is a pattern followed by one value per line.
std::string fuzzDates(std::string_view input) {
    if (!isValidUtf8(input))
        return {};
    const Result<DatePattern> pattern = DatePattern::compile(consumeLine(input));
    DateFormatDetector census;
    std::string broken;
    forEachSplit(input, "\n", [&](std::string_view text) {
        census.add(text);
        for (const DateOrder order : {DateOrder::DayFirst, DateOrder::MonthFirst, DateOrder::YearFirst})
            broken += checkDate(text, parseLeadingDate(text, order));
        broken += checkDate(text, pattern ? pattern->parse(text) : std::nullopt);
    });
    if (!census.patternIncludingIso().empty() && !DatePattern::compile(census.patternIncludingIso()))
        return "an inferred pattern does not compile: " + census.patternIncludingIso();
    return broken;
}

/// Each line is a value.
std::string checkMasking(const ColumnMasker& masker, std::string_view lines) {
    Rows rows;
    forEachSplit(lines, "\n", [&](std::string_view line) { rows.push_back({std::string(line)}); });
    if (rows.empty())
        return {};
    Batch batch = makeTextBatch(rows);
    const Result<MaskedColumn> masked = masker.mask(batch, 0);
    if (masked && !std::ranges::all_of(batch.outputCells(0), isValidUtf8, &Cell::text))
        return "a masked value is not text";
    return {};
}

std::string fuzzPlans(std::string_view input) {
    static const AlgorithmCatalog builtIn;
    if (const Result<IdList> ids = parseTypedCustomers(input); !ids && ids.error().render().empty())
        return "an error has no message";
    if (const Result<ColumnRules> fields = parseAssignment(input, builtIn);
        fields && !parseAssignment(formatAssignment(*fields), builtIn))
        return "an exported assignment does not load";
    const Result<Plan> plan = Plan::parse(input);
    if (!plan)
        return {};
    if (const Result<Plan> again = Plan::parse(plan->toText()); !again || again->toText() != plan->toText())
        return "a saved plan loads as another";
    std::string broken;
    for (const AlgorithmDefinition& own : plan->catalog.custom()) {
        if (const auto masker = ColumnMasker::bind(plan->catalog, own.name, makeTestKey(), {}))
            broken += checkMasking(**masker, "Mira Voss\nAB-1042\n4111 1111 1111 1111\n2021-09-22\n-12.50\nÑandú 7");
    }
    return broken;
}

std::string fuzzAlgorithms(std::string_view input) {
    static MaskerCache binder(AlgorithmCatalog(), makeTestKey());
    const std::span<const AlgorithmDefinition> all = binder.catalog().all();
    const std::string& name = all[consumeByte(input) % all.size()].name;
    const std::vector<std::string> categories = getIdentifierCategories();
    const ColumnContext context{
        .category = binder.catalog().getTraits(name).usesCategory ? categories[input.size() % categories.size()] : ""};
    const auto masker = binder.getMasker(name, context);
    return masker && isValidUtf8(input) ? checkMasking(**masker, input) : "";
}

std::string checkDisjoint(std::span<const TextFinding> findings) {
    const auto overlaps = [](const TextFinding& one, const TextFinding& next) { return next.begin < one.end; };
    return std::ranges::adjacent_find(findings, overlaps) == findings.end() ? "" : "findings overlap";
}

/// The input is merged as spans and searched as free text.
std::string fuzzSpans(std::string_view input) {
    std::vector<TextFinding> spans;
    for (std::string_view rest = input.substr(0, 90); rest.size() >= 3;) {
        const unsigned begin = consumeByte(rest);
        const unsigned size = 1 + (consumeByte(rest) % 16);
        const unsigned score = consumeByte(rest);
        spans.push_back({begin, begin + size, "PERSON", static_cast<float>(score) / 255, score % 2 == 0});
    }
    const auto computeCoverage = [](const std::vector<TextFinding>& findings) {
        std::string cover(300, ' ');
        for (const TextFinding& finding : findings)
            std::fill(cover.begin() + finding.begin, cover.begin() + finding.end, 'x');
        return cover;
    };
    const std::string cover = computeCoverage(spans);
    mergeOverlaps(spans);
    if (computeCoverage(spans) != cover)
        return "merging changes what is covered";
    if (!isValidUtf8(input) || !TextDetector::isText(input))
        return checkDisjoint(spans);

    static const DetectionRules rules{.categories = {{.name = "Staff", .pattern = "EMP-\\d+", .words = {"Blue Team"}}},
                                      .allowList = {"Mira Voss", "@example.com"}};
    static const std::array detectors{TextDetector::create({.rules = rules}).value(),
                                      TextDetector::create({.language = Language::Spanish}).value()};
    Buffer text;
    text.append(input);
    const std::vector<TextFinding> found = detectors.at(input.size() % 2)->find(text.view());
    for (const TextFinding& finding : found) {
        if (finding.begin >= finding.end || finding.end > input.size() || !isValidUtf8(finding.slice(input)))
            return "a finding is empty, or cuts a character";
    }
    return checkDisjoint(spans) + checkDisjoint(found);
}

/// The input is an endpoint byte, an assignment line, a date formats line and the request body.
std::string fuzzRequests(std::string_view input) {
    static const Endpoints endpoints = Endpoints::create({.log = [](const std::string&) {}}, makeTestKey()).value();
    constexpr std::array paths{"masking/batchMask", "masking/batchMaskByColumn", "discovery/profileByColumn"};
    http::Request request{"POST", std::string("/v1/") + paths.at(consumeByte(input) % paths.size())};
    request.headers["field-algorithm-assignment"] = consumeLine(input);
    request.headers["field-date-format"] = consumeLine(input);
    request.body = input;
    const http::Response reply = endpoints.handleRequest(request);
    if (reply.status == 500)
        return reply.body;
    // JSON allows numbers that no double holds, and the other reader does not.
    const auto isJson = [](const std::string& text) {
        static const QRegularExpression exponent("(?<=\\d)[eE][-+]?\\d+|(?<=\\d{30})\\d+");
        return nlohmann::json::accept(QString::fromStdString(text).remove(exponent).toStdString());
    };
    return isValidUtf8(reply.body) && (nlohmann::json::accept(reply.body) || isJson(reply.body))
               ? ""
               : "the reply is not JSON: " + reply.body;
}

} // namespace

const std::map<std::string, FuzzTarget>& getFuzzTargets() {
    static const std::map<std::string, FuzzTarget> targets{{"algorithms", fuzzAlgorithms}, {"dates", fuzzDates},
                                                           {"delimited", fuzzDelimited},   {"plans", fuzzPlans},
                                                           {"requests", fuzzRequests},     {"spans", fuzzSpans}};
    return targets;
}

} // namespace mw::test
