#include "tests/support/databases.h"
#include "tests/support/fixtures.h"
#include "tests/support/runner.h"

#include <nlohmann/json.hpp>

namespace mw::test {
namespace {

CliResult maskWithAssignment(const TemporaryDirectory& directory, const std::string& columns,
                             const std::string& arguments, std::string_view input = {}) {
    directory.write("plan.json", R"({"version":1,"tables":{"t":{"columns":{)" + columns + "}}}}");
    return invokeCli(directory, "mask " + arguments + " --plan plan.json --key-file " + writeTestKey(directory), input);
}

} // namespace

class JsonlTest : public QObject {
    Q_OBJECT

private slots:

    static void changesOnlyTheMaskedValues_data() {
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("output");
        const auto row = [](const char* name, const char* columns, const char* input, const char* output) {
            QTest::newRow(name) << QString(columns).replace('`', QChar(0x22))
                                << QString(input).replace('`', QChar(0x22))
                                << QString(output).replace('`', QChar(0x22));
        };
        row("bytes", "`a`:`mw:Constant`,`n`:`keep`,`s`:`keep`",
            "{ `n` : 1.50e+3, `a`:`x` ,`s`:`\\u00e9`}\r\n\r\n{`a`:null,`n`:123456789012345678901234}",
            "{ `n` : 1.50e+3, `a`:`REDACTED` ,`s`:`\\u00e9`}\r\n\r\n{`a`:null,`n`:123456789012345678901234}");
        row("nested", "`p.name`:`mw:Constant`,`p.tags[]`:`keep`,`o[].i[].to`:`mw:Constant`,`absent`:`mw:Hash`",
            "{`p`:{`name`:`x`,`tags`:[1,true]},`o`:[{`i`:[{`to`:`y`},{}]},{`i`:[{`to`:`z`}]}]}\n{`p`:null,`o`:[]}\n",
            "{`p`:{`name`:`REDACTED`,`tags`:[1,true]},`o`:[{`i`:[{`to`:`REDACTED`},{}]},{`i`:[{`to`:`REDACTED`}]}]}\n{`"
            "p`:null,`o`:[]}\n");
        row("repeated", "`a.b`:`mw:Constant`", "{`a.b`:`x`,`a`:{`b`:`y`,`b`:`z`}}\n",
            "{`a.b`:`REDACTED`,`a`:{`b`:`REDACTED`,`b`:`REDACTED`}}\n");
        row("types", "`n`:`mw:Band`,`m`:`mw:Constant`,`z`:`Null Secure Lookup`", "{`n`:37,`m`:5,`z`:`x`}\n{`n`:`37`}\n",
            "{`n`:30,`m`:`REDACTED`,`z`:null}\n{`n`:`30`}\n");
        row("dropped", "`a\\`\\\\`:`mw:Drop Column`,`b`:`mw:Drop Column`,`k`:`keep`,`l[]`:`mw:Drop Column`",
            "{`a\\`\\\\`:1, `b` : 2,`k`:3,`l`:[1,2]}\n{`k`:3 ,`b`:null}\n{`b`:2}\n", "{ `k`:3,`l`:[]}\n{`k`:3 }\n{}\n");
    }

    static void changesOnlyTheMaskedValues() {
        QFETCH(const QString, columns);
        QFETCH(const QString, input);
        QFETCH(const QString, output);
        const TemporaryDirectory directory;
        directory.write("in.jsonl", input.toStdString());
        for (const char* source : {"in.jsonl", "- --format jsonl"}) {
            const CliResult done = maskWithAssignment(directory, columns.toStdString(), std::string(source) + " -o -",
                                                      input.toStdString());
            MW_COMPARE(done.status == 0 ? done.out : done.err, output.toStdString());
        }
    }

