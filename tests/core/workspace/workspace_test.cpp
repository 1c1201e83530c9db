#include "core/workspace/tags.h"
#include "tests/support/workspaces.h"

#include <nlohmann/json.hpp>

namespace mw::test {

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    static void rescanKeepsDecisionsAndMarksDrift() {
        const TestDatabase source(Engine::Sqlite, R"(
CREATE TABLE t (surname text, code int, contact text, old text);
CREATE TABLE dropped (n int);
INSERT INTO t VALUES ('Voss', 1, 'mira@example.org', 'x');
)");
        Workspace workspace;
        const SourceId id = openAndScan(workspace, source.location());
        workspace.applyEdit(acceptAllSuggestions(workspace, workspace.getTableIds(id)));
        MW_COMPARE(
            source.execute("DROP TABLE t;\nDROP TABLE dropped;\nCREATE TABLE t (surname text, code text, contact "
                           "text, mobile text);\n"
                           "INSERT INTO t VALUES ('Voss', 'a', '4111 1111 1111 1111', '713-853-5926'), ('Lane', "
                           "'b', '5555 5555 5555 4444', ''), ('Ito', 'b', '4012 8888 8888 1881', '')"),
            "");
        QCOMPARE(openAndScan(workspace, source.location()), id);
        const TableId changed = getTableIdByName(workspace, "t");
        const WorkspaceTable& table = workspace.table(changed);
        const std::array drifts{table.getDrift(0), table.getDrift(1), table.getDrift(2), table.getDrift(3)};
        QVERIFY((drifts == std::array{Drift::None, Drift::Changed, Drift::Changed, Drift::New}));
        MW_COMPARE(table.getDecision(0).algorithm, "dlpx-core:LastName");
        QCOMPARE(table.undecidedCount(), 3);
        MW_COMPARE(joinValues(table.findMissingColumns()), "old");
        QVERIFY(workspace.table(getTableIdByName(workspace, "dropped")).isMissing);
        QCOMPARE(workspace.buildPlan(id)->tables.size(), 1);

        workspace.applyEdit(acceptAllSuggestions(workspace, workspace.getTableIds(id)));
        workspace.applyEdit(discardMissingColumns(workspace, changed));
        QCOMPARE(table.undecidedCount() + table.findMissingColumns().size(), 0);
        MW_COMPARE(table.getDecision(2).algorithm, "dlpx-core:Credit Card");
    }

    static void preservesAcknowledgmentsAndExclusions() {
        const TestDatabase source(Engine::Sqlite,
                                  "CREATE TABLE t (remark text);\nINSERT INTO t VALUES ('shop@example.org');\n"
                                  "CREATE TABLE excluded (n int);\nCREATE TABLE open (n int)");
        Workspace workspace;
        const SourceId id = openAndScan(workspace, source.location());
        const TableId table = getTableIdByName(workspace, "t");
        workspace.applyEdit(keepColumns(workspace, table, std::array{0UZ}));
        workspace.applyEdit({.tables = {{getTableIdByName(workspace, "excluded"), {.isSkipped = true}}}});
        MW_COMPARE(source.execute("DROP TABLE excluded;\nDROP TABLE open"), "");
        openAndScan(workspace, source.location());
        QVERIFY(!workspace.table(table).needsDecision(0));
        QCOMPARE(workspace.getTableIds(id).size(), 2);
        MW_COMPARE(source.execute("CREATE TABLE excluded (n int);\nCREATE TABLE open (n int);\nINSERT INTO t VALUES "
                                  "('card 4111 1111 1111 1111')"),
                   "");
        openAndScan(workspace, source.location());
        QVERIFY(workspace.table(table).needsDecision(0));
        QVERIFY(workspace.table(getTableIdByName(workspace, "excluded")).isExcluded());
        QVERIFY(!workspace.table(getTableIdByName(workspace, "open")).isExcluded());
    }

