#include "core/workspace/store/workspace_file.h"
#include "tests/support/workspaces.h"

namespace mw::test {
namespace {

void acceptAll(Workspace& workspace) {
    workspace.applyEdit(acceptAllSuggestions(workspace, workspace.getTableIds(0)));
}

void saveWorkspace(Workspace& workspace, const std::string& path) {
    MW_VERIFY_SUCCESS(WorkspaceFile::open(path).value()->save(WorkspaceChanges::takeFrom(workspace)));
}

Workspace loadWorkspace(const std::string& path) {
    return WorkspaceFile::open(path).value()->load().value();
}

} // namespace

class WorkspaceAnalysisTest : public QObject {
    Q_OBJECT

private slots:
    static void decisionsBeforeTheAnalysisAreReviewedAgain() {
        const TemporaryDirectory directory;
        const std::string shop = writeLinkedFiles(directory);
        Workspace expected;
        openAndScan(expected, shop);
        acceptAll(expected);

        Workspace workspace;
        workspace.addOrUpdateSource({shop}, {}, openDataset({shop}).value());
        QVERIFY(!workspace.canStartAnalysis(0));
        scanWorkspaceTables(workspace, 0);
        acceptAll(workspace);
        QCOMPARE(workspace.countUndecidedColumns(0), 0);
        MW_VERIFY_CONTAINS(getResultError(workspace.buildPlan(0)), "still being searched for copies");
        analyzeWorkspaceSource(workspace, 0);
        QVERIFY(workspace.table(getTableIdByName(workspace, "pages")).needsDecision(1));
        acceptAll(workspace);
        MW_COMPARE(workspace.buildPlan(0)->toText(), expected.buildPlan(0)->toText());
    }

    static void repeatedAnalysisChangesNothing() {
        const TemporaryDirectory directory;
        Workspace workspace;
        openAndScan(workspace, writeLinkedFiles(directory));
        const std::string plan = workspace.buildPlan(0, true)->toText();
        const TableId pages = getTableIdByName(workspace, "pages");
        const std::size_t evidenceCount = workspace.table(pages).getColumnScan(1).finding.evidence.size();
        const Edit inverse =
            workspace.applyEdit({.tables = {{getTableIdByName(workspace, "customers"), {.isSkipped = true}}}});
        QVERIFY(workspace.canStartAnalysis(0));
        analyzeWorkspaceSource(workspace, 0);
        QVERIFY(!workspace.table(pages).getColumnScan(1).hasCopies);
        QVERIFY(workspace.buildPlan(0)->foreignKeys.empty());
        workspace.applyEdit(inverse);
        analyzeWorkspaceSource(workspace, 0);
        MW_COMPARE(workspace.buildPlan(0, true)->toText(), plan);
        QCOMPARE(workspace.table(pages).getColumnScan(1).finding.evidence.size(), evidenceCount);
    }

    static void correctionDoesNotHideCopies() {
        const TemporaryDirectory directory;
        Workspace workspace;
        openAndScan(workspace, writeLinkedFiles(directory));
        const TableId pages = getTableIdByName(workspace, "pages");
        workspace.applyEdit(annotateColumn(workspace, pages, 1, [](ColumnRecord& record) { record.correction = ""; }));
        QVERIFY(workspace.canStartAnalysis(0));
        analyzeWorkspaceSource(workspace, 0);
        QVERIFY(!workspace.table(pages).getColumnScan(1).finding.isPersonal());
        QVERIFY(workspace.getProposedDecision(pages, 1).masks());
        workspace.applyEdit(keepColumns(workspace, pages, std::array{1UZ}));
        QVERIFY(workspace.table(pages).getDecision(1).action == Decision::Action::KeepAnyway);
    }

    static void storedWorkspaceGivesTheSamePlan() {
        const TemporaryDirectory directory;
        const std::string shop = writeLinkedFiles(directory);
        Workspace workspace;
        workspace.addOrUpdateSource({shop}, {}, openDataset({shop}).value());
        scanWorkspaceTables(workspace, 0);
        saveWorkspace(workspace, directory.path("work.mwspace"));
        analyzeWorkspaceSource(workspace, 0);
        acceptAll(workspace);
        saveWorkspace(workspace, directory.path("work.mwspace"));
        Workspace later = loadWorkspace(directory.path("work.mwspace"));
        QCOMPARE(later.getForeignKeys(0).size(), 1);
        QVERIFY(later.table(getTableIdByName(later, "pages")).getColumnScan(1).hasCopies);
        openAndScan(later, shop);
        QCOMPARE(later.countUndecidedColumns(0), 0);
        MW_COMPARE(later.buildPlan(0)->toText(), workspace.buildPlan(0)->toText());
    }

    static void decidedTablesOfVersion010GetNoLinks() {
        const TemporaryDirectory directory;
        const std::string shop = writeLinkedFiles(directory);
        Workspace workspace;
        workspace.addOrUpdateSource({shop}, {}, openDataset({shop}).value());
        scanWorkspaceTables(workspace, 0);
        acceptAll(workspace);
        const TestDatabase file(Engine::Sqlite);
        saveWorkspace(workspace, file.location());
        MW_COMPARE(file.execute("UPDATE tables SET scan = json_remove(scan, '$.analysis');\n"
                                "UPDATE decisions SET record = json_remove(record, '$.precedesAnalysis')"),
                   "");
        Workspace later = loadWorkspace(file.location());
        openAndScan(later, shop);
        const Plan plan = later.buildPlan(0).value();
        QVERIFY(plan.foreignKeys.empty());
        QCOMPARE(later.getUnusedForeignKeys(0).size(), 1);
        for (const TablePlan& table : plan.tables) {
            const TableId id = getTableIdByName(workspace, table.name);
            QVERIFY(table.entity.empty() && table.idColumn == workspace.table(id).getIdColumn());
            QVERIFY(later.getDecisions(getTableIdByName(later, table.name)) == workspace.getDecisions(id));
        }
    }

    static void importedPlanIsExportedUnchanged_data() {
        QTest::addColumn<bool>("hasLinks");
        QTest::newRow("with links") << true;
        QTest::newRow("without links") << false;
    }

    static void importedPlanIsExportedUnchanged() {
        QFETCH(const bool, hasLinks);
        const TemporaryDirectory directory;
        Workspace workspace;
        openAndScan(workspace, writeLinkedFiles(directory));
        Plan plan = workspace.buildPlan(0, true).value();
        plan.tables[0].entity = plan.tables[1].entity = "buyers";
        plan.tables[1].columns[2].decision.settings["sameAs"] = "customers.first_name";
        plan.tables[1].columns[4].decision = Decision::createReviewedKeep();
        if (!hasLinks)
            plan.foreignKeys.clear();
        workspace.applyEdit(importDecisions(workspace, 0, plan.toText()).value());
        analyzeWorkspaceSource(workspace, 0);
        MW_COMPARE(workspace.buildPlan(0)->toText(), plan.toText());
    }
};

MW_TEST(WorkspaceAnalysisTest)

} // namespace mw::test

#include "workspace_analysis_test.moc"
