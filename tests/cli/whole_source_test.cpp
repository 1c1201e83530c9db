#include "tests/support/people.h"

#include <QCryptographicHash>
#include <QDate>

#include <filesystem>

namespace mw::test {

/// The default flow gives one person the same masked values in every table.
class WholeSourceTest : public QObject {
    Q_OBJECT

    std::vector<Person> people_;
    std::unique_ptr<TemporaryDirectory> directory_;

    TemporaryDirectory& getDirectory() { return *directory_; }

    void writeTable(const std::string& name, const std::string& header,
                    const std::function<std::string(const Person&)>& formatLine) {
        getDirectory().write("in/" + name + ".csv", formatPeopleCsv(header, people_, formatLine));
    }

    /// Returns the masked rows without the header.
    Rows readMasked(const std::string& name) {
        Rows rows = parseCsvRows(getDirectory().read("out/" + name + ".csv"));
        rows.erase(rows.begin());
        return rows;
    }

    static qint64 computeShift(const std::string& original, const std::string& masked) {
        return QDate::fromString(QString::fromStdString(original), Qt::ISODate)
            .daysTo(QDate::fromString(QString::fromStdString(masked), Qt::ISODate));
    }

    /// The ID of a record that differs from its person's.
    static std::string getRecordId(const Person& person) { return std::to_string(121 - std::stoi(person.id)); }

private slots:
    void init() {
        people_ = makePeople(7, 120);
        directory_ = std::make_unique<TemporaryDirectory>();
        std::filesystem::create_directories(getDirectory().path("in"));
        getDirectory().write("in/customers.csv", formatCustomersCsv(people_));
    }

    void wholeCopyGetsSourceValue() {
        writeTable("transfers", "seq,origin,party",
                   [](const Person& p) { return joinValues({p.id, p.account, p.phone}, ","); });
        runDefaultFlow(getDirectory());
        for (const auto& [customer, transfer, person] :
             std::views::zip(readMasked("customers"), readMasked("transfers"), people_)) {
            QVERIFY(customer[8] != person.account);
            QCOMPARE(transfer, Strings({person.id, customer[8], customer[6]}));
        }
    }

    void scanNamesSourceColumnInEvidence() {
        writeTable("transfers", "seq,origin", [](const Person& p) { return p.id + "," + p.account; });
        MW_VERIFY_CONTAINS(runCliExpecting(0, getDirectory(), "scan in").out,
                           "120 of 120 rows have a value of \"customers.account_number\"");
    }

    void onlyMatchChanges() {
        writeTable("uploads", "seq,customer_id,object,avatar,blob", [](const Person& p) {
            const QByteArray email = QByteArray::fromStdString(p.email);
            return joinValues({p.id, p.id, "2024/" + p.givenName + "_" + p.surname + "_CV.pdf",
                               QCryptographicHash::hash(email, QCryptographicHash::Md5).toHex().toStdString(),
                               std::format(R"("a:1:{{i:0;s:{}:""{}"";}}")", p.surname.size(), p.surname)},
                              ",");
        });
        runDefaultFlow(getDirectory());
        for (const auto& [customer, upload] : std::views::zip(readMasked("customers"), readMasked("uploads"))) {
            if (!matchesRegex(customer[1] + customer[2], "[A-Za-z]+"))
                continue;
            MW_COMPARE(upload[2], "2024/" + customer[1] + "_" + customer[2] + "_CV.pdf");
            MW_COMPARE(upload[3], QCryptographicHash::hash(QByteArray::fromStdString(customer[4]).toLower(),
                                                           QCryptographicHash::Md5)
                                      .toHex()
                                      .toStdString());
            MW_COMPARE(upload[4], std::format(R"(a:1:{{i:0;s:{}:"{}";}})", customer[2].size(), customer[2]));
        }
    }

    void matchesNeedTheirSourceTable() {
        writeTable("uploads", "seq,object",
                   [](const Person& p) { return p.id + ",cv/" + p.givenName + "-" + p.surname; });
        runDefaultFlow(getDirectory());
        MW_VERIFY_CONTAINS(runCliExpecting(3, getDirectory(), "mask in/uploads.csv -o alone.csv --plan plan.json").err,
                           "\"uploads.object\" needs \"customers\"");
        QVERIFY(!getDirectory().exists("alone.csv"));
    }

    void noteLosesNameOfLinkedCustomer() {
        people_[3].givenName = "Hope";
        people_[3].surname = "Green";
        getDirectory().write("in/customers.csv", formatCustomersCsv(people_));
        writeTable("tickets", "id,customer_id,notes", [](const Person& p) {
            return getRecordId(p) + "," + p.id + ",we will ring hope green about the late parcel and ask " +
                   (p.id == "4" ? "again" : p.surname);
        });
        runDefaultFlow(getDirectory());
        const Rows tickets = readMasked("tickets");
        MW_VERIFY_LACKS(tickets[3][2], "green");
        for (const auto& [ticket, person] : std::views::zip(tickets, people_))
            MW_VERIFY_LACKS(ticket[2], person.surname);
    }

    void rowDependentValuesAgree() {
        constexpr std::array places{"Tucson,AZ,857", "Houston,TX,770", "Denver,CO,802"};
        const auto getPlace = [&](const Person& p) {
            return places.at(std::stoi(p.id) % 3) + std::to_string(10 + (std::stoi(p.id) % 80));
        };
        writeTable("customers", "id,first_name,last_name,gender,phone,city,state,zip", [&](const Person& p) {
            return joinValues({p.id, p.givenName, p.surname, p.sex, p.phone, getPlace(p)}, ",");
        });
        people_.append_range(std::vector(people_));
        int orderId = 0;
        writeTable("orders", "id,customer_id,first_name,last_name,phone,zip", [&](const Person& p) {
            return joinValues({std::to_string(++orderId), p.id, p.givenName, p.surname, p.phone,
                               getPlace(p).substr(getPlace(p).size() - 5)},
                              ",");
        });
        runDefaultFlow(getDirectory());
        const Rows customers = readMasked("customers");
        for (const Strings& order : readMasked("orders")) {
            const Strings& customer = customers[std::stoi(order[1]) - 1];
            QCOMPARE(Strings(order.begin() + 2, order.end()),
                     Strings({customer[1], customer[2], customer[4], customer[7]}));
        }
    }

