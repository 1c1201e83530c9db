#include "tests/support/fixtures.h"

namespace mw::test {
namespace {

/// Returns the masked note of a row, followed by the row's masked name, phone and code.
Strings maskNoteWithRow(const std::string& algorithm, const std::string& row) {
    const std::string table =
        QString(R"("columns":{"name":"FullName","phone":"Phone US","code":"CM Alpha-Numeric","note":"%1"})")
            .arg(algorithm.c_str())
            .toStdString();
    const Strings out = parseCsvRows(maskWithPlan(table, "name,phone,code,note\n" + row + "\n")).at(1);
    return {out[3], out[0], out[1], out[2]};
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private slots:
    static void masksOnlyFindings() {
        const std::string note = "  👩‍💻 Call Amélie Voss\r\nat mira@example.org (café) ";
        MW_COMPARE(maskValue("Redact Text", note), "  👩‍💻 Call XXXXXXXXXXX\r\nat XXXXXXXXXXXXXXXX (café) ");
        MW_COMPARE(maskValue("Label Text", note), "  👩‍💻 Call <PERSON>\r\nat <EMAIL_ADDRESS> (café) ");
        MW_COMPARE(maskValue("Replace Text", note), "  👩‍💻 Call " + maskValue("FullName", "Amélie Voss") +
                                                        "\r\nat " + maskValue("Email SL", "mira@example.org") +
                                                        " (café) ");
        const MaskedValues harmless = maskValues("Redact Text", {"Paid in full"}).value();
        QVERIFY(harmless.values[0] == "Paid in full" && harmless.counts.nonConforming == 0);
    }

    static void distinctAddressesGetDistinctSurrogates() {
        MW_COMPARE(maskValue("Replace Text", "mira@example.org teo@example.net"),
                   maskValue("Email SL", "mira@example.org") + " " + maskValue("Email SL", "teo@example.net"));
    }

    static void masksRowValuesMissedByTagger() {
        const std::string note = "the table was left for carpet with ref qx7781";
        MW_COMPARE(maskValue("Redact Text", note), note);
        MW_COMPARE(maskNoteWithRow("Redact Text", "Table Carpet,713-853-5926,QX-7781," + note)[0],
                   "the XXXXX was left for XXXXXX with ref XXXXXX");
    }

    static void freeTextColumnsUseRowContext() {
        MW_COMPARE(
            maskWithPlan(R"("columns":{"a":"Redact Text","code":"Constant","b":"Label Text"})",
                         "a,code,b\nqx7781 or zk1902,QX-7781,zk1902 or qx7781\nqx7781 or zk1902,ZK-1902,zk1902\n"),
            "a,code,b\nXXXXXX or zk1902,REDACTED,zk1902 or <OTHER_ID>\nqx7781 or XXXXXX,REDACTED,<OTHER_ID>\n");
    }

    static void surrogateMatchesMaskedColumn() {
        const Strings out = maskNoteWithRow(
            "Replace Text", "Mira Voss,713-853-5926,QX-7781,Ms Voss (QX-7781) is on 713 853 5926; ask for Mira Voss");
        const std::string surname = out[1].substr(out[1].find(' ') + 1);
        MW_COMPARE(out[0], "Ms " + surname + " (" + out[3] + ") is on " + out[2] + "; ask for " + out[1]);
    }

    static void nonTextCellIsNeverCopied() {
        const MaskedValues masked = maskValues("Redact Text", {std::string("secret\0blob", 11)}).value();
        MW_VERIFY_LACKS(masked.values[0], "secret");
        QCOMPARE(masked.counts.nonConforming, std::uint64_t{1});
    }

    static void thresholdCategoriesAndAllowListComeFromThePlan() {
        const std::string input = "id,note\n1,Mira Voss of Dayton wrote from 555-0142\n";
        const auto maskWithSettings = [&](const char* decision, const char* parameters) {
            return maskWithPlan(QString(R"("columns":{"id":"keep","note":%1})").arg(decision).toStdString(), input,
                                QString(R"("Own":{"framework":"text redaction","with":"its category"%1})")
                                    .arg(parameters)
                                    .toStdString());
        };
        MW_VERIFY_CONTAINS(maskWithSettings("\"Own\"", ""), "<PERSON> of <LOCATION> wrote from <PHONE_NUMBER>");
        MW_VERIFY_CONTAINS(maskWithSettings(R"({"algorithm":"Own","threshold":0.6})", ""), "wrote from 555-0142");
        MW_VERIFY_CONTAINS(maskWithSettings("\"Own\"", R"(,"categories":["LOCATION"])"),
                           "Mira Voss of <LOCATION> wrote from 555-0142");
        MW_VERIFY_CONTAINS(maskWithSettings("\"Own\"", R"(,"allowList":["dayton"])"), "<PERSON> of Dayton wrote");
    }
};

MW_TEST(TextTest)

} // namespace mw::test

#include "text_test.moc"
