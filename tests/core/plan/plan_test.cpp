#include "core/common/limits.h"
#include "core/plan/assignment.h"
#include "core/plan/column_rules.h"
#include "tests/support/fixtures.h"

namespace mw::test {
namespace {

/// Imports and re-exports an assignment. Returns the result or the error code.
std::string roundTrip(std::string_view text, const Schema& schema) {
    const Result<ColumnRules> fields = parseAssignment(text, AlgorithmCatalog());
    if (!fields)
        return getResultCode(fields);
    const auto decisions = resolveColumnRules(*fields, schema);
    return decisions ? formatAssignment(buildColumnRules(schema, *decisions)) : getResultCode(decisions);
}

constexpr std::string_view fullPlan = R"({
  "version": 1,
  "algorithms": {
    "Team": {
      "framework": "lookup",
      "values": [
        "Red",
        "Green"
      ]
    }
  },
  "categories": {
    "Badge": {
      "headerWords": [
        "badge no"
      ],
      "pattern": "B-\\d{5}",
      "algorithm": "dlpx-core:CM Digits"
    }
  },
  "allowList": [
    "help@example.org"
  ],
  "tables": {
    "Customer": {
      "language": "spanish",
      "idColumn": "Id",
      "file": {
        "delimiter": "tab",
        "encoding": "windows-1252",
        "header": true,
        "skipRows": 2,
        "skipBadRows": true
      },
      "columns": {
        "Id": "keep",
        "Año": "keep-anyway",
        "": "Team",
        "Born": {
          "algorithm": "Date Shift Variable",
          "dateFormat": "dd/MM/yyyy"
        }
      }
    },
    "AuditLog": "skip",
    "Empty": "schema-only"
  }
}
)";

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private slots:
    static void assignmentRoundTrips() {
        const std::string line =
            R"({"FirstName":"dlpx-core:FirstName","MiddleName":"dlpx-core:Legacy FirstNameLookup",)"
            R"("Phone":"dlpx-core:Phone US","ModifiedDate":"Date Shift Variable"})";
        MW_COMPARE(roundTrip(line, {{"Id"}, {"FirstName"}, {"MiddleName"}, {"Phone"}, {"ModifiedDate"}}), line);
    }

    static void exportIsOrderedAscii() {
        MW_COMPARE(
            roundTrip(
                R"({"x":"NullValueLookup","AÑO":"DateShiftVariable","home_phone":"dlpx-core: phone us","surname":"LASTNAME","":"cmdigits"})",
                {{"Home Phone"}, {"Surname "}, {""}, {"Año"}, {"x"}, {"x"}}),
            R"({"Home Phone":"dlpx-core:Phone US","Surname ":"dlpx-core:LastName","":"dlpx-core:CM Digits",)"
            R"("A\u00f1o":"Date Shift Variable","x":"dlpx-core:Null Secure Lookup"})");
        MW_COMPARE(roundTrip(R"({"email":"Email SL"})", {{"Email"}, {"email"}}), R"({"email":"dlpx-core:Email SL"})");
    }

    static void refusesBadAssignments() {
        const Schema schema{{"Name"}, {"e-mail"}, {"E_Mail"}};
        MW_COMPARE(roundTrip(R"({"Name":"FirstName","Name":"LastName"})", schema), "json.duplicate");
        MW_COMPARE(roundTrip(R"({"Name":"FirstName","name":"LastName"})", schema), "field.conflict");
        MW_COMPARE(roundTrip(R"({"Nmae":"FirstName"})", schema), "field.missing");
        MW_COMPARE(roundTrip(R"({"email":"Email SL"})", schema), "field.missing");
        MW_COMPARE(roundTrip(R"({"Name":7})", schema), "assignment.shape");
        MW_COMPARE(roundTrip(R"({"Name":"FirstName",})", schema), "json.syntax");
        MW_COMPARE(roundTrip(std::string(100, '['), schema), "limit.depth");
        MW_COMPARE(roundTrip(fullPlan, schema), "assignment.is-plan");
        MW_VERIFY_CONTAINS(getResultError(parseAssignment(R"({"Name":"dlpx-core:FristName"})", AlgorithmCatalog())),
                           "The nearest are \"dlpx-core:FirstName\"");
    }

    static void loadsWindowsEncodingsAndRejectsOversizedFile() {
        const TemporaryDirectory directory;
        MW_VERIFY_SUCCESS(
            loadAssignment(directory.write("a.json", "\uFEFF{\r\n \"a\": \"FirstName\"\r\n}\r\n"), AlgorithmCatalog()));
        MW_VERIFY_SUCCESS(
            loadAssignment(directory.write("a.json", std::string("\xFF\xFE{\0}\0", 6)), AlgorithmCatalog()));
        MW_COMPARE(getResultCode(Plan::load(directory.write("p.json", std::string(limits::maxDocumentBytes + 1, ' ')))),
                   "limit.document");
    }

    static void planRoundTrips() {
        const Result<Plan> plan = Plan::parse(fullPlan);
        MW_VERIFY_SUCCESS(plan);
        MW_COMPARE(plan->toText(), fullPlan);
        MW_COMPARE(plan->findTable("exports/customer")->name, "Customer");
        QVERIFY(plan->findTable("Invoice") == nullptr);
    }

    static void refusesBadPlans_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("expected");
        QTest::newRow("newer") << "\"version\": 1" << "\"version\": 2" << "newer Maskwright";
        QTest::newRow("misspelt key") << "dateFormat" << "dateFromat" << "tables.Customer.columns.Born.dateFromat";
        QTest::newRow("misspelt decision") << "\"keep\"" << "\"kept\"" << "no algorithm \"kept\"";
        QTest::newRow("null decision") << "\"keep\"" << "null" << "tables.Customer.columns.Id";
        QTest::newRow("date format") << "dd/MM" << "dd/mm" << "one month";
        QTest::newRow("framework") << "lookup" << "jumble" << "\"framework\"";
        QTest::newRow("formula") << "Green" << "=1+1" << "formula";
        QTest::newRow("reserved name") << "\"Team\":" << "\"mw:Team\":" << "reserved";
        QTest::newRow("pattern") << "B-" << "B(" << "not valid RE2";
        QTest::newRow("language") << "spanish" << "latin" << "language";
    }
    static void refusesBadPlans() {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, expected);
        const std::string error =
            getResultError(Plan::parse(QString::fromStdString(std::string(fullPlan)).replace(from, to).toStdString()));
        MW_VERIFY_CONTAINS(error, expected.toStdString());
    }
};

MW_TEST(PlanTest)

} // namespace mw::test

#include "plan_test.moc"
