#include "tests/support/fixtures.h"

#include <nlohmann/json.hpp>

namespace mw::test {

class EntitiesTest : public QObject {
    Q_OBJECT

private slots:
    static void appendsFindingsAndErrors() {
        const TemporaryDirectory directory;
        directory.write("in.csv", std::string("id;note\n007;👩‍💻 Call Mira Voss\n8;\n9;a") + '\0' + "b\n");
        QCOMPARE(invokeCli(directory, "entities in.csv --column Note -o out.csv").status, 0);
        const Rows rows = readTable(directory.path("out.csv")).value();
        MW_COMPARE(joinValues(rows[0]), "id|note|note_entities|note_error");
        MW_COMPARE(rows[1][0] + rows[1][1] + rows[1][3], "007👩‍💻 Call Mira Voss");
        Json found = Json::parse(rows[1][2])["Entities"];
        QVERIFY(found[0]["Score"] > 0.5);
        found[0].erase("Score");
        MW_COMPARE(found.dump(), R"([{"Id":0,"BeginOffset":9,"EndOffset":18,"Type":"PERSON","Text":"Mira Voss"}])");
        MW_COMPARE(rows[2][2], R"({"Entities":[]})");
        MW_COMPARE(rows[3][2] + rows[3][3], "The cell holds binary data, not text.");
    }

    static void rejectsInvalidRequests() {
        const TemporaryDirectory directory;
        directory.write("in.csv", "note,note_error\nhello,\n");
        MW_VERIFY_CONTAINS(invokeCli(directory, "entities in.csv --column nope -o out.csv").err, "nope");
        MW_VERIFY_CONTAINS(invokeCli(directory, "entities in.csv --column note -o out.csv").err,
                           "already has a column \"note_error\"");
        QCOMPARE(invokeCli(directory, "entities in.csv --column note --threshold 2 -o out.csv").status, 2);
        MW_COMPARE(directory.listFiles(), "in.csv");
    }

    static void scanTagsFreeTextCategories() {
        const TemporaryDirectory directory;
        const CliResult scan = invokeCli(
            directory, "scan - --json",
            "id,c2\n1,Spoke to Mira Voss about the late delivery\n2,Please ring back on 713-853-5926 after lunch\n"
            "3,The parcel was left with Dario Keller next door\n4,No answer so we will try again\n");
        const Json column = Json::parse(scan.out)["tables"][0]["columns"][1];
        MW_COMPARE(column["category"].get<std::string>() + " " + column["algorithm"].get<std::string>(),
                   "FREE_TEXT mw:Redact Text");
        MW_VERIFY_CONTAINS(column["tags"].dump(), "Person");
        MW_VERIFY_CONTAINS(column["tags"].dump(), "Phone number");
    }
};

MW_TEST(EntitiesTest)

} // namespace mw::test

#include "entities_test.moc"
