#include "core/workspace/store/workspace_file.h"
#include "core/workspace/tags.h"
#include "tests/support/workspaces.h"

#include <nlohmann/json.hpp>

#include <ranges>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace mw::test {
namespace {

bool onlyAddsMembers(const std::string& before, const std::string& after) {
    const auto old = nlohmann::json::parse(before, nullptr, false);
    return old.is_object() &&
           std::ranges::all_of(nlohmann::json::diff(old, nlohmann::json::parse(after)), [](const nlohmann::json& step) {
               return step["op"] == "add" && std::ranges::count(step["path"].get<std::string>(), '/') == 1;
           });
}

/// Each edit gives two columns the same new note, so a torn write would show.
[[noreturn]] void noteForEver(Workspace& workspace, const std::string& path) {
    const auto file = WorkspaceFile::open(path).value();
    workspace.markAllUnsaved();
    for (int count = 0;; ++count) {
        const ColumnRecord record{.note = std::string(9000, 'n') + std::to_string(count)};
        workspace.applyEdit({.columns = {{0, "id", record}, {0, "note", record}}});
        if (!file->save(WorkspaceChanges::takeFrom(workspace)))
            ::_exit(1);
    }
}

} // namespace

class WorkspaceFileTest : public QObject {
    Q_OBJECT

private slots:
    static void storesDecisionsWithoutValuesOrSecrets() {
        const TestDatabase shop(Engine::Postgres, makeShopScript(Engine::Postgres));
        const TemporaryDirectory directory;
        const std::string path = directory.path("new/work.mwspace");
        Workspace workspace;
        const SourceId source = openAndScan(workspace, shop.location());
        workspace.applyEdit(acceptAllSuggestions(workspace, workspace.getTableIds(source)));
        const TableId customers = getTableIdByName(workspace, "customers");
        workspace.applyEdit(
            annotateColumn(workspace, customers, 0, [](ColumnRecord& record) { record.note = "agreed with legal"; }));
        CustomerSettings lists;
        IdList ids;
        ids.add("C-417");
        lists.addIds(ids);
        workspace.applyEdit({.customers = lists});
        const JobSpec job = makeSuggestedJob(shop.location(), TestDatabase(Engine::Postgres).location());
        JobRecord record = JobRecord::create("Masking", job, makeTestKey());
        workspace.setJob(0, record);
        record.finish(runTestJob(job));
        workspace.setJob(1, record);
        MW_VERIFY_SUCCESS(WorkspaceFile::open(path).value()->save(WorkspaceChanges::takeFrom(workspace)));

        const std::string bytes = readFile(path);
        for (const std::string& secret : Strings{shop.server().password, "buyer", "Okafor", "Alder", "853-59"})
            QVERIFY2(!bytes.contains(secret), secret.c_str());
        QCOMPARE(QFile::permissions(QString::fromStdString(path)) & (QFile::ReadGroup | QFile::ReadOther), 0);
        MW_COMPARE(directory.listFiles(), "new/work.mwspace");

        const auto file = WorkspaceFile::open(path).value();
        Workspace later = file->load().value();
        MW_COMPARE(exportCatalogJson(later), exportCatalogJson(workspace));
        MW_VERIFY_CONTAINS(exportCatalogJson(later), "agreed with legal");
        MW_VERIFY_LACKS(exportCatalogJson(later), "admin");
        QVERIFY(later.jobs()[0].outcome == JobRecord::Outcome::Interrupted && later.jobs()[1].rowCount == 276);
        MW_COMPARE(later.customers().list().ids()[0], "C-417");
        QCOMPARE(openAndScan(later, shop.location()), source);
        MW_COMPARE(later.buildPlan(source)->toText(), workspace.buildPlan(source)->toText());

        later.applyEdit({.sources = {{source, {.isRemoved = true}}}, .customers = CustomerSettings()});
        MW_VERIFY_SUCCESS(file->save(WorkspaceChanges::takeFrom(later)));
        QVERIFY(!readFile(path).contains("C-417") && !readFile(path).contains("agreed with legal"));
    }

