#include "core/common/logging.h"
#include "tests/support/fixtures.h"

namespace mw::test {
namespace {

template <class Text>
concept LoggableAsName = requires(Text text) { LogField::fromName("table", text); };

static_assert(LoggableAsName<std::string> && !LoggableAsName<std::string_view>);
static_assert(!std::is_constructible_v<LogField, LogLiteral, std::string>);
static_assert(!std::is_constructible_v<LogField, LogLiteral, const char*>);

/// Writes people.csv, with its assignment and a key, to `directory`, and returns the arguments that mask it.
std::string prepareVerboseJob(const TemporaryDirectory& directory) {
    writeTestKey(directory);
    directory.write("people.csv", "name\nMirabel\nTorvald\n");
    directory.write("a.json", R"({"name":"Constant"})");
    return "mask people.csv -o - --assignment a.json --key-file key";
}

} // namespace

class VerboseTest : public QObject {
    Q_OBJECT

private slots:
    static void loggingIsDisabledByDefault() {
        const TemporaryDirectory directory;
        const CliResult result = runCliExpecting(0, directory, prepareVerboseJob(directory));
        QVERIFY2(!result.err.contains("maskwright.job"), result.err.c_str());
        QVERIFY2(!result.err.contains("maskwright.source"), result.err.c_str());
    }

    static void maskLogsEachStepWithoutValues() {
        const TemporaryDirectory directory;
        const std::string log = runCliExpecting(0, directory, prepareVerboseJob(directory) + " --verbose").err;
        MW_VERIFY_CONTAINS(log, "maskwright.source: source opened");
        MW_VERIFY_CONTAINS(log, "maskwright.job: table prepared table=\"people");
        MW_VERIFY_CONTAINS(log, "maskwright.job: table written table=\"people");
        MW_VERIFY_CONTAINS(log, "maskwright.job: output committed");
        QVERIFY2(!log.contains("Mirabel") && !log.contains("maskwright-key"), log.c_str());
    }

    static void scanLogsEachTable() {
        const TemporaryDirectory directory;
        prepareVerboseJob(directory);
        MW_VERIFY_CONTAINS(runCliExpecting(0, directory, "scan people.csv --verbose").err,
                           "maskwright.scan: table scanned table=\"people");
    }

    static void keyAndVaultCommandsLogWithoutValues() {
        const TemporaryDirectory directory;
        directory.write("people.csv", "name\nMirabel\nTorvald\n");
        directory.write("a.json", R"({"name":"mw:Token Consistent"})");
        std::string log = runCliExpecting(0, directory, "keygen key --verbose").err;
        runCliExpecting(0, directory, "mask people.csv -o - --assignment a.json --key-file key --vault a.vault");
        log += runCliExpecting(0, directory, "merge-vaults a.vault --vault b.vault --key-file key --verbose").err;
        log += runCliExpecting(0, directory, "erase --vault b.vault --value Mirabel --key-file key --verbose").err;
        MW_VERIFY_CONTAINS(log, "maskwright.key: key generated");
        MW_VERIFY_CONTAINS(log, "maskwright.vault: vaults merged vaults=1 entries=2");
        MW_VERIFY_CONTAINS(log, "maskwright.vault: values erased requested=1 found=1 tokens=1");
        QVERIFY2(!log.contains("Mirabel") && !log.contains("maskwright-key"), log.c_str());
    }

    static void failedConnectionLogsItsErrorCode() {
        const TemporaryDirectory directory;
        const std::string socket = directory.path("missing.sock");
        const std::string log =
            runCliExpecting(1, directory, "scan mysql://mira:hunter2@localhost/shop?socket=" + socket + " --verbose")
                .err;
        MW_VERIFY_CONTAINS(log, "maskwright.database: connection failed error=db.");
        QVERIFY2(!log.contains("hunter2"), log.c_str());
    }

    static void standardOutputIsUnchanged() {
        const TemporaryDirectory directory;
        const std::string arguments = prepareVerboseJob(directory);
        MW_COMPARE(runCliExpecting(0, directory, arguments + " --verbose").out,
                   runCliExpecting(0, directory, arguments).out);
    }

    static void everyCommandDeclaresTheOption() {
        const TemporaryDirectory directory;
        for (const std::string command :
             {"scan", "mask", "restore", "erase", "entities", "algorithms", "keygen", "watch", "serve", "merge-vaults"})
            MW_VERIFY_CONTAINS(runCliExpecting(0, directory, command + " --help").out, "--verbose");
    }
};

MW_TEST(VerboseTest)

} // namespace mw::test

#include "verbose_test.moc"
