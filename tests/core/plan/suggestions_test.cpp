#include "core/plan/suggestions.h"
#include "tests/support/fixtures.h"

#include <nlohmann/json.hpp>

namespace mw::test {
namespace {

/// The plan's entry for the table, as `scan` writes it.
Json getSuggestedTablePlan(const std::string& table, const std::string& options = {}) {
    const TemporaryDirectory directory;
    directory.write("t.csv", table);
    return parseJson(invokeCli(directory, "scan t.csv --write-plan - " + options).out).value_or(Json())["tables"]["t"];
}

} // namespace

class SuggestionsTest : public QObject {
    Q_OBJECT

private slots:
    static void everyCategoryHasAlgorithmPerTarget() {
        const AlgorithmCatalog algorithmCatalog;
        for (const Recognizer& kind : getBuiltInRecognizers()) {
            const Schema schema{{"c"}};
            const std::vector<Finding> findings{
                {.confidence = 1, .category = *findBuiltInCategory(kind.category), .kind = kind.id}};
            const std::vector<ColumnSettings> settings(1);
            const Batch sample = makeTextBatch({{""}});
            for (const Language language : {Language::English, Language::Spanish}) {
                const ProfiledTable table{schema, sample, findings, settings, language};
                MW_VERIFY_SUCCESS(algorithmCatalog.find(
                    suggestDecisions(table, algorithmCatalog, TargetPlatform::Maskwright)[0].algorithm));
                QVERIFY(algorithmCatalog
                            .find(suggestDecisions(table, algorithmCatalog, TargetPlatform::Delphix)[0].algorithm)
                            .value()
                            ->isInDelphix());
            }
        }
    }

    static void relatedColumnsAreSuggestedTogether() {
        const Json table = getSuggestedTablePlan(
            "OrderId,CustomerId,Title,FirstName,Gender,Born,BillCity,BillZip,ShipCity,ShipZip,SSN\n"
            "1,7,Ms.,Mira,F,1984-03-12,Dayton,45402,Austin,78701,536-90-4399\n2,8,Mr.,Teo,M,1990-01-30,"
            "Tulsa,74103,Boise,83702,536-90-4398\n");
        MW_COMPARE(
            table.dump(),
            R"({"language":"english","idColumn":"CustomerId","columns":{"OrderId":"keep","CustomerId":"keep",)"
            R"("Title":{"algorithm":"mw:Title","sexColumn":"Gender"},"FirstName":{"algorithm":"dlpx-core:FirstName","sexColumn":"Gender"},)"
            R"("Gender":"mw:Pick From Column","Born":"mw:Date Shift",)"
            R"("BillCity":{"algorithm":"mw:Linked Address","address":"bill","part":"city"},)"
            R"("BillZip":{"algorithm":"mw:Linked Address","address":"bill","part":"postcode"},)"
            R"("ShipCity":{"algorithm":"mw:Linked Address","address":"ship","part":"city"},)"
            R"("ShipZip":{"algorithm":"mw:Linked Address","address":"ship","part":"postcode"},)"
            R"("SSN":{"algorithm":"mw:National ID","category":"US_SSN"}}})");
    }

    static void suggestionDependsOnValues() {
        std::string table = "phone,fax,mobile,income\n";
        for (int i = 10; i < 50; ++i)
            table += "713-853-59" + std::to_string(i) + ",713-853-5900," +
                     (i % 4 == 0 ? "+34 612 345 678" : "713-853-5900") + (i % 2 == 0 ? ",over 50K\n" : ",under 50K\n");
        MW_COMPARE(
            getSuggestedTablePlan(table)["columns"].dump(),
            R"({"phone":"mw:Phone","fax":"dlpx-core:Phone US","mobile":"mw:Phone","income":"mw:Pick From Column"})");
        MW_COMPARE(getSuggestedTablePlan("nombre,calle\nAna,Calle Mayor 1\nLuis,Calle Real 2\n",
                                         "--language spanish")["columns"]
                       .dump(),
                   R"({"nombre":"mw:Spanish FirstName","calle":"mw:Spanish Address"})");
    }

    static void delphixExportIncludesDateFormats() {
        const TemporaryDirectory directory;
        directory.write("t.csv", "city,born,hired\nDayton,1984-03-12T10:00:00Z,2020-01-01\n");
        const CliResult nativeResult = invokeCli(directory, "scan t.csv --write-assignment -");
        MW_VERIFY_CONTAINS(nativeResult.err,
                           R"(Delphix does not have these algorithms: "mw:Linked Address", "mw:Date Shift".)");
        const CliResult delphixResult = invokeCli(directory, "scan t.csv --target delphix --write-assignment -");
        MW_COMPARE(delphixResult.out,
                   "{\"city\":\"dlpx-core:Legacy UsCitiesLookup\",\"born\":\"Date Shift Variable\"}\n");
        MW_COMPARE(delphixResult.err, "Field-Date-Format: {\"born\":\"yyyy-MM-dd'T'HH:mm:ssX\"}\n");

        directory.write(
            "p.json",
            R"({"version":1,"target":"delphix","algorithms":{"ACME City":{"framework":"external"}},"tables":{"t":{"columns":{"city":"acme city"}}}})");
        const CliResult external =
            invokeCli(directory, "scan t.csv --plan p.json --write-assignment - --write-date-formats f.json");
        MW_COMPARE(external.out + external.err, "{\"city\":\"ACME City\",\"born\":\"Date Shift Variable\"}\n");
        MW_VERIFY_CONTAINS(directory.read("f.json"), "born");
    }
};

MW_TEST(SuggestionsTest)

} // namespace mw::test

#include "suggestions_test.moc"
