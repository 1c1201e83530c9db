#pragma once

#include "core/execution/job_spec.h"
#include "core/masking/column_masker.h"
#include "tests/support/runner.h"

#include <QProcess>
#include <QTemporaryDir>

#include <functional>
#include <random>
#include <set>

namespace mw::test {

using Strings = std::vector<std::string>;
using Rows = std::vector<Strings>;

std::string& getLastResultError();
template <class T>
const std::string& getResultError(const Result<T>& result) {
    return getLastResultError() = result ? "" : result.error().render();
}
template <class T>
std::string getResultCode(const Result<T>& result) {
    return result ? "ok" : std::string(getErrorName(result.error().code()));
}

/// A directory that is removed on destruction.
class TemporaryDirectory {
public:
    [[nodiscard]] std::string path(const std::string& name = {}) const;
    /// Returns the file's path.
    std::string write(const std::string& name, std::string_view bytes) const; // NOLINT(modernize-use-nodiscard)
    /// Fails the test if the file cannot be read.
    [[nodiscard]] std::string read(const std::string& name) const;
    /// Like `read`, after processing events until the file exists.
    [[nodiscard]] std::string waitAndRead(const std::string& name) const;
    [[nodiscard]] bool exists(const std::string& name) const;
    /// Returns the sorted, space-separated relative paths of all files, including hidden files.
    [[nodiscard]] std::string listFiles() const;

private:
    QTemporaryDir temporaryDirectory_;
};

/// Fails the test if the file cannot be read.
std::string readFile(const std::string& path);
/// Like `readFile`, after processing events until the file exists.
std::string waitAndReadFile(const std::string& path);
/// Resolves `relative` against the repository root.
std::string getProjectPath(const std::string& relative);
std::string getCliPath();

/// Returns the key with bytes 0 to 31, with `variant` added to the first byte. The golden values use variant 0.
SecretKey makeTestKey(unsigned char variant = 0);
/// Writes the test key into `directory` and returns its path.
std::string writeTestKey(const TemporaryDirectory& directory);
/// Returns a deterministic random number generator.
std::mt19937_64 makeSeededRng(std::uint64_t seed);
std::string makeRandomText(std::mt19937_64& rng, std::string_view alphabet, std::size_t size);

/// Converts `rows` to a batch of text columns.
Batch makeTextBatch(const Rows& rows);
std::string joinValues(const Strings& texts, const std::string& separator = "|");

/// Whether the whole text matches the Perl pattern.
bool matchesRegex(const std::string& text, const QString& pattern);
std::size_t countDistinctValues(const Strings& texts);

struct MaskedValues {
    Strings values;
    MaskCounts counts;
};
/// `setting` is a date format or an identifier's category.
Result<MaskedValues> maskValues(const std::string& algorithm, const Strings& values, const std::string& setting = {},
                                const SecretKey& key = makeTestKey(), const AlgorithmCatalog& algorithmCatalog = {});
/// The masked value. An error fails the test: use `getResultCode(maskValues(...))` where one is expected.
std::string maskValue(const std::string& algorithm, const std::string& value, const std::string& setting = {});

/// Returns the header and rows of the file at `path`, read in batches of about `batchBytes`.
Result<Rows> readTable(const std::string& path, const ReadOptions& options = {}, std::size_t batchBytes = 1 << 17);

/// Writes `input` to in.csv in `directory`, and returns a job that masks it to out.csv with `assignment`.
JobSpec makeCsvJob(const TemporaryDirectory& directory, std::string_view input, std::string_view assignment);
Result<JobReport> runTestJob(const JobSpec& job);
/// Masks `input` with a plan built from the JSON members `table` and `algorithms`. Returns the output or the error.
Result<std::string> tryMaskWithPlan(const std::string& table, const std::string& input,
                                    const std::string& algorithms = {});
/// Like `tryMaskWithPlan`, but an error fails the test.
std::string maskWithPlan(const std::string& table, const std::string& input, const std::string& algorithms = {});
Rows parseCsvRows(const std::string& text);

/// Returns synthetic customers with the columns `id,first,email,born,note`.
std::string makeCustomersCsv(std::size_t rows);
constexpr std::string_view customersAssignment =
    R"({"first":"FirstName","email":"Email SL","born":"Date Shift Variable"})";

/// `id,password`, which takes over a second to mask.
std::string makeSlowCsv();

/// Pipe-delimited and quoted. Customer 8 has two identical rows.
constexpr std::string_view pipedCustomers =
    R"("CustomerId"|"FirstName"|"LastName"|"EmailAddress"|"HomeTel"|"MobileNumber"|"Address"|"PostalCode"
"7"|"Mira"|"Voss"|"mira.voss@example.org"|"713-853-5926"|"713-220-1187"|"14 Alder Street"|"77002"
"8"|"Teo"|"Marín"|"teo@example.net"|"415-774-2010"|""|"9 Quay Road | Flat 2"|"94105"
"9"|"Iris"|"Lane"|"iris.lane@example.com"|"212-661-4408"|"917-402-7731"|"220 Park Avenue"|"10017"
"8"|"Teo"|"Marín"|"teo@example.net"|"415-774-2010"|""|"9 Quay Road | Flat 2"|"94105"
)";
/// The IDs of the rows that differ from those of `pipedCustomers`, with "!" after each that keeps an original value.
std::string listChangedPipedRows(const std::string& output);

/// A maskwright-cli process that runs in `directory` and is stopped on destruction.
class CliProcess {
public:
    /// `beforeStart` runs in the new process.
    CliProcess(const TemporaryDirectory& directory, const std::string& arguments,
               const std::function<void()>& beforeStart = {});
    ~CliProcess() { stop(); }

    /// Writes `input` to standard input, and leaves it open.
    void writeInput(std::string_view input);
    void sendSignal(int number);
    /// Returns the exit status, or -1 if a signal ended the process. A timeout, or a signal that was not sent with
    /// `sendSignal` or `stop`, fails the test.
    int waitForExit();

    /// Returns the accumulated standard error output.
    const std::string& readStandardError();
    /// Sends SIGTERM and returns the exit status.
    int stop();
    [[nodiscard]] qint64 processId() const { return process_.processId(); }

private:
    QProcess process_;
    std::string standardError_;
    std::set<int> sentSignals_;
};

/// Returns the standard output and standard error of `line`. A crash, timeout or non-zero status fails the test.
std::string runShell(const TemporaryDirectory& directory, const std::string& line);

struct CliResult {
    int status = -1;
    std::string out;
    std::string err;
};
/// Runs maskwright-cli in `directory`. `arguments` are space-separated and may be double-quoted. A crash or a timeout
/// fails the test.
CliResult invokeCli(const TemporaryDirectory& directory, const std::string& arguments, std::string_view input = {});
/// Like `invokeCli`, but an exit status other than `expectedStatus` fails the test.
CliResult runCliExpecting(int expectedStatus, const TemporaryDirectory& directory, const std::string& arguments,
                          std::string_view input = {});

} // namespace mw::test
