#include "tests/support/fixtures.h"

namespace mw::test {

class PersonalNamesTest : public QObject {
    Q_OBJECT

private slots:
    static void stopsWithoutRepeatingName_data() {
        QTest::addColumn<std::string>("path");
        QTest::addColumn<std::string>("text");
        const auto addRow = [](const char* name, const std::string& path, const std::string& text) {
            QTest::newRow(name) << path << text;
        };
        const std::string readings = "day,pulse\n1,61\n2,64\n";
        addRow("file", "in/Hannah Lindgren.csv", readings);
        addRow("directory", "in/hannah.lindgren/pulse.csv", readings);
        addRow("e-mail address", "in/lindgren@example.org.csv", readings);
        addRow("header", "in/t.csv", "day,week,Shift of Hannah Lindgren\n1,1,8\n2,1,6\n");
        addRow("member", "in/t.jsonl",
               R"({"votes":{"hannah.lindgren":{"count":2}}})"
               "\n");
        addRow("no header", "in/t.csv", "LINDGREN,F,Oncology\nHANSEN,F,Oncology\nGARCIA,M,Oncology\nNGUYEN,F,Renal\n");
        addRow("log", "in/t.txt",
               "login failed for hlindgren from 81.2.69.142\nlogin failed for root from 81.2.69.160\n");
        addRow("letter", "in/t.txt", "Dear Ms Lindgren\nYour order has shipped\n");
    }
    static void stopsWithoutRepeatingName() {
        QFETCH(const std::string, path);
        QFETCH(const std::string, text);
        const TemporaryDirectory directory;
        directory.write(path, text);
        directory.write("plan.json", R"({"version":1,"tables":{"t":{"columns":{}}}})");
        for (const std::string& command : {std::string("scan in --write-plan new.json"),
                                           "mask in --plan plan.json -o out --key-file " + writeTestKey(directory)}) {
            const CliResult result = invokeCli(directory, command);
            QVERIFY(result.status != 0);
            MW_VERIFY_CONTAINS(result.err, "with the pattern");
            MW_VERIFY_LACKS(QByteArray::fromStdString(result.out + result.err).toLower().toStdString(), "lindgren");
        }
        QVERIFY(!directory.exists("new.json") && !directory.exists("out"));
    }

    static void falseAlarmCanBeAccepted() {
        const TemporaryDirectory directory;
        directory.write("Thomas Hansen.csv", "day,price\n1,61\n2,64\n");
        directory.write("allow.json", R"({"version":1,"allowList":["thomas hansen"],"tables":{}})");
        runCliExpecting(3, directory, R"(scan "Thomas Hansen.csv")");
        runCliExpecting(0, directory, R"(scan "Thomas Hansen.csv" --allow-schema-findings)");
        runCliExpecting(0, directory, R"(scan "Thomas Hansen.csv" --plan allow.json --write-plan plan.json)");
        runCliExpecting(0, directory,
                        R"(mask "Thomas Hansen.csv" --plan plan.json -o out.csv --key-file )" +
                            writeTestKey(directory));
    }

    static void removesNamesInCellMembersAndNotes() {
        const TemporaryDirectory directory;
        directory.write("in/t.csv", "id,votes\n"
                                    R"(1,"{""2024"":{""Hannah Lindgren"":{""a"":{""b"":1}}}}")"
                                    "\n");
        directory.write("in/Hannah Lindgren.pdf", "%PDF");
        MW_VERIFY_LACKS(runCliExpecting(0, directory, "scan in --write-plan plan.json").err, "Lindgren");
        runCliExpecting(0, directory,
                        "mask in --plan plan.json -o out --report r.json --key-file " + writeTestKey(directory));
        MW_VERIFY_LACKS(directory.read("out/t.csv") + directory.read("r.json") + directory.read("plan.json"),
                        "Lindgren");
    }
};

MW_TEST(PersonalNamesTest)

} // namespace mw::test

#include "personal_names_test.moc"