    static void tableSettingsOverrideSourceSettings() {
        const auto outcome = [](const char* table, const char* source) {
            const DetectionSettings settings =
                DetectionSettings::parse(table)->withDefaults(*DetectionSettings::parse(source));
            return std::string(settings.isEnabled() ? "on " : "off ") +
                   std::string(getLanguageName(settings.dataLanguage()));
        };
        const char* spanish = R"({"piiDetectionEnabled":"true","language":"spanish"})";
        MW_COMPARE(outcome("{}", spanish), "on spanish");
        MW_COMPARE(outcome(R"({"piiDetectionEnabled":"","language":"English"})", spanish), "on english");
        MW_COMPARE(outcome(R"({"piiDetectionEnabled":false,"language":null})", spanish), "off spanish");
        MW_COMPARE(outcome(R"({"piiDetectionEnabled":"","language":""})", "{}"), "off english");
        MW_COMPARE(DetectionSettings::parse(spanish)->toText(), spanish);
        for (const char* bad : {R"({"piiDetectionEnable":"true"})", R"({"piiDetectionEnabled":"yes"})",
                                R"({"language":"klingon"})", "[]"})
            MW_COMPARE(getResultCode(DetectionSettings::parse(bad)), "settings.shape");
    }

    static void correctionsOverrideAggregatedTags() {
        const TemporaryDirectory directory;
        directory.write("in/a.csv", "email,=code,city\nmira@example.org,X1,Houston\n");
        directory.write("in/b.csv", "total\n5\n");
        Workspace workspace;
        const SourceId source = openAndScan(workspace, directory.path("in"));
        MW_COMPARE(joinValues(getTableTags(workspace, workspace.getTableIds(source)).tags),
                   "PII|Email address|Location");
        const auto correct = [&](std::size_t column, const char* kind) {
            return workspace.applyEdit(
                annotateColumn(workspace, 0, column, [&](ColumnRecord& record) { record.correction = kind; }));
        };
        correct(1, "surname");
        const Edit undo = correct(2, "");
        correct(0, "");
        openAndScan(workspace, directory.path("in"));
        MW_COMPARE(joinValues(getTableTags(workspace, workspace.getTableIds(source)).tags), "PII|Person");
        MW_COMPARE(joinValues(getProviderTags(workspace, {&source, 1}).tags), "PII");
        MW_COMPARE(workspace.getProposedDecision(0, 1).algorithm, "dlpx-core:LastName");
        QVERIFY(!workspace.getProposedDecision(0, 2).masks());
        // Full-scan findings require a separate decision.
        QVERIFY(workspace.getProposedDecision(0, 0).masks());

        const std::string csv = exportCatalogCsv(workspace);
        MW_VERIFY_CONTAINS(csv, R"("Files","","","",yes,"PII",,)");
        MW_VERIFY_CONTAINS(csv, "\"a\",\"'=code\",yes,\"PII; Person\",yes,\"undecided\"");
        MW_VERIFY_CONTAINS(csv, R"("Files","in","b","",yes,"",,)");
        QCOMPARE(parseJson(exportCatalogJson(workspace))->at("providers")[0]["sources"][0]["tables"][0]["tags"].dump(),
                 R"(["PII","Person"])");
        workspace.applyEdit(undo);
        QVERIFY(workspace.getProposedDecision(0, 2).masks());
    }

    static void referencesFollowTheirKey() {
        const TestDatabase shop(Engine::Sqlite, makeShopScript(Engine::Sqlite));
        Workspace workspace;
        openAndScan(workspace, shop.location());
        const TableId customers = getTableIdByName(workspace, "customers");
        const TableId orders = getTableIdByName(workspace, "orders");
        const Decision numeric = Decision::createMask("dlpx-core:CM Numeric");
        const Edit undo = workspace.applyEdit(decideColumns(workspace, orders, std::array{1UZ}, numeric));
        MW_VERIFY_CONTAINS(workspace.table(orders).getKeyRole(1).problem.value_or("").render(), "which is kept");
        workspace.applyEdit(undo);
        workspace.applyEdit(decideColumns(workspace, customers, std::array{0UZ}, numeric));
        QVERIFY(workspace.getDecisions(orders).columns[1] == numeric);
        QVERIFY(!workspace.table(orders).needsDecision(1) && !workspace.table(orders).getKeyRole(1).problem);
    }
};

MW_TEST(WorkspaceTest)

} // namespace mw::test

#include "workspace_test.moc"
