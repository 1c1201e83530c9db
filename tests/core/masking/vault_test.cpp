#include "core/masking/vault/erasure.h"
#include "tests/support/fixtures.h"

#include <filesystem>

namespace mw::test {
namespace {

constexpr std::string_view tokenisedPeople = "a,b\nMira Voss,Mira Voss\nTeo,Teo\n mira voss ,MIRA VOSS\nTeo,Teo\n";

Result<JobReport> tokenizeCsv(const TemporaryDirectory& directory, std::string_view input = tokenisedPeople) {
    JobSpec job = makeCsvJob(directory, input, R"({"a":"Token Consistent","b":"Token Unique"})");
    job.vaultPath = directory.path("vault");
    job.destination.overwrite = true;
    return runTestJob(job);
}

/// The restored file, or the error's code.
std::string restoreCsv(const TemporaryDirectory& directory, const std::string& tokens,
                       RestoreRequest request = {{"a", "b"}}, const SecretKey& key = makeTestKey()) {
    Progress progress;
    const auto report = runJob({.source = {.locations = {directory.write("later.csv", tokens)}},
                                .destination = {.location = directory.path("back.csv"), .overwrite = true},
                                .operation = std::move(request),
                                .vaultPath = directory.path("vault")},
                               key, progress);
    return report ? directory.read("back.csv") : getResultCode(report);
}

/// The stored bytes of the token's entry.
std::string readEncryptedEntry(const TemporaryDirectory& directory, const std::string& token) {
    const Progress progress;
    sqlite::Database database = sqlite::Database::open(directory.path("vault"), progress).value();
    sqlite::Statement find = database.prepare("SELECT sealed FROM entries WHERE token = ?").value();
    const VaultToken parsed = VaultToken::parse(token).value_or(VaultToken());
    return find.execute({parsed.bytes()}).value() ? std::string(find.getBytes(0)) : "";
}

} // namespace

class VaultTest : public QObject {
    Q_OBJECT

private slots:
    static void onlyConsistentTokensRepeat() {
        const TemporaryDirectory directory;
        MW_VERIFY_SUCCESS(tokenizeCsv(directory));
        const Rows first = parseCsvRows(directory.read("out.csv"));
        MW_VERIFY_SUCCESS(tokenizeCsv(directory));
        const Rows second = parseCsvRows(directory.read("out.csv"));
        Strings consistent;
        Strings unique;
        for (std::size_t row = 1; row < first.size(); ++row) {
            consistent.insert(consistent.end(), {first[row][0], second[row][0]});
            unique.insert(unique.end(), {first[row][1], second[row][1]});
        }
        QCOMPARE(countDistinctValues(consistent), 3U);
        QCOMPARE(countDistinctValues(unique), 8U);
        MW_VERIFY_LACKS(directory.read("vault"), "Mira");
        QVERIFY(std::filesystem::status(directory.path("vault")).permissions() == std::filesystem::perms(0600));
    }

    static void restoresTokensInOtherFiles() {
        const TemporaryDirectory directory;
        MW_VERIFY_SUCCESS(tokenizeCsv(directory));
        const Rows tokens = parseCsvRows(directory.read("out.csv"));
        const std::string upperCaseToken = QByteArray::fromStdString(tokens[1][1]).toUpper().toStdString();
        MW_COMPARE(
            restoreCsv(directory, "score|who\n1|" + tokens[3][0] + "\n2|\n3|\"" + upperCaseToken + "\"\n", {{"who"}}),
            "score|who\n1| mira voss \n2|\n3|\"Mira Voss\"\n");
    }

    static void laterJobPreservesRecordedQuoting() {
        const TemporaryDirectory directory;
        MW_VERIFY_SUCCESS(tokenizeCsv(directory, "a,b\n5\" nail,\n"));
        const std::string tokens = directory.read("out.csv");
        MW_VERIFY_SUCCESS(tokenizeCsv(directory, "a,b\n\"5\"\" nail\",\n"));
        MW_COMPARE(restoreCsv(directory, tokens), "a,b\n5\" nail,\n");
        MW_COMPARE(restoreCsv(directory, directory.read("out.csv")), directory.read("in.csv"));
    }

    static void vaultFaultsReturnErrors() {
        const TemporaryDirectory directory;
        MW_COMPARE(restoreCsv(directory, "a,b\n"), "vault.missing");
        MW_COMPARE(getResultCode(runTestJob(makeCsvJob(directory, "a\nMira\n", R"({"a":"Token Unique"})"))),
                   "vault.needed");
        MW_VERIFY_SUCCESS(tokenizeCsv(directory));
        const std::string tokens = directory.read("out.csv");
        MW_COMPARE(restoreCsv(directory, tokens, {{"a"}}, makeTestKey(1)), "vault.key");
        MW_COMPARE(restoreCsv(directory, tokens + maskValue("Token Consistent", "Iris") + ",\n"), "restore.unknown");
        MW_COMPARE(restoreCsv(directory, tokens + "Iris,\n"), "restore.not-a-token");
        MW_COMPARE(restoreCsv(directory, tokens + "Iris,\n", {.columns = {"a", "b"}, .keepsOtherValues = true}),
                   std::string(tokenisedPeople) + "Iris,\n");

        const std::string whole = directory.read("vault");
        std::string damaged = whole;
        damaged[whole.find(readEncryptedEntry(directory, parseCsvRows(tokens)[1][0])) + 20] ^= 1;
        directory.write("vault", damaged);
        MW_COMPARE(restoreCsv(directory, tokens), "vault.damaged");
        directory.write("vault", whole.substr(0, 6000));
        MW_COMPARE(restoreCsv(directory, tokens), "sqlite.damaged");
        directory.write("vault", "a,b\n");
        QVERIFY(!tokenizeCsv(directory));
        MW_COMPARE(directory.read("vault"), "a,b\n");
    }

    static void erasureIsPermanent() {
        const TemporaryDirectory directory;
        MW_VERIFY_SUCCESS(tokenizeCsv(directory));
        const std::string tokens = directory.read("out.csv");
        const std::string sealed = readEncryptedEntry(directory, parseCsvRows(tokens)[1][1]);
        MW_VERIFY_CONTAINS(directory.read("vault"), sealed);
        const Progress progress;
        const ErasureResult erasure =
            eraseValues({directory.path("vault"), makeTestKey(), progress}, {"Mira Voss", "Iris"}).value();
        MW_VERIFY_CONTAINS(erasure.describe().render(), "contained 1 of them, under 4 tokens");
        MW_VERIFY_LACKS(directory.read("vault"), sealed.substr(1, 16));
        MW_COMPARE(restoreCsv(directory, tokens), "restore.erased");

        MW_VERIFY_SUCCESS(tokenizeCsv(directory, std::string(tokenisedPeople) + "Iris,Iris\n"));
        for (const std::string& file : {tokens, directory.read("out.csv")}) {
            const std::string back = restoreCsv(directory, file, {.columns = {"a", "b"}, .keepsErased = true});
            QVERIFY2(matchesRegex(back, "a,b\n(tk_\\w+,tk_\\w+\n(Teo,Teo\n)?)+"), back.c_str());
        }
    }

    static void nestingCannotCreateUnrecordedTokens() {
        MW_VERIFY_CONTAINS(
            getResultError(tryMaskWithPlan(
                R"("columns":{"a":"Parts"})", "a\nMira\n",
                R"x("Parts":{"framework":"regular expression","pattern":"(.*)","algorithms":["Token Unique"]})x")),
            "cannot be nested");
    }
};

MW_TEST(VaultTest)

} // namespace mw::test

#include "vault_test.moc"
