#include "tests/support/fixtures.h"

#include <QCryptographicHash>
#include <QDir>
#include <nlohmann/json.hpp>

namespace mw::test {

class GoldenTest : public QObject {
    Q_OBJECT

private slots:
    /// Users' masked data depends on these values. A failure is a regression; never change golden.tsv.
    static void maskedValuesMatchGolden() {
        const Rows rows = readTable(getProjectPath("tests/core/masking/golden.tsv")).value();
        const AlgorithmCatalog algorithmCatalog;
        for (const AlgorithmDefinition& definition : algorithmCatalog.all())
            QVERIFY2(definition.name == "mw:Token Unique" ||
                         std::ranges::any_of(rows, [&](const Strings& row) { return row[0] == definition.name; }),
                     definition.name.c_str());
        for (const Strings& row : std::span(rows).subspan(1)) {
            const Result<MaskedValues> masked = maskValues(row[0], {row[2]}, row[1]);
            MW_COMPARE(row[0] + " " + (masked ? masked->values[0] : getResultCode(masked)), row[0] + " " + row[3]);
        }
        MW_COMPARE(makeTestKey().fingerprint(), "0f4367b1563ca07f");
    }

    static void customLookupMatchesGolden() {
        const TemporaryDirectory directory;
        JobSpec job = makeCsvJob(directory, "team\nnorth\nNORTH\nsouth\neast\nwest\n", "{}");
        job.mask().assignment.reset();
        job.plan =
            Plan::parse(R"({"version":1,"algorithms":{"Team":{"framework":"lookup","values":["Red","Green","Blue"]}},)"
                        R"("tables":{"t":{"columns":{"team":"Team"}}}})")
                .value();
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(directory.read("out.csv"), "team\nBlue\nBlue\nBlue\nBlue\nBlue\n");
    }

    static void rowDependentValuesMatchGolden() {
        const TemporaryDirectory directory;
        const std::string directoryPath = getProjectPath("tests/core/masking/golden_rows/");
        MW_VERIFY_SUCCESS(runTestJob({.source = {.locations = {directoryPath + "in.csv"}},
                                      .destination = {.location = directory.path("out.csv")},
                                      .plan = Plan::load(directoryPath + "plan.json").value()}));
        MW_COMPARE(directory.read("out.csv"), readFile(directoryPath + "out.csv"));
    }

    static void releasedVaultOpens() {
        const TemporaryDirectory directory;
        const std::string directoryPath = getProjectPath("tests/core/masking/golden_vault/");
        JobSpec job{.source = {.locations = {directoryPath + "tokens.csv"}},
                    .destination = {.location = directory.path("out.csv")},
                    .operation = RestoreRequest{.columns = {"consistent", "unique"}, .keepsErased = true},
                    .vaultPath = directory.write("vault", readFile(directoryPath + "format-1.vault"))};
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(directory.read("out.csv"), readFile(directoryPath + "restored.csv"));

        // The tombstone still identifies the erased value.
        JobSpec again = makeCsvJob(directory, "name\nforget me\n", R"({"name":"Token Unique"})");
        again.vaultPath = job.vaultPath;
        again.destination.overwrite = true;
        MW_VERIFY_SUCCESS(runTestJob(again));
        job.source.locations = {again.destination.location};
        job.destination.location = directory.path("back.csv");
        job.operation = RestoreRequest{{"name"}};
        MW_COMPARE(getResultCode(runTestJob(job)), "restore.erased");
    }

    static void listsAndParametersAreFrozen() {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (const QFileInfo& list :
             QDir(QString::fromStdString(getProjectPath("resources/lists"))).entryInfoList(QDir::Files, QDir::Name))
            hash.addData(QByteArray::fromStdString(readFile(list.filePath().toStdString())));
        const AlgorithmCatalog algorithmCatalog;
        for (const AlgorithmDefinition& definition : algorithmCatalog.all()) {
            // These are newer than the hash, and have no parameters. golden.tsv pins their values.
            if (definition.name == "mw:Coordinates" || definition.name == "mw:Empty Value" ||
                definition.name == "mw:Replace Matches")
                continue;
            Json parameters = definition.toJson();
            parameters.erase("description");
            hash.addData(QByteArray::fromStdString(definition.name + parameters.dump()));
        }
        MW_COMPARE(hash.result().toHex().toStdString(),
                   "9a2db7ff7f6c8444b16222e3868cb2651a1f9c6e0818eb1d7f115e06b001bc11");
    }
};

MW_TEST(GoldenTest)

} // namespace mw::test

#include "golden_test.moc"
