#include "core/workspace/edits.h"
#include "core/workspace/review.h"
#include "core/workspace/review_report.h"
#include "tests/support/fixtures.h"
#include "tests/support/runner.h"
#include "tests/support/workspaces.h"

#include <nlohmann/json.hpp>

namespace mw::test {

class ReviewTest : public QObject {
    Q_OBJECT

private slots:

    static void highConfidenceRequiresNoConflict() {
        const TemporaryDirectory directory;
        Workspace workspace;
        openAndScan(workspace,
                    directory.write(
                        "in.csv", "email,total,birth_date\na@example.org,5,01/02/1984\nb@example.org,7,03/04/1991\n"));
        QVERIFY(getReviewStatus(workspace, {0, 0}) == ReviewStatus::HighConfidence &&
                getReviewStatus(workspace, {0, 1}) == ReviewStatus::HighConfidence);
        // The order of its day and month is ambiguous.
        QVERIFY(getReviewStatus(workspace, {0, 2}) == ReviewStatus::LowConfidence);
        TableScan sampleOnly = workspace.table(0).scan.value_or({});
        sampleOnly.scannedRowCount.reset();
        workspace.setScan(0, sampleOnly);
        QVERIFY(getReviewStatus(workspace, {0, 0}) == ReviewStatus::HighConfidence &&
                getReviewStatus(workspace, {0, 1}) == ReviewStatus::LowConfidence);
    }

    static void maskPropagatesByCategoryAndKeepByName() {
        const TemporaryDirectory directory;
        directory.write("in/a.csv", "city,total\nHouston,5\nDallas,7\n");
        directory.write("in/b.csv", "City,home_city,total\nAustin,Boston,5\nDenver,Chicago,8\n");
        directory.write("in/c.csv", "city,amount\nAustin,5\nDenver,8\n");
        Workspace workspace;
        const ColumnRefs all =
            listColumns(workspace, workspace.getTableIds(openAndScan(workspace, directory.path("in"))));
        const auto findSimilar = [&](ColumnRef model) {
            Strings names;
            for (const auto [table, column] : findSimilarColumns(workspace, model, all))
                names.push_back(workspace.table(table).ref.name + "." + workspace.table(table).getColumnName(column));
            return joinValues(names, " ");
        };
        MW_COMPARE(findSimilar({0, 1}), "");
        workspace.applyEdit(keepColumns(workspace, 0, std::array{1UZ}));
        MW_COMPARE(findSimilar({0, 1}), "b.total");
        workspace.applyEdit(decideColumns(workspace, 0, std::array{0UZ}, Decision::createMask("mw:Hash")));
        MW_COMPARE(findSimilar({0, 0}), "b.City b.home_city c.city");
        workspace.applyEdit(decideSimilarColumns(workspace, {0, 0}, {{2, 0}}));
        MW_COMPARE(workspace.table(2).getDecision(0).algorithm, "mw:Hash");
        workspace.applyEdit(keepColumns(workspace, 0, std::array{0UZ}));
        MW_COMPARE(findSimilar({0, 0}), "b.City");
        workspace.applyEdit(decideColumns(workspace, 0, std::array{0UZ}, Decision::createMask("mw:Constant")));
        MW_COMPARE(findSimilar({0, 0}), "b.City b.home_city");
    }

    static void reportListsColumnsWithoutValues() {
        const TemporaryDirectory directory;
        Workspace workspace;
        openAndScan(workspace, directory.write("in.csv", makeCustomersCsv(20)));
        workspace.applyEdit(acceptSuggestions(workspace, 0, std::array{1UZ}));
        workspace.applyEdit(keepColumns(workspace, 0, std::array{2UZ}));
        workspace.applyEdit(
            annotateColumn(workspace, 0, 2, [](ColumnRecord& record) { record.note = "<i>legal</i> agreed"; }));
        const ReviewReport report(workspace, std::array<TableId, 1>{0});
        const nlohmann::json columns = nlohmann::json::parse(report.toJson())["tables"][0]["columns"];
        QCOMPARE(columns.size(), 5);
        QVERIFY(columns[0]["decision"] == "undecided" && columns[0]["decidedBy"].is_null());
        QVERIFY(columns[1]["decision"] == "dlpx-core:FirstName" &&
                columns[1]["decidedBy"] == AuditInfo::now().userName);
        QVERIFY(columns[2]["decision"] == "keep-anyway" && columns[2]["category"] == "EMAIL_ADDRESS");
        MW_VERIFY_CONTAINS(report.toHtml(), "&lt;i&gt;legal");
        MW_VERIFY_CONTAINS(report.toHtml(), "<dt>Personal, but kept</dt>\n<dd>1</dd>");
        MW_VERIFY_LACKS(report.toHtml() + report.toJson(), "person0");
    }
};

MW_TEST(ReviewTest)

} // namespace mw::test

#include "review_test.moc"