    void dateShiftFollowsForeignKeys() {
        writeTable("claims", "id,customer_id,customer_dob",
                   [](const Person& p) { return joinValues({getRecordId(p), p.id, p.birthDate}, ","); });
        writeTable("claim_lines", "id,claim_id,date_of_birth",
                   [](const Person& p) { return joinValues({p.id, getRecordId(p), p.birthDate}, ","); });
        writeTable("employees", "id,first_name,last_name,birth_date",
                   [](const Person& p) { return joinValues({p.id, "Anna", "Berg" + p.login, p.birthDate}, ","); });
        runDefaultFlow(getDirectory());
        int equalShiftCount = 0;
        for (const auto& [person, customer, claim, line, employee] :
             std::views::zip(people_, readMasked("customers"), readMasked("claims"), readMasked("claim_lines"),
                             readMasked("employees"))) {
            QVERIFY(computeShift(person.birthDate, customer[9]) != 0);
            MW_COMPARE(claim[2], customer[9]);
            MW_COMPARE(line[2], customer[9]);
            equalShiftCount += employee[3] == customer[9] ? 1 : 0;
        }
        QVERIFY(equalShiftCount < 4);
    }

    void recordsKeyedOnOwnIdGetOwnKeySpace() {
        writeTable("claims", "id,customer_id,dob",
                   [](const Person& p) { return joinValues({p.id, getRecordId(p), p.birthDate}, ","); });
        writeTable("customers", "id,dob", [](const Person& p) { return p.id + "," + p.birthDate; });
        getDirectory().write("plan.json", R"({"version":1,
            "links":[{"table":"claims","columns":["customer_id"],"parent":"customers","parentColumns":["id"]}],
            "tables":{"customers":{"idColumn":"id","columns":{"id":"keep","dob":"mw:Date Shift"}},
                      "claims":{"idColumn":"id","columns":{"id":"keep","customer_id":"keep","dob":"mw:Date Shift"}}}})");
        runCliExpecting(0, getDirectory(),
                        "mask in --plan plan.json -o out/ --key-file " + writeTestKey(getDirectory()));
        int equalShiftCount = 0;
        for (const auto& [customer, claim] : std::views::zip(readMasked("customers"), readMasked("claims")))
            equalShiftCount += customer[1] == claim[2] ? 1 : 0;
        QVERIFY(equalShiftCount < 4);
    }

    void codeIsFoundWithoutItsLetters() {
        const auto getNumber = [](const Person& p) { return p.id == "1" ? "44644446" : p.account.substr(0, 8); };
        writeTable("customers", "id,passport_number", [&](const Person& p) { return p.id + ",P" + getNumber(p); });
        writeTable("scans", "seq,object", [&](const Person& p) { return p.id + ",scans/" + getNumber(p) + ".pdf"; });
        runDefaultFlow(getDirectory());
        for (const auto& [customer, scan] : std::views::zip(readMasked("customers"), readMasked("scans")))
            MW_COMPARE(scan[1], "scans/" + customer[1].substr(1) + ".pdf");
    }

    void fullNameFollowsItsParts() {
        writeTable("customers", "id,first_name,last_name,gender,display_name", [](const Person& p) {
            return joinValues({p.id, p.givenName, p.surname, p.sex, p.givenName + " " + p.surname}, ",");
        });
        writeTable("invoices", "id,customer_id,customer_name", [](const Person& p) {
            return getRecordId(p) + "," + p.id + ",\"" + p.surname + ", " + p.givenName + "\"";
        });
        runDefaultFlow(getDirectory());
        for (const auto& [customer, invoice] : std::views::zip(readMasked("customers"), readMasked("invoices"))) {
            MW_COMPARE(customer[4], customer[1] + " " + customer[2]);
            MW_COMPARE(invoice[2], customer[2] + ", " + customer[1]);
        }
    }

    void productNamedLikeCustomerIsKept() {
        people_[0].givenName = "Rose";
        people_[0].surname = "Wood";
        getDirectory().write("in/customers.csv", formatCustomersCsv(people_));
        const std::string products = "sku,product,price\nA1,Rose Wood Sofa,90\nA2,Pine Shelf,20\nA3,Steel Lamp,15\n";
        getDirectory().write("in/products.csv", products);
        runDefaultFlow(getDirectory());
        MW_COMPARE(getDirectory().read("out/products.csv"), products);
    }

    void inferredForeignKeyIsInPlan() {
        writeTable("orders", "id,customer_id,total",
                   [](const Person& p) { return getRecordId(p) + "," + p.id + ",9.5"; });
        MW_VERIFY_CONTAINS(runCliExpecting(0, getDirectory(), "scan in --write-plan plan.json").out,
                           "Inferred foreign key: \"customer_id\" references \"customers.id\"");
        QCOMPARE(Plan::load(getDirectory().path("plan.json")).value().foreignKeys,
                 std::vector<ForeignKey>({{"orders", {"customer_id"}, "customers", {"id"}}}));
    }
};

MW_TEST(WholeSourceTest)

} // namespace mw::test

#include "whole_source_test.moc"
