#include "tests/support/fixtures.h"

#include "core/connectors/csv/csv_reader.h"
#include "core/plan/assignment.h"

#include <QProcess>
#include <QRegularExpression>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <set>

namespace mw::test {

std::string& getLastResultError() {
    static std::string text;
    return text;
}

std::string TemporaryDirectory::path(const std::string& name) const {
    return temporaryDirectory_.path().toStdString() + "/" + name;
}

std::string TemporaryDirectory::write(const std::string& name, std::string_view bytes) const {
    std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
}

std::string TemporaryDirectory::read(const std::string& name) const {
    return readFile(path(name));
}

std::string TemporaryDirectory::waitAndRead(const std::string& name) const {
    return waitAndReadFile(path(name));
}

bool TemporaryDirectory::exists(const std::string& name) const {
    return std::filesystem::exists(path(name));
}

std::string TemporaryDirectory::listFiles() const {
    Strings names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path())) {
        if (!entry.is_directory())
            names.push_back(entry.path().lexically_relative(path()));
    }
    std::ranges::sort(names);
    return joinValues(names, " ");
}

std::string readFile(const std::string& path) {
    QFile file(QString::fromStdString(path));
    if (file.open(QIODevice::ReadOnly))
        return file.readAll().toStdString();
    failTest("Cannot read " + path + ": " + file.errorString().toStdString());
    return {};
}

std::string waitAndReadFile(const std::string& path) {
    if (QTest::qWaitFor([&] { return std::filesystem::exists(path); }, 10'000))
        return readFile(path);
    failTest("Timeout while waiting for " + path);
    return {};
}

std::string getProjectPath(const std::string& relative) {
    return MW_ROOT "/" + relative;
}

std::string getCliPath() {
    return MW_CLI;
}

SecretKey makeTestKey(unsigned char variant) {
    KeyBytes bytes{};
    std::ranges::iota(bytes, 0);
    bytes[0] = variant;
    return SecretKey(bytes);
}

std::mt19937_64 makeSeededRng(std::uint64_t seed) {
    return std::mt19937_64(seed);
}

std::string makeRandomText(std::mt19937_64& rng, std::string_view alphabet, std::size_t size) {
    std::string text(size, ' ');
    for (char& c : text)
        c = alphabet[rng() % alphabet.size()];
    return text;
}

Batch makeTextBatch(const Rows& rows) {
    Batch batch;
    batch.reset(rows.at(0).size(), rows.size());
    for (const Strings& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::span<char> text = batch.arena.copy(row[column]);
            batch.columns[column].cells[batch.rowCount] = {text.data(), static_cast<std::uint32_t>(text.size()),
                                                           CellKind::Text};
        }
        batch.lineNumbers[batch.rowCount] = batch.rowCount + 2;
        ++batch.rowCount;
    }
    return batch;
}

std::string joinValues(const Strings& texts, const std::string& separator) {
    std::string joined;
    for (const std::string& text : texts)
        joined += (&text == texts.data() ? "" : separator) + text;
    return joined;
}

bool matchesRegex(const std::string& text, const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::UseUnicodePropertiesOption)
        .match(QString::fromStdString(text))
        .hasMatch();
}

std::size_t countDistinctValues(const Strings& texts) {
    return std::set<std::string>(texts.begin(), texts.end()).size();
}

Result<MaskedValues> maskValues(const std::string& algorithm, const Strings& values, const std::string& setting,
                                const SecretKey& key, const AlgorithmCatalog& algorithmCatalog) {
    const bool isCategory = findBuiltInCategory(setting) != nullptr;
    const ColumnContext context{.dateFormat = isCategory ? "" : setting, .category = isCategory ? setting : ""};
    const auto masker = MW_TRY(ColumnMasker::bind(algorithmCatalog, algorithm, key, context));
    Rows rows;
    for (const std::string& value : values)
        rows.push_back({value});
    Batch batch = makeTextBatch(rows);
    MaskedValues masked;
    masked.counts = MW_TRY(masker->mask(batch, 0)).counts;
    for (const Cell& cell : batch.outputCells(0))
        masked.values.emplace_back(cell.text());
    return masked;
}