    static void rejectsAmbiguousInput_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        for (const char* line : {"{`a`:Mira}", "{`a`:12x}", "{`a`:1} {`a`:`Mira`}", "{`a`:nullMira}", "[1]",
                                 "{`a`:`Mira}", "{`a`:1,}", "{`a`:`\\x`}", "{`a`:01}"})
            QTest::newRow(line) << QString(line).replace('`', QChar(0x22)) << "Line 2 cannot be read";
        QTest::newRow("new") << R"({"a":{"b":"Mira"}})" << "no decision for these columns";
        QTest::newRow("name") << R"({"mira@example.org":null})" << "Only values can be masked";
        QTest::newRow("leak scan") << R"({"a":"mira@example.org"})" << "e-mail address on line 2";
        QTest::newRow("deep") << "{\"a\":" + QString(99, '[') + QString(99, ']') + "}" << "limit of 64";
    }

    static void rejectsAmbiguousInput() {
        QFETCH(const QString, line);
        QFETCH(const QString, cause);
        const TemporaryDirectory directory;
        directory.write("in.jsonl", "{\"a\":1}\n" + line.toStdString() + "\n{\"a\":2}\n");
        const CliResult stopped = maskWithAssignment(directory, R"("a":"keep")", "in.jsonl -o out.jsonl");
        MW_VERIFY_CONTAINS(stopped.err, cause.toStdString());
        QVERIFY(!stopped.err.contains("ira") && !directory.listFiles().contains("out"));
        if (cause.startsWith("Line"))
            MW_COMPARE(maskWithAssignment(directory, R"("a":"keep")", "in.jsonl -o - --skip-bad-rows").out,
                       "{\"a\":1}\n{\"a\":2}\n");
    }