    static void writeIsAtomicUnderKill() {
        const TemporaryDirectory directory;
        const std::string path = directory.path("work.mwspace");
        Workspace workspace;
        openAndScan(workspace, directory.write("in.csv", makeCustomersCsv(9)));
        for (int round = 0; round < 10; ++round) {
            const pid_t child = ::fork();
            if (child == 0)
                noteForEver(workspace, path);
            QTest::qSleep(60 + (7 * round));
            ::kill(child, SIGKILL);
            ::waitpid(child, nullptr, 0);
            const auto file = WorkspaceFile::open(path);
            MW_VERIFY_SUCCESS(file);
            const Result<Workspace> stored = (*file)->load();
            MW_VERIFY_SUCCESS(stored);
            if (stored->tableCount() > 0)
                MW_COMPARE(stored->table(0).getRecord(0).note, stored->table(0).getRecord(4).note);
        }
        QVERIFY(!WorkspaceFile::open(path).value()->load()->table(0).getRecord(0).note.empty());
    }

    /// Saved workspaces depend on this. A failure requires a migration; never change version1.sql.
    static void version1LoadsWithoutLoss() {
        const TestDatabase file(Engine::Sqlite, readFile(getProjectPath("tests/core/workspace/version1.sql")));
        const Result<Workspace> stored = WorkspaceFile::open(file.location()).value()->load();
        MW_VERIFY_SUCCESS(stored);
        const WorkspaceTable& people = stored->table(getTableIdByName(*stored, "people"));
        MW_COMPARE(people.getDecision(3).algorithm + " " +
                       stored->getDecisions(getTableIdByName(*stored, "people")).columns[3].dateFormat,
                   "mw:Date Shift dd/MM/yyyy");
        MW_VERIFY_CONTAINS(
            exportCatalogCsv(*stored),
            "\"Sales\",\"crm.sqlite\",\"people\",\"code\",yes,\"PII; US passport\",yes,\"mw:National ID\",\"steward\"");
        MW_COMPARE(stored->table(getTableIdByName(*stored, "visits")).getDecision(0).algorithm, "dlpx-core:CM Numeric");
        MW_COMPARE(stored->customers().list().ids()[1], "C-8");

        // Every stored member must be written back.
        const TestDatabase again(Engine::Sqlite);
        Workspace copy = *stored;
        copy.markAllUnsaved();
        MW_VERIFY_SUCCESS(WorkspaceFile::open(again.location()).value()->save(WorkspaceChanges::takeFrom(copy)));
        for (const std::string table : {"settings", "sources", "tables", "columns", "decisions", "lists", "jobs"}) {
            const Rows before = file.select("SELECT * FROM " + table + " ORDER BY 1, 2");
            const Rows after = again.select("SELECT * FROM " + table + " ORDER BY 1, 2");
            QCOMPARE(after.size(), before.size());
            for (const auto& [now, then] : std::views::zip(after | std::views::join, before | std::views::join))
                QVERIFY2(now == then || onlyAddsMembers(then, now), now.c_str());
        }
    }

    static void rejectsInvalidOrLockedWorkspace() {
        const TemporaryDirectory directory;
        const TestDatabase other(Engine::Sqlite, "CREATE TABLE t (n)");
        const std::string before = readFile(other.location());
        MW_COMPARE(getResultCode(WorkspaceFile::open(other.location())), "workspace.other");
        MW_COMPARE(readFile(other.location()), before);
        MW_COMPARE(getResultCode(WorkspaceFile::open(directory.write("notes.mwspace", "some notes of mine"))),
                   "sqlite.damaged");
        MW_COMPARE(directory.read("notes.mwspace"), "some notes of mine");
        const auto open = WorkspaceFile::open(directory.path("work"));
        QVERIFY(WorkspaceFile::isWorkspace(directory.path("work")) && !WorkspaceFile::isWorkspace(other.location()));
        MW_COMPARE(getResultCode(WorkspaceFile::open(directory.path("work"))), "workspace.locked");
        const TestDatabase newer(Engine::Sqlite, readFile(getProjectPath("tests/core/workspace/version1.sql")) +
                                                     "PRAGMA user_version = 2");
        MW_COMPARE(getResultCode(WorkspaceFile::open(newer.location())), "workspace.version");
    }
};

MW_TEST(WorkspaceFileTest)

} // namespace mw::test

#include "workspace_file_test.moc"
