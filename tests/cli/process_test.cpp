#include "tests/support/fixtures.h"

#include <nlohmann/json.hpp>
#include <unistd.h>

namespace mw::test {
namespace {

/// Runs the shell `script` in `directory`, which gets a copy of the program, as a user other than root.
std::string runUnprivileged(const TemporaryDirectory& directory, const std::string& script) {
    writeTestKey(directory);
    directory.write("a.json", R"({"name":"Constant"})");
    directory.write("script.sh", "set -e\n" + script);
    runShell(directory, "cp '" + getCliPath() + "' cli");
    if (::geteuid() != 0)
        return runShell(directory, "bash script.sh");
    return runShell(directory, "chown -R 65534 . && setpriv --reuid=65534 --regid=65534 --clear-groups bash script.sh");
}

/// Returns the output of `command`, which runs while the job with the process ID `$pid` is reading its source.
std::string inspectRunningJob(const std::string& command) {
    const TemporaryDirectory directory;
    // Opening the FIFO for writing blocks until the job has opened it.
    return runUnprivileged(directory,
                           "ulimit -Sc hard; mkfifo fifo\n"
                           "./cli mask fifo -o out.csv --assignment a.json --key-file key >log 2>&1 & pid=$!\n"
                           "exec 3>fifo\n" +
                               command + "\nprintf 'name\\nMira\\n' >&3; exec 3>&-; wait $pid");
}

} // namespace

class ProcessTest : public QObject {
    Q_OBJECT

private slots:
    static void reportedUserIgnoresHomeVariable() {
        const TemporaryDirectory directory;
        const std::string userName = runUnprivileged(
            directory, "printf 'name\\nMira\\n' >in.csv; id -un 2>log || true\n"
                       "HOME=/ USER=other LOGNAME=other ./cli mask in.csv -o out.csv --assignment a.json "
                       "--key-file key --report r.json 2>log");
        MW_COMPARE(nlohmann::json::parse(directory.read("r.json"))["by"].get<std::string>() + "\n", userName);
    }

    static void coreFileLimitIsZero() {
        const std::string limit = inspectRunningJob("grep 'core file' /proc/$pid/limits");
        QVERIFY2(matchesRegex(limit, R"(Max core file size +0 +0 +bytes\s*)"), limit.c_str());
    }

    static void processIsNotDumpable() {
#ifdef MW_SANITIZED
        QSKIP("LeakSanitizer needs a dumpable process.");
#endif
        // The files in /proc of a process that is not dumpable belong to root.
        MW_COMPARE(inspectRunningJob("stat -c %u /proc/$pid/environ"), "0\n");
    }

    static void descriptorPathsWorkWithoutPrivileges() {
        const TemporaryDirectory directory;
        const std::string options = " --assignment a.json --key-file key 2>log";
        MW_COMPARE(runUnprivileged(directory, "printf 'name\\nMira\\n' >in.csv\n"
                                              "cat in.csv | ./cli mask /dev/stdin -o -" +
                                                  options + "\n./cli mask <(cat in.csv) -o /dev/stdout" + options +
                                                  " | cat"
                                                  "\n./cli mask /dev/fd/3 -o out.csv" +
                                                  options + " 3<in.csv; cat out.csv"),
                   "name\nREDACTED\nname\nREDACTED\nname\nREDACTED\n");
    }
};

MW_TEST(ProcessTest)

} // namespace mw::test

#include "process_test.moc"