    static void rarePathIsScannedOrStopsStream() {
        const TemporaryDirectory directory;
        const std::string filler = QByteArray("{\"n\":1}\n").repeated(40'000).toStdString();
        const std::string input = filler + "{\"n\":1,\"kin\":[{\"surname\":\"Okafor\"}]}\n" + filler;
        directory.write("in.jsonl", input);
        MW_VERIFY_CONTAINS(invokeCli(directory, "scan in.jsonl").out, "kin[].surname  Surname");
        const CliResult stopped = maskWithAssignment(directory, R"("n":"keep")", "- -o - --format jsonl", input);
        QVERIFY(stopped.status == 3 && !stopped.out.contains("Okafor"));
    }

    static void fieldCoversArrayElementsAndVariants() {
        const TemporaryDirectory directory;
        directory.write(
            "in.jsonl",
            "{\"v\":[\"n/a\",\"Mary Smith\",\"Peter Jones\",\"Susan Brown\",\"John Hall\",\"Alice Wilson\"]}\n");
        MW_VERIFY_CONTAINS(invokeCli(directory, "scan in.jsonl").out, "1 of 1 columns are classified as personal");
        directory.write("a.json", "{\"n\":\"mw:Constant\"}");
        MW_VERIFY_LACKS(runCliExpecting(0, directory, "mask - -o - --format jsonl --assignment a.json",
                                        "{\"n\":\"zq\"}\n{\"N\":\"zq\",\"n\":[{\"v\":\"zq\"}]}\n")
                            .out,
                        "zq");
        for (const std::string name : {"(415) 867-1234", "Peter Wilson"})
            MW_VERIFY_CONTAINS(
                invokeCli(directory, "scan - --format jsonl", "{\"by\":{\"" + name + "\":{\"n\":1}}}\n").err,
                "Only values can be masked");
        QCOMPARE(invokeCli(directory, "scan - --format jsonl",
                           "{\"First Name\":1,\"Order Total\":2,\"Bill To\":3,\"2024-01-02\":4}\n")
                     .status,
                 0);
    }

    static void recordBelongsToOneCustomer() {
        const TemporaryDirectory directory;
        directory.write(
            "in.jsonl",
            "{\"id\":7,\"v\":[\"1984-03-12\",\"1984-03-12\"]}\n{\"id\":8,\"v\":[\"1984-03-12\",\"1984-03-12\"]}\n");
        directory.write("in.csv", "id,v[]\n7,1984-03-12\n");
        directory.write("list.csv", "Id\n7\n");
        const std::string columns = R"("id":"keep","v[]":"mw:Date Shift")";
        const std::string date = maskWithAssignment(directory, columns, "in.csv -o - --id-column id").out.substr(9, 10);
        MW_COMPARE(
            maskWithAssignment(directory, columns,
                               "in.jsonl -o - --id-column id --environment PROD --customers list.csv --report r.json")
                .out,
            "{\"id\":7,\"v\":[\"" + date + "\",\"" + date + "\"]}\n{\"id\":8,\"v\":[\"1984-03-12\",\"1984-03-12\"]}\n");
        const nlohmann::json table = nlohmann::json::parse(directory.read("r.json"))["tables"][0];
        QVERIFY(table["rowsOut"] == 2 && table["rowsMasked"] == 1 && table["columns"][0]["empty"] == 0 &&
                table["columns"][1]["masked"] == 2);
        MW_VERIFY_CONTAINS(maskWithAssignment(directory, columns, "in.jsonl -o out.csv").err,
                           "only JSON Lines can hold");
    }

    static void convertsToAndFromOtherFormats() {
        const TemporaryDirectory directory;
        const TestDatabase source(
            Engine::Postgres,
            "CREATE TABLE t (n bigint, d numeric, b boolean, s text);\n"
            "INSERT INTO t VALUES (9007199254740993, 1.50, true, E'a\"\\n'), (NULL, NULL, NULL, '');\n");
        const std::string columns = R"("n":"keep","d":"keep","b":"keep","s":"keep")";
        QCOMPARE(maskWithAssignment(directory, columns, source.location() + " -o out.jsonl").status, 0);
        MW_COMPARE(directory.read("out.jsonl"),
                   "{\"n\":9007199254740993,\"d\":1.50,\"b\":true,\"s\":\"a\\\"\\n\"}\n{\"n\":"
                   "null,\"d\":null,\"b\":null,\"s\":\"\"}\n");
        QCOMPARE(maskWithAssignment(directory, columns, "out.jsonl -o out.csv").status, 0);
        MW_COMPARE(directory.read("out.csv"), "n,d,b,s\n9007199254740993,1.50,true,\"a\"\"\n\"\n,,,\"\"\n");
        MW_VERIFY_CONTAINS(invokeCli(directory, "entities out.jsonl --column s -o -").out,
                           "\"s\":\"\",\"s_entities\":");
    }

    static void vaultMergePreservesErasures() {
        const TemporaryDirectory directory;
        const std::string columns = R"("v":"mw:Token Consistent")";
        const std::string tokens =
            maskWithAssignment(directory, columns, "- -o - --format jsonl --vault parts/1.vault", "{\"v\":\"Mira\"}\n")
                .out +
            maskWithAssignment(directory, columns, "- -o - --format jsonl --vault parts/2.vault", "{\"v\":\"Teo\"}\n")
                .out;
        const auto restored = [&] {
            runCliExpecting(0, directory, "merge-vaults parts --vault all.vault --key-file key");
            return runCliExpecting(
                       0, directory,
                       "restore - -o - --format jsonl --vault all.vault --column v --keep-erased --key-file key",
                       tokens)
                .out;
        };
        MW_COMPARE(restored(), "{\"v\":\"Mira\"}\n{\"v\":\"Teo\"}\n");
        QCOMPARE(invokeCli(directory, "erase --vault parts/2.vault --value mira --key-file key").status, 0);
        QVERIFY(!restored().contains("Mira") && restored().contains("Teo"));
        MW_VERIFY_CONTAINS(invokeCli(directory, "merge-vaults parts --vault other.vault").err, "belongs to the key");
    }
};

MW_TEST(JsonlTest)

} // namespace mw::test

#include "jsonl_test.moc"
