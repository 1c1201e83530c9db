#include "core/workspace/store/workspace_file.h"
#include "tests/support/databases.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <format>
#include <ranges>
#include <sys/stat.h>

// Release 0.1.0 wrote the files in tests/released/0.1.0, from invented data under a key of their own. A failure here
// calls for a migration, never for a change to those files.
namespace mw::test {
namespace {

class ReleasedFiles : public TemporaryDirectory {
public:
    ReleasedFiles() { std::filesystem::copy(getProjectPath("tests/released/0.1.0"), path()); }
};

/// Whether `current` equals `released`, or is JSON that only adds members to it.
bool preservesValue(const std::string& released, const std::string& current) {
    const auto before = nlohmann::json::parse(released, nullptr, false);
    return released == current ||
           (before.is_object() && std::ranges::all_of(nlohmann::json::diff(before, nlohmann::json::parse(current)),
                                                      [](const nlohmann::json& step) { return step["op"] == "add"; }));
}

} // namespace

class ReleasedFormatsTest : public QObject {
    Q_OBJECT

private slots:
    static void keyAndPlanGiveTheSameValues() {
        const ReleasedFiles files;
        MW_VERIFY_CONTAINS(
            runCliExpecting(0, files, "mask people.csv --plan plan.json --key-file key --vault vault -o again.csv").err,
            "59a2b3a855e9816d");
        MW_COMPARE(files.read("again.csv"), files.read("masked.csv"));
    }

    static void planIsWrittenBackUnchanged() {
        const ReleasedFiles files;
        MW_COMPARE(Plan::load(files.path("plan.json")).value().toText(), files.read("plan.json"));
    }

    static void vaultRestoresItsOriginals() {
        const ReleasedFiles files;
        const Rows rows = parseCsvRows(
            runCliExpecting(0, files, "restore masked.csv --column card --key-file key --vault vault -o -").out);
        MW_COMPARE(rows.at(1).at(7) + " " + rows.at(3).at(7), "4000123456789017 4111111111111111");
    }

    static void workspaceIsStoredAgainWithoutLoss() {
        const ReleasedFiles files;
        const TestDatabase released(Engine::Sqlite);
        const TestDatabase current(Engine::Sqlite);
        std::filesystem::copy(files.path("workspace.mwspace"), released.location());
        Workspace workspace = WorkspaceFile::open(files.path("workspace.mwspace")).value()->load().value();
        QCOMPARE(workspace.tableCount(), 4);
        MW_VERIFY_CONTAINS(workspace.jobs().back().reportText(), "Masked 3 rows");
        workspace.markAllUnsaved();
        MW_VERIFY_SUCCESS(WorkspaceFile::open(current.location()).value()->save(WorkspaceChanges::takeFrom(workspace)));
        for (const std::string table : {"settings", "sources", "tables", "columns", "decisions", "lists", "jobs"}) {
            const Rows before = released.select("SELECT * FROM " + table + " ORDER BY 1, 2");
            const Rows after = current.select("SELECT * FROM " + table + " ORDER BY 1, 2");
            QVERIFY(!before.empty() && after.size() == before.size());
            for (const auto& [stored, storedAgain] :
                 std::views::zip(before | std::views::join, after | std::views::join))
                QVERIFY2(preservesValue(stored, storedAgain), storedAgain.c_str());
        }
    }

    static void watchStatePreventsMaskingAgain() {
        const ReleasedFiles files;
        struct stat input{};
        QCOMPARE(::stat(files.write("in/people.csv", files.read("people.csv")).c_str(), &input), 0);
        // The state holds the input's change time, which cannot be set on a file.
        const TestDatabase state(Engine::Sqlite);
        std::filesystem::copy(files.path("watch-state"), state.location());
        MW_COMPARE(state.execute(
                       std::format("UPDATE files SET made_from = replace(made_from, '1799411079521618007', '{}{:09}')",
                                   input.st_ctim.tv_sec, input.st_ctim.tv_nsec)),
                   "");
        files.write("out/.maskwright-watch", readFile(state.location()));
        MW_VERIFY_CONTAINS(
            runCliExpecting(0, files,
                            "watch in -o out --once --quiet-seconds 0 --plan plan.json --key-file key --vault vault")
                .err,
            "Files masked: 0");
    }
};

MW_TEST(ReleasedFormatsTest)

} // namespace mw::test

#include "released_formats_test.moc"
