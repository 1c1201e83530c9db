#include "tests/support/databases.h"

#include <QDirIterator>

#include <format>

namespace mw::test {
namespace {

/// Invented people whose identifiers are unique, so that finding one anywhere in an output is a leak. No decision is
/// given for them: the scan has to find them.
class CanaryPeople {
public:
    struct Person {
        std::string phone; ///< Ten digits, which serve as an auto-increment key.
        std::string email;
        std::string street;
        std::string surname;
    };

    explicit CanaryPeople(std::uint64_t seed) {
        auto rng = makeSeededRng(seed);
        const auto makeWord = [&] { return "Q" + makeRandomText(rng, "abcdefghijklmnopqrstuvwxyz", 11); };
        for (int index = 0; index < 40; ++index) {
            // The largest key is near the top of the range, so that every masked key is smaller.
            people.push_back(
                {(index == 0 ? "989989" : "713" + makeRandomText(rng, "2346", 3)) + makeRandomText(rng, "12345678", 4),
                 makeWord() + "@example.org", std::format("{} {} Street", 10 + index, makeWord()), makeWord()});
        }
    }

    /// The first identifier in `text`, in any case; empty if there is none.
    [[nodiscard]] std::string findCanary(const std::string& text) const {
        const QByteArray folded = QByteArray::fromStdString(text).toLower();
        for (const Person& person : people) {
            for (const std::string& canary :
                 {person.phone, std::to_string(std::stoll(person.phone) + 1), person.email.substr(0, 12),
                  person.street.substr(3, 12), person.surname}) {
                if (folded.contains(QByteArray::fromStdString(canary).toLower()))
                    return canary;
            }
        }
        return {};
    }

    /// Each identifier is a key, a foreign key or a counter's value.
    [[nodiscard]] std::string makeScript(Engine engine) const {
        constexpr std::array keys{"INTEGER PRIMARY KEY AUTOINCREMENT", "bigserial PRIMARY KEY",
                                  "bigint PRIMARY KEY AUTO_INCREMENT"};
        std::string script = std::format(R"(
CREATE TABLE premises (street_address varchar(80) PRIMARY KEY);
CREATE TABLE customers (phone_number {}, email varchar(80) NOT NULL UNIQUE, surname varchar(40),
    street_address varchar(80) REFERENCES premises (street_address));
CREATE TABLE calls (line bigint, sent_to varchar(80) REFERENCES customers (email), FOREIGN KEY (line) REFERENCES customers (phone_number));
)",
                                         keys.at(std::to_underlying(engine)));
        for (const Person& person : people)
            script += std::format(
                "INSERT INTO premises VALUES ('{2}');\nINSERT INTO customers VALUES ({0}, '{1}', '{3}', '{2}');\n"
                "INSERT INTO calls VALUES ({0}, '{1}');\n",
                person.phone, person.email, person.street, person.surname);
        if (engine == Engine::Postgres)
            script += "SELECT setval('customers_phone_number_seq', " + people[0].phone + ")";
        return script;
    }

    [[nodiscard]] std::string makeCsv() const {
        std::string text = "id,surname,phone,email\n";
        for (const Person& person : people)
            text +=
                std::format("{},{},{},{}\n", &person - people.data() + 1, person.surname, person.phone, person.email);
        return text;
    }

    std::vector<Person> people;
};

struct FlowResult {
    int maskStatus = -1;
    std::string text; ///< All that the commands printed, and every file that they wrote.
};

FlowResult runDefaultFlow(const std::string& source, const std::string& destinationArguments) {
    const TemporaryDirectory work;
    const CliResult scan = runCliExpecting(0, work, "scan \"" + source + "\" --write-plan plan.json");
    const CliResult mask =
        invokeCli(work, std::format("mask \"{}\" --plan plan.json --report report.json --key-file {} -o {}", source,
                                    writeTestKey(work), destinationArguments));
    FlowResult result{mask.status, scan.out + scan.err + mask.out + mask.err};
    for (QDirIterator files(QString::fromStdString(work.path()), QDir::Files | QDir::Hidden,
                            QDirIterator::Subdirectories);
         files.hasNext();)
        result.text += readFile(files.next().toStdString());
    return result;
}

} // namespace