std::string maskValue(const std::string& algorithm, const std::string& value, const std::string& setting) {
    const Result<MaskedValues> masked = maskValues(algorithm, {value}, setting);
    if (masked)
        return masked->values[0];
    failTest(algorithm + " failed: " + masked.error().render());
    return {};
}

Result<Rows> readTable(const std::string& path, const ReadOptions& options, std::size_t batchBytes) {
    const auto source = MW_TRY(CsvReader::open(path, options));
    source->setBatchBytes(batchBytes);
    Rows rows(1);
    for (const Column& column : source->schema())
        rows[0].push_back(column.name);
    for (Batch batch; MW_TRY(source->read(batch));) {
        MW_TRY(source->decode(batch));
        for (std::size_t row = 0; row < batch.rowCount; ++row) {
            rows.emplace_back();
            for (std::size_t column = 0; column < batch.columns.size(); ++column)
                rows.back().emplace_back(batch.originalCells(column)[row].text());
        }
    }
    return rows;
}

JobSpec makeCsvJob(const TemporaryDirectory& directory, std::string_view input, std::string_view assignment) {
    JobSpec job{.source = {.locations = {directory.write("in.csv", input)}},
                .destination = {.location = directory.path("out.csv")}};
    job.mask().assignment = parseAssignment(assignment, job.plan.catalog).value();
    return job;
}

Result<std::string> tryMaskWithPlan(const std::string& table, const std::string& input, const std::string& algorithms) {
    const TemporaryDirectory directory;
    const std::string planText = R"({"version":1,"algorithms":{)" + algorithms + R"(},"tables":{"t":{)" + table + "}}}";
    Plan plan = MW_TRY(Plan::parse(planText));
    const JobSpec job{.source = {.locations = {directory.write("in.csv", input)}},
                      .destination = {.location = directory.path("out.csv")},
                      .plan = std::move(plan)};
    MW_TRY(runTestJob(job));
    return directory.read("out.csv");
}

std::string maskWithPlan(const std::string& table, const std::string& input, const std::string& algorithms) {
    const Result<std::string> output = tryMaskWithPlan(table, input, algorithms);
    if (!output)
        failTest("Masking failed: " + output.error().render());
    return output.value_or("");
}

Rows parseCsvRows(const std::string& text) {
    const TemporaryDirectory directory;
    return readTable(directory.write("t.csv", text), {.header = true}).value();
}

Result<JobReport> runTestJob(const JobSpec& job) {
    Progress progress;
    return runJob(job, makeTestKey(), progress);
}

std::string makeCustomersCsv(std::size_t rows) {
    const Strings names{"Mira", "Teo", "Amélie", "Luc", "Iris", "Dario", "Hannah"};
    const Strings notes{"", "paid", "\"late,\nagain\"", "\"the 12\"\" model\"", "7\" nail"};
    std::string text = "id,first,email,born,note\n";
    for (std::size_t i = 0; i < rows; ++i) {
        text += joinValues(
            {std::to_string(i + 1), names[i % names.size()], "person" + std::to_string(i) + "@example.org",
             std::to_string(1950 + (i % 50)) + "-03-" + std::to_string(10 + (i % 19)), notes[i % notes.size()]},
            ",");
        text += '\n';
    }
    return text;
}

std::string makeSlowCsv() {
    return "id,password\n" + QByteArray("1,СекретныйПарольСекретныйПароль\n").repeated(2'000'000).toStdString();
}

