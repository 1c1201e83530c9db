#include "tests/support/databases.h"
#include "tests/support/people.h"

namespace mw::test {

class KnownIdentifiersTest : public QObject {
    Q_OBJECT

private slots:
    static void definitionsAndBinaryValuesAreMasked_data() { addEngineRows(); }

    static void definitionsAndBinaryValuesAreMasked() {
        QFETCH(const Engine, engine);
        const std::vector<Person> people = makePeople(5, 60);
        const bool isPostgres = engine == Engine::Postgres;
        std::string script = std::format(R"(
CREATE TABLE customers (id integer PRIMARY KEY, first_name varchar(40), last_name varchar(40), phone varchar(20));
CREATE TABLE uploads (id integer PRIMARY KEY, customer_id integer, slug varchar(21), content {});
CREATE VIEW important AS SELECT id FROM customers WHERE last_name = '{}' OR phone = '{}';
)",
                                         isPostgres ? "bytea" : "blob", people[0].surname, people[1].phone);
        for (const Person& p : people) {
            const std::string hex =
                QByteArray::fromStdString("FN:" + p.givenName + " " + p.surname + "\xFF").toHex().toStdString();
            script +=
                std::format("INSERT INTO customers VALUES ({0}, '{1}', '{2}', '{3}');\nINSERT INTO uploads VALUES "
                            "({0}, {0}, 'cv/{1}-{2}', {4});\n",
                            p.id, p.givenName, p.surname, p.phone, isPostgres ? "'\\x" + hex + "'" : "X'" + hex + "'");
        }
        const TestDatabase source(engine, script);
        const TestDatabase destination(engine);
        MW_VERIFY_CONTAINS(runAndGetRemarks(makeSuggestedJob(source.location(), destination.location())),
                           "in which identifiers were replaced: 1");

        const std::string dump = destination.dump();
        for (const Person& person : people) {
            MW_VERIFY_LACKS(dump, person.surname);
            MW_VERIFY_LACKS(dump, QByteArray::fromStdString(person.surname).toHex().toStdString());
            MW_VERIFY_LACKS(dump, person.phone);
        }
        MW_VERIFY_CONTAINS(destination.queryAsText("SELECT id FROM important ORDER BY id"), "1 2");
        const TemporaryDirectory directory;
        const std::string arguments = "verify " + source.location() + " --masked " + destination.location();
        runCliExpecting(0, directory, arguments);
        MW_COMPARE(destination.execute("CREATE VIEW added AS SELECT id FROM customers WHERE phone = '" +
                                       people[2].phone + "';\n"),
                   "");
        MW_VERIFY_CONTAINS(runCliExpecting(3, directory, arguments).out,
                           "A name or a definition has a value of \"customers.phone\"");
    }
};

MW_TEST(KnownIdentifiersTest)

} // namespace mw::test

#include "known_identifiers_test.moc"
