#include "tests/support/people.h"

#include <filesystem>

namespace mw::test {

/// The copies are made as a script would make them.
class VerifyTest : public QObject {
    Q_OBJECT

    std::vector<Person> originals_ = makePeople(1, 400);
    std::vector<Person> replacements_ = makePeople(2, 400);

    [[nodiscard]] CliResult verify(int expectedStatus, const std::vector<Person>& copy,
                                   const std::string& options = "") const {
        const TemporaryDirectory directory;
        directory.write("in.csv", formatCustomersCsv(originals_));
        directory.write("copy.csv", formatCustomersCsv(copy));
        return runCliExpecting(expectedStatus, directory, "verify in.csv --masked copy.csv " + options);
    }

private slots:
    void maskedCopyPasses() {
        const std::string text = verify(0, replacements_).out;
        MW_VERIFY_CONTAINS(text, "No original identifier was found");
        MW_VERIFY_CONTAINS(text, "\"in.id\" links each row back");
        MW_VERIFY_CONTAINS(text, "Not covered by this check");
    }

    void generatedNameOfAnotherPersonIsNoLeak() {
        std::vector<Person> copy = replacements_;
        for (std::size_t index = 0; index < 10; ++index) {
            copy[index].givenName = originals_[index + 50].givenName;
            copy[index].surname = originals_[index + 50].surname;
        }
        MW_VERIFY_CONTAINS(verify(0, copy, "--json").out, R"("verdict": "no-original-found")");
    }

    static void oneUnmaskedValueFails_data() {
        QTest::addColumn<bool>("isReordered");
        QTest::newRow("same order") << false;
        QTest::newRow("reordered subset") << true;
    }

    void oneUnmaskedValueFails() {
        QFETCH(const bool, isReordered);
        std::vector<Person> copy = replacements_;
        copy[77].phone = originals_[77].phone;
        std::erase(copy[77].phone, '-');
        if (isReordered) {
            std::ranges::reverse(copy);
            copy.resize(350);
        }
        const CliResult result = verify(3, copy);
        MW_VERIFY_CONTAINS(result.out, std::format("\"in.phone\": 1 of {} values equal their originals", copy.size()));
        MW_VERIFY_LACKS(result.out + result.err, originals_[77].phone.substr(8));
        QCOMPARE(result.out.contains("400 rows in the source and 350 in the copy"), isReordered);
    }

    void oneUnmaskedNameFails() {
        std::vector<Person> copy = replacements_;
        copy[9].givenName = originals_[9].givenName;
        copy[9].surname = originals_[9].surname;
        MW_VERIFY_CONTAINS(verify(3, copy).out, "\"in.last_name\": 1 of 400");
    }

    void addressInAnotherRowFails() {
        std::vector<Person> copy = replacements_;
        copy[385].email = originals_[3].email;
        MW_VERIFY_CONTAINS(verify(3, copy).out, "\"in.email\" has values of \"in.email\" in 1 row");
    }

    void nameInAddressWithNewDomainFails() {
        const std::string localPart = originals_[8].givenName + "." + originals_[8].surname;
        const std::string address = std::exchange(originals_[8].email, localPart + "@mailbox.org");
        std::vector<Person> copy = replacements_;
        copy[8].email = localPart + "@example.com";
        MW_VERIFY_CONTAINS(verify(3, copy).out, "\"in.email\" has values of \"in.last_name\" in 1 row");
        originals_[8].email = address;
    }

    void shuffledColumnFails() {
        std::vector<Person> copy = replacements_;
        for (std::size_t index = 0; index < copy.size(); ++index)
            copy[index].account = originals_[(index + 1) % copy.size()].account;
        MW_VERIFY_CONTAINS(verify(3, copy).out, "\"in.account_number\" has values of \"in.account_number\"");
    }

    void unmaskedQuasiIdentifierFails() {
        std::vector<Person> copy = replacements_;
        for (std::size_t index = 0; index < copy.size(); ++index)
            copy[index].birthDate = originals_[index].birthDate;
        MW_VERIFY_CONTAINS(verify(3, copy).out, "\"in.birth_date\": 400 of 400");
    }

    void extraTableAndBrokenForeignKeyAreReported() {
        const TemporaryDirectory directory;
        for (const std::string name : {"in", "copy"}) {
            std::filesystem::create_directories(directory.path(name));
            directory.write(name + "/customers.csv", formatCustomersCsv(name == "in" ? originals_ : replacements_));
            directory.write(name + "/orders.csv", formatPeopleCsv("id,customer_id", originals_, [&](const Person& p) {
                                return p.id + "," + (name == "copy" && p.id == "5" ? "9999" : p.id);
                            }));
        }
        MW_VERIFY_CONTAINS(runCliExpecting(0, directory, "verify in --masked copy").out,
                           "without a row in \"customers\": 1 in the copy, 0 in the source");
        directory.write("copy/backup.csv", "seq,what\n1," + originals_[3].phone + "\n");
        MW_VERIFY_CONTAINS(runCliExpecting(3, directory, "verify in --masked copy").out,
                           "\"backup.what\" has values of \"customers.phone\"");
    }

    void writesEveryReportFormat() {
        const TemporaryDirectory directory;
        directory.write("in.csv", formatCustomersCsv(originals_));
        runCliExpecting(3, directory, "verify in.csv --masked in.csv --report r.json --report r.html --report r.pdf");
        MW_VERIFY_CONTAINS(directory.read("r.json"), R"("verdict": "originals-found")");
        MW_VERIFY_CONTAINS(directory.read("r.html"), "The copy contains original values.");
        MW_VERIFY_LACKS(directory.read("r.json") + directory.read("r.html"), originals_[0].surname);
        QVERIFY(directory.read("r.pdf").starts_with("%PDF-") && directory.read("r.pdf").contains("%%EOF"));
    }

    void refusesStreamAndReportOverInput() {
        const TemporaryDirectory directory;
        directory.write("in.csv", formatCustomersCsv(originals_));
        MW_VERIFY_CONTAINS(runCliExpecting(2, directory, "verify in.csv --masked -").err, "cannot be a stream");
        MW_VERIFY_CONTAINS(
            runCliExpecting(2, directory, "verify in.csv --masked in.csv --report in.csv --overwrite").err,
            "separate file");
    }
};

MW_TEST(VerifyTest)

} // namespace mw::test

#include "verify_test.moc"
