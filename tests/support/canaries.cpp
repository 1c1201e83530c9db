#include "tests/support/canaries.h"

#include "core/detection/check_rules.h"
#include "core/text/ascii.h"
#include "core/text/json.h"

#include <QStringDecoder>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <format>
#include <ranges>

namespace mw::test {
namespace {

/// The canary length in characters, large enough to prevent accidental matches.
constexpr qsizetype canarySize = 12;

/// Excludes the algorithm that picks among recurring codes, and the one that never runs.
bool supportsUniqueValues(const AlgorithmDefinition& definition) {
    return !definition.traits.usesCodes && definition.framework->name != "shuffle";
}

std::string makeValidCardNumber(std::mt19937_64& rng) {
    std::string card;
    // A value that ends in 0 already equals the lower bound of its bucket of width 10.
    while (!check::isCardNumber(card) || card.ends_with('0'))
        card = "4" + makeRandomText(rng, "0123456789", 15);
    return card;
}

} // namespace

CanaryTable::CanaryTable(std::uint64_t seed, std::size_t rows) {
    auto rng = makeSeededRng(seed);
    const AlgorithmCatalog algorithmCatalog;
    std::ranges::copy_if(algorithmCatalog.all(), std::back_inserter(algorithms_), supportsUniqueValues);
    std::ranges::shuffle(algorithms_, rng);
    // Free-text columns are last, so that they can contain the row's other values.
    std::ranges::stable_partition(algorithms_,
                                  [](const AlgorithmDefinition& each) { return !each.traits.readsFreeText; });
    for (const AlgorithmDefinition& algorithm : algorithms_) {
        header_.push_back(std::format("c{}", header_.size()));
        if (algorithm.traits.isReversible)
            tokenColumn_ = header_.back();
    }
    while (rows_.size() < rows) {
        Strings row{std::to_string(rows_.size() + 1), makeRandomText(rng, "FM", 1)};
        for (const AlgorithmDefinition& algorithm : algorithms_)
            row.push_back(generateValue(algorithm.traits, row, rng));
        rows_.push_back(std::move(row));
    }
}

std::string CanaryTable::registerCanary(const std::string& canary) {
    canaries_.insert(QString::fromStdString(canary).toLower().right(canarySize).toStdString());
    return canary;
}

std::string CanaryTable::generateValue(const AlgorithmTraits& traits, const Strings& row, std::mt19937_64& rng) {
    const auto digits = [&](std::size_t count) { return makeRandomText(rng, "123456789", count); };
    const auto word = [&] { return registerCanary("Q" + makeRandomText(rng, "abcdefghijklmnopqrstuvwxyz", 13)); };
    if (traits.readsFreeText) {
        const std::size_t other = rng() % (row.size() - 2);
        return std::format("We wrote to {}@example.org about {} today.", word(),
                           algorithms_[other].traits.readsFreeText ? "it" : row[other + 2]);
    }
    // The first three have no letters, which some algorithms are meant to keep.
    switch (rng() % (traits.keepsLetters ? 3 : 14)) {
    case 0:
        return registerCanary("7" + digits(12));
    case 1:
        return registerCanary(("7" + digits(9)).insert(6, "-").insert(3, "-"));
    case 2:
        return registerCanary(makeValidCardNumber(rng));
    case 3:
        return word();
    case 4:
        return std::format("Dr. {} {}", word(), word());
    case 5:
        return word() + "@example.org";
    case 6:
        return std::format("{} <{}@example.org>", word(), word());
    case 7:
        return std::format("212-853-5926 (ask for {})", word());
    case 8:
        return std::format("1984-03-12 10:30 {}", word());
    case 9:
        return std::format("https://{}.org/{}?q={}", word(), word(), word());
    case 10:
        return "9f2c105d-1fb1-4c23-90c1-" + registerCanary(makeRandomText(rng, "0123456789abcdef", 12));
    case 11:
        return std::format(" 12.50, \"{}\"\n{} ", word(), word());
    case 12:
        return std::format("172.160.1.2 {} 45402", word());
    default:
        QString cyrillic;
        while (cyrillic.size() < canarySize)
            cyrillic += QChar(static_cast<char16_t>(u'а' + (rng() % 32)));
        return registerCanary(cyrillic.toStdString());
    }
}

std::string CanaryTable::makePlan(const std::string& unmaskedColumn) const {
    Json columns{{"id", "keep"}, {"sex", "keep"}};
    for (const auto& [name, algorithm] : std::views::zip(header_ | std::views::drop(2), algorithms_)) {
        Json& decision = columns[name] = {{"algorithm", algorithm.name}};
        if (algorithm.traits.usesCategory)
            decision["category"] = "US_SSN";
        if (algorithm.framework->name == "title")
            decision["sexColumn"] = "sex";
        if (algorithm.traits.readsAddress)
            decision["part"] = "city";
    }
    if (!unmaskedColumn.empty())
        columns[unmaskedColumn] = "keep-anyway";
    return Json{{"version", 1}, {"tables", {{"t", {{"idColumn", "id"}, {"columns", columns}}}}}}.dump();
}

std::string CanaryTable::toCsv() const {
    std::string text = joinValues(header_, ",") + "\n";
    for (Strings row : rows_) {
        for (std::string& cell : row) {
            if (cell.contains(',') || cell.contains('\n'))
                cell = '"' + QByteArray::fromStdString(cell).replace('"', "\"\"").toStdString() + '"';
        }
        text += joinValues(row, ",") + "\n";
    }
    return text;
}

std::string CanaryTable::toJson(const std::string& separator) const {
    Strings records;
    for (const Strings& row : rows_) {
        Json record = Json::object();
        for (const auto& [name, cell] : std::views::zip(header_, row))
            addMember(record, name, cell);
        records.push_back(record.dump());
    }
    return joinValues(records, separator);
}

std::string CanaryTable::toColumnarJson() const {
    Json columns;
    for (std::size_t column = 0; column < header_.size(); ++column) {
        Json& values = columns[header_[column]];
        for (const Strings& row : rows_)
            values.push_back(row[column]);
    }
    return columns.dump();
}

std::string CanaryTable::toSql() const {
    Strings tuples;
    for (const Strings& row : rows_)
        tuples.push_back("('" + joinValues(row, "','") + "')");
    return std::format("CREATE TABLE t ({} text);\nINSERT INTO t VALUES {}", joinValues(header_, " text, "),
                       joinValues(tuples, ","));
}

std::string CanaryTable::findCanaryInBytes(std::string_view bytes) const {
    const QByteArrayView view(bytes);
    for (const auto encoding : {QStringDecoder::Utf8, QStringDecoder::Utf16LE}) {
        if (encoding != QStringDecoder::Utf8 && !bytes.contains('\0'))
            continue;
        const std::string text = QString(QStringDecoder(encoding)(view)).toLower().toStdString();
        for (std::size_t offset = 0; offset + canarySize <= text.size(); ++offset) {
            // Cyrillic letters take two bytes.
            const std::string window = text.substr(offset, isNonAscii(text[offset]) ? 2 * canarySize : canarySize);
            if (canaries_.contains(window))
                return window + " within " + text.substr(offset - std::min<std::size_t>(offset, 60), 120);
        }
    }
    return {};
}

std::string CanaryTable::findCanaryInDirectory(const std::string& directoryPath) const {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(directoryPath)) {
        if (const std::string found = entry.is_regular_file() ? findCanaryInBytes(readFile(entry.path())) : "";
            !found.empty())
            return found + " in " + entry.path().filename().string();
    }
    return {};
}

} // namespace mw::test
