#include "core/workspace/history.h"

#include "core/connectors/sql/login.h"
#include "core/execution/command_line.h"
#include "core/reporting/report_documents.h"

#include <QByteArray>

namespace mw {
namespace {

std::string compressText(const std::string& text) {
    return qCompress(QByteArray::fromStdString(text), 1).toBase64().toStdString();
}

std::string decompressText(const std::string& text) {
    return text.empty() ? "" : qUncompress(QByteArray::fromBase64(QByteArray::fromStdString(text))).toStdString();
}

} // namespace

JobRecord JobRecord::create(std::string title, const JobSpec& job, const SecretKey& key, JobOrigin origin) {
    return {.title = std::move(title),
            .started = AuditInfo::now(),
            .destination = db::removeLogin(job.destination.location),
            .environment = std::string(environmentNames.at(std::to_underlying(job.mask().scope.environment))),
            .keyFingerprint = job.kind() == JobKind::Mask ? key.fingerprint() : "",
            .origin = std::move(origin),
            .arguments = buildCommandArguments(job),
            .compressedPlan = compressText(job.plan.toText())};
}

void JobRecord::finish(const Result<JobReport>& report) {
    if (!report) {
        outcome = report.error().kind == ErrorKind::Cancelled ? Outcome::Cancelled : Outcome::Failed;
        summary = report.error().render();
        return;
    }
    outcome = Outcome::Done;
    seconds = report->seconds;
    for (const TableReport& table : report->tables)
        rowCount += table.rowCount;
    summary = report->formatSummary().render();
    leavesPersonalData = report->kind == JobKind::Mask && report->verdict().hasOriginals;
    runId = report->runId;
    compressedReport = compressText(formatReportJson(*report));
}

std::string JobRecord::planText() const {
    return decompressText(compressedPlan);
}

std::string JobRecord::reportText() const {
    return decompressText(compressedReport);
}

std::string JobRecord::getOption(std::string_view name) const {
    const std::string prefix = std::string(name) + "=";
    const auto found =
        std::ranges::find_if(arguments, [&](const std::string& argument) { return argument.starts_with(prefix); });
    return found == arguments.end() ? "" : found->substr(prefix.size());
}

} // namespace mw