class SuggestedCanaryTest : public QObject {
    Q_OBJECT

private slots:
    static void keysAndSequencesContainNoCanary_data() { addEngineRows(); }
    static void keysAndSequencesContainNoCanary() {
        QFETCH(const Engine, engine);
        const CanaryPeople canaries(std::to_underlying(engine));
        const TestDatabase source(engine, canaries.makeScript(engine));
        const TestDatabase fresh(engine);
        const TestDatabase restored(engine, canaries.makeScript(engine));
        QVERIFY(!canaries.findCanary(restored.dump()).empty());
        for (const TestDatabase* copy : {&fresh, &restored}) {
            const FlowResult result =
                runDefaultFlow(source.location(), copy->location() + (copy == &restored ? " --reload" : ""));
            QVERIFY2(result.maskStatus == 0, result.text.c_str());
            MW_COMPARE(canaries.findCanary(result.text + copy->dump()), "");
            MW_COMPARE(copy->queryAsText(
                           "SELECT count(*) FROM premises JOIN customers USING (street_address) JOIN calls ON line "
                           "= phone_number AND sent_to = email"),
                       "40");
        }
    }

    static void definitionsContainNoCanary_data() { addEngineRows(); }
    static void definitionsContainNoCanary() {
        QFETCH(const Engine, engine);
        const CanaryPeople canaries(7);
        const std::string& email = canaries.people[3].email;
        const std::string card = "4000123456789017";
        const std::array<std::string, 3> triggers{
            "CREATE TRIGGER noting AFTER INSERT ON calls BEGIN SELECT '" + email + "'; END",
            "COMMENT ON TABLE calls IS 'Ask " + email + "'",
            "CREATE EVENT nightly ON SCHEDULE EVERY 1 DAY DISABLE DO DELETE FROM calls WHERE sent_to = '" + email +
                "'"};
        for (const std::string& definition :
             {"CREATE VIEW favourite AS SELECT * FROM calls WHERE sent_to = '" + email + "'",
              "CREATE TABLE settings (owner varchar(80) DEFAULT '" + email + "')",
              "CREATE TABLE payments (n bigint CHECK (n <> " + card + "))", triggers.at(std::to_underlying(engine))}) {
            const TestDatabase source(engine, canaries.makeScript(engine) + ";\n" + definition);
            const TestDatabase copy(engine);
            const FlowResult result = runDefaultFlow(source.location(), copy.location());
            QVERIFY2(result.maskStatus == 3 && result.text.contains("The definition of"),
                     (definition + result.text).c_str());
            MW_COMPARE(canaries.findCanary(result.text), "");
            MW_VERIFY_LACKS(result.text, card);
            MW_COMPARE(copy.listTables(), "");
        }
    }

    static void footersContainNoCanary_data() {
        QTest::addColumn<std::string>("footer");
        QTest::addColumn<int>("expectedStatus");
        QTest::newRow("short total") << std::string("Sum,{0}\n") << 0;
        QTest::newRow("labelled total") << std::string("Total: {0}\n") << 0;
        QTest::newRow("row count") << std::string("({0} rows affected)\n") << 0;
        QTest::newRow("padded total") << std::string("Total,,{0},\n") << 0;
        QTest::newRow("short address") << std::string("Exported by {1}\n") << 1;
        QTest::newRow("padded address") << std::string("Exported by {1},,,\n") << 3;
    }
    static void footersContainNoCanary() {
        QFETCH(const std::string, footer);
        QFETCH(const int, expectedStatus);
        const CanaryPeople canaries(9);
        const TemporaryDirectory directory;
        // The scan sees the file without its footer, as it does when a later export gains one.
        const std::string number = canaries.people[5].phone.substr(1);
        directory.write("in.csv", canaries.makeCsv());
        runCliExpecting(0, directory, "scan in.csv --write-plan plan.json");
        directory.write("in.csv", canaries.makeCsv() +
                                      std::vformat(footer, std::make_format_args(number, canaries.people[5].email)));
        const CliResult exit =
            runCliExpecting(expectedStatus, directory, "mask in.csv --plan plan.json -o out.csv --report report.json");
        const std::string text = exit.out + exit.err +
                                 (expectedStatus == 0 ? directory.read("out.csv") + directory.read("report.json") : "");
        MW_COMPARE(canaries.findCanary(text), "");
        MW_VERIFY_LACKS(text, number);
        QCOMPARE(directory.exists("out.csv"), expectedStatus == 0);
    }
};

MW_TEST(SuggestedCanaryTest)

} // namespace mw::test

#include "suggested_canary_test.moc"
