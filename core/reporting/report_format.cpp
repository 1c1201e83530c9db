#include "core/reporting/report_format.h"

#include "core/connectors/connector_registry.h"
#include "core/platform/process.h"
#include "core/reporting/html_page.h"

#include <QProcess>
#include <QStandardPaths>

namespace mw {
namespace {

/// Fonts need Qt's GUI library, which would slow every start of the command line, so a separate program has it.
Result<std::string> convertHtmlToPdf(const std::string& html) {
    constexpr const char* program = "maskwright-pdf";
    const QString directory = QString::fromStdString(platform::getExecutableDirectory());
    const QString path = QStandardPaths::findExecutable(program, {directory, directory + "/../bin"});
    QProcess process;
    process.start(path.isEmpty() ? program : path, {});
    process.write(QByteArray::fromStdString(html));
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return makeError(
            ErrorCode::OutputWrite, MessageTemplate::tr("%1 could not write the PDF: %2"), program,
            (process.exitCode() != 0 ? QString(process.readAllStandardError()) : process.errorString()).toStdString());
    return process.readAllStandardOutput().toStdString();
}

} // namespace

Result<std::string> formatReportFile(const std::string& path, std::string json,
                                     const std::function<Result<std::string>()>& formatHtml) {
    if (getLowercaseExtension(path) == ".pdf")
        return convertHtmlToPdf(MW_TRY(formatHtml()));
    return HtmlPage::hasHtmlExtension(path) ? formatHtml() : std::move(json);
}

} // namespace mw