std::string listChangedPipedRows(const std::string& output) {
    const Rows before = parseCsvRows(std::string(pipedCustomers));
    const Rows after = parseCsvRows(output);
    const QByteArrayList linesBefore = QByteArray::fromStdString(std::string(pipedCustomers)).split('\n');
    const QByteArrayList linesAfter = QByteArray::fromStdString(output).split('\n');
    if (linesAfter.size() != linesBefore.size())
        return "other rows";
    Strings changed;
    for (int row = 0; row + 1 < linesBefore.size(); ++row) {
        if (linesAfter[row] == linesBefore[row])
            continue;
        changed.push_back(after[row][0]);
        for (std::size_t column = 1; column < before[row].size(); ++column)
            changed.back() += before[row][column].empty() == (after[row][column] == before[row][column]) ? "" : "!";
    }
    return joinValues(changed, " ");
}

std::string writeTestKey(const TemporaryDirectory& directory) {
    const SecretKey key = makeTestKey();
    return directory.write("key",
                           "maskwright-key-1:" +
                               QByteArray(reinterpret_cast<const char*>(key.bytes().data()), 32).toHex().toStdString());
}

CliProcess::CliProcess(const TemporaryDirectory& directory, const std::string& arguments,
                       const std::function<void()>& beforeStart) {
    process_.setWorkingDirectory(QString::fromStdString(directory.path()));
    process_.setChildProcessModifier(beforeStart);
    process_.start(MW_CLI, QProcess::splitCommand(QString::fromStdString(arguments)));
    if (!process_.waitForStarted())
        failTest("Cannot start maskwright-cli " + arguments);
}

void CliProcess::writeInput(std::string_view input) {
    process_.write(input.data(), static_cast<qint64>(input.size()));
    while (process_.bytesToWrite() > 0 && process_.waitForBytesWritten()) {
    }
}

void CliProcess::sendSignal(int number) {
    sentSignals_.insert(number);
    if (process_.processId() > 0)
        ::kill(static_cast<pid_t>(process_.processId()), number);
}

int CliProcess::waitForExit() {
    if (process_.state() != QProcess::NotRunning && !process_.waitForFinished(60'000)) {
        failTest("Timeout while waiting for maskwright-cli to exit: " + readStandardError());
        return -1;
    }
    if (process_.exitStatus() == QProcess::NormalExit)
        return process_.exitCode();
    // After a crash, QProcess::exitCode is the signal number.
    if (!sentSignals_.contains(process_.exitCode()))
        failTest("maskwright-cli was terminated by signal " + std::to_string(process_.exitCode()) + ": " +
                 readStandardError());
    return -1;
}

const std::string& CliProcess::readStandardError() {
    process_.waitForReadyRead(1);
    return standardError_ += process_.readAllStandardError().toStdString();
}

int CliProcess::stop() {
    sendSignal(SIGTERM);
    return waitForExit();
}

std::string runShell(const TemporaryDirectory& directory, const std::string& line) {
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(directory.path()));
    process.start("sh", {"-c", QString::fromStdString(line)});
    const bool succeeded =
        process.waitForFinished(100'000) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    std::string output = process.readAllStandardOutput().toStdString() + process.readAllStandardError().toStdString();
    if (!succeeded)
        failTest(line + " failed: " + output);
    return output;
}

CliResult invokeCli(const TemporaryDirectory& directory, const std::string& arguments, std::string_view input) {
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(directory.path()));
    process.start(MW_CLI, QProcess::splitCommand(QString::fromStdString(arguments)));
    process.write(input.data(), static_cast<qint64>(input.size()));
    process.closeWriteChannel();
    if (!process.waitForFinished(60'000) || process.exitStatus() != QProcess::NormalExit) {
        failTest("maskwright-cli " + arguments + ": " + process.errorString().toStdString() + "\n" +
                 process.readAllStandardError().toStdString());
        return {};
    }
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

CliResult runCliExpecting(int expectedStatus, const TemporaryDirectory& directory, const std::string& arguments,
                          std::string_view input) {
    CliResult result = invokeCli(directory, arguments, input);
    if (result.status != expectedStatus)
        failTest("maskwright-cli " + arguments + " exited with status " + std::to_string(result.status) +
                 ", expected " + std::to_string(expectedStatus) + ": " + result.err);
    return result;
}

} // namespace mw::test
