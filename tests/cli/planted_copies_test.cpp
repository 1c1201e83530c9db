#include "tests/support/people.h"

#include <QCryptographicHash>

#include <filesystem>

namespace mw::test {
namespace {

std::string toLowercase(const std::string& text) {
    return QByteArray::fromStdString(text).toLower().toStdString();
}

std::string toUppercase(const std::string& text) {
    return QByteArray::fromStdString(text).toUpper().toStdString();
}

std::string removeHyphens(std::string text) {
    std::erase(text, '-');
    return text;
}

std::string toDigest(const std::string& text, QCryptographicHash::Algorithm algorithm) {
    return QCryptographicHash::hash(QByteArray::fromStdString(text), algorithm).toHex().toStdString();
}

std::string toEntities(const std::string& text) {
    std::string entities;
    for (const char c : text)
        entities += std::format("&#{};", static_cast<int>(c));
    return entities;
}

using CopyForm = std::string (*)(const Person&);

/// The forms in which applications repeat a person's identifiers. None contains a comma or a quote.
const std::vector<CopyForm>& getCopyForms() {
    static const std::vector<CopyForm> forms{
        [](const Person& p) { return p.givenName + " " + p.surname; },
        [](const Person& p) { return toUppercase(p.surname + " " + p.givenName); },
        [](const Person& p) { return toLowercase(p.givenName + "-" + p.surname); },
        [](const Person& p) { return p.givenName + "_" + p.surname; },
        [](const Person& p) { return toLowercase(p.surname + p.givenName); },
        [](const Person& p) { return p.givenName + "%20" + p.surname; },
        [](const Person& p) { return p.givenName + " T. " + p.surname; },
        [](const Person& p) { return p.givenName + "\\u0020" + p.surname; },
        [](const Person& p) { return toEntities(p.email); },
        [](const Person& p) { return QByteArray::fromStdString(p.email).toBase64().toStdString(); },
        [](const Person& p) {
            return QByteArray::fromStdString("to " + p.givenName + " " + p.surname).toHex().toStdString();
        },
        [](const Person& p) { return QByteArray::fromStdString(p.email).replace("@", "=").toStdString(); },
        [](const Person& p) { return toDigest(p.email, QCryptographicHash::Md5); },
        [](const Person& p) { return toDigest(p.email, QCryptographicHash::Sha1); },
        [](const Person& p) { return toUppercase(toDigest(p.email, QCryptographicHash::Sha256)); },
        [](const Person& p) { return "+1" + removeHyphens(p.phone); },
        [](const Person& p) { return "(" + p.phone.substr(0, 3) + ") " + p.phone.substr(4); },
        [](const Person& p) { return p.login; },
        [](const Person& p) { return toUppercase(p.street); },
        [](const Person& p) { return p.street.substr(0, p.street.size() - 3); },
        [](const Person& p) { return p.account; }};
    return forms;
}

/// A directory of customers and of three tables with harmless values, among which copies can be planted.
class SeededSource {
public:
    explicit SeededSource(std::uint64_t seed) : rng_(makeSeededRng(seed)), people_(makePeople(seed, 150)) {
        constexpr std::array states{"open", "closed", "on hold", "invoice sent"};
        for (Rows& rows : tables_) {
            for (std::size_t row = 0; row < rowCount; ++row)
                rows.push_back({std::to_string(row + 1), states.at(rng_() % states.size()),
                                std::format("batch/{}/part-{}.dat", 2020 + (rng_() % 6), rng_() % 900),
                                "SKU " + makeRandomText(rng_, "0123456789", 10)});
        }
    }

    /// Writes a copy of a random person's identifier into a random cell. Returns the copy and its column's name.
    std::pair<std::string, std::string> plantCopy(CopyForm form) {
        const std::size_t table = rng_() % tables_.size();
        const std::size_t column = 1 + (rng_() % 3);
        const std::string copy = form(people_[rng_() % people_.size()]);
        constexpr std::array prefixes{"", "sent to ", "files/", "ref:"};
        constexpr std::array suffixes{"", " (done)", ".pdf", "; retry"};
        tables_.at(table)[rng_() % rowCount][column] = prefixes.at(rng_() % 4) + copy + suffixes.at(rng_() % 4);
        return {copy, std::format("{}.{}", tableNames.at(table), columnNames.at(column))};
    }

    void write(const TemporaryDirectory& directory) const {
        std::filesystem::create_directories(directory.path("in"));
        directory.write("in/customers.csv", formatCustomersCsv(people_));
        for (std::size_t table = 0; table < tables_.size(); ++table) {
            std::string csv = joinValues({columnNames.begin(), columnNames.end()}, ",") + "\n";
            for (const Strings& row : tables_.at(table))
                csv += joinValues(row, ",") + "\n";
            directory.write(std::format("in/{}.csv", tableNames.at(table)), csv);
        }
    }

    static constexpr std::array tableNames{"events", "exports", "queue"};

private:
    static constexpr std::size_t rowCount = 1500;
    static constexpr std::array columnNames{"seq", "state", "target", "item"};

    std::mt19937_64 rng_;
    std::vector<Person> people_;
    std::array<Rows, 3> tables_;
};

} // namespace

class PlantedCopiesTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanSourceRaisesNoAlarm() {
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            const TemporaryDirectory directory;
            SeededSource(seed).write(directory);
            MW_VERIFY_CONTAINS(runDefaultFlow(directory).err, "No original identifier was found");
            for (const std::string table : SeededSource::tableNames)
                MW_COMPARE(directory.read("out/" + table + ".csv"), directory.read("in/" + table + ".csv"));
            runCliExpecting(0, directory, "verify in --masked out");
        }
    }

    static void singleCopyIsFoundAndReplaced_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 2 * std::ssize(getCopyForms()); ++seed)
            QTest::addRow("form %d, seed %d", seed % static_cast<int>(getCopyForms().size()), seed) << seed;
    }

    static void singleCopyIsFoundAndReplaced() {
        QFETCH(const int, seed);
        const TemporaryDirectory directory;
        SeededSource source(100 + seed);
        source.write(directory);
        runDefaultFlow(directory);
        const auto [copy, column] = source.plantCopy(getCopyForms()[seed % getCopyForms().size()]);
        source.write(directory);
        const std::string file = column.substr(0, column.find('.')) + ".csv";

        const std::string error = runCliExpecting(3, directory, "mask in --plan plan.json -o stopped/").err;
        MW_VERIFY_CONTAINS(error, "\"" + column + "\" has values of \"customers.");
        MW_VERIFY_CONTAINS(error, "in 1 row");
        MW_VERIFY_LACKS(error, copy);
        MW_VERIFY_LACKS(directory.listFiles(), "stopped/");

        directory.write("out/" + file, directory.read("in/" + file));
        MW_VERIFY_CONTAINS(runCliExpecting(3, directory, "verify in --masked out --plan plan.json").out, column);

        runDefaultFlow(directory);
        MW_VERIFY_LACKS(directory.read("out/" + file), copy);
        const Rows before = parseCsvRows(directory.read("in/" + file));
        const Rows after = parseCsvRows(directory.read("out/" + file));
        QCOMPARE(std::ranges::count_if(std::views::zip(before, after),
                                       [](const auto& rows) { return std::get<0>(rows) != std::get<1>(rows); }),
                 1);
        runCliExpecting(0, directory, "verify in --masked out --plan plan.json");
    }
};

MW_TEST(PlantedCopiesTest)

} // namespace mw::test

#include "planted_copies_test.moc"
