#include "core/common/logging.h"

#include "core/common/message.h"

#include <QLoggingCategory>

#include <array>
#include <cstdio>
#include <format>

namespace mw {
namespace {

const QLoggingCategory& getLoggingCategory(LogCategory category) {
    static const std::array<QLoggingCategory, 6> categories{
        QLoggingCategory("maskwright.source", QtWarningMsg), QLoggingCategory("maskwright.database", QtWarningMsg),
        QLoggingCategory("maskwright.scan", QtWarningMsg),   QLoggingCategory("maskwright.job", QtWarningMsg),
        QLoggingCategory("maskwright.vault", QtWarningMsg),  QLoggingCategory("maskwright.key", QtWarningMsg)};
    return categories.at(std::to_underlying(category));
}

QtMessageHandler previousMessageHandler = nullptr;

/// Qt's default handler may write to the system journal instead of standard error.
void writeLogRecord(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (context.category != nullptr && std::string_view(context.category).starts_with("maskwright.")) {
        const std::string line = std::format("{}: {}\n", context.category, message.toStdString());
        static_cast<void>(std::fputs(line.c_str(), stderr));
    } else if (previousMessageHandler != nullptr) {
        previousMessageHandler(type, context, message);
    }
}

} // namespace

LogField::LogField(LogLiteral key, std::uint64_t count) : text_(std::format("{}={}", key.text(), count)) {}

LogField LogField::fromElapsedTime(std::chrono::steady_clock::time_point start) {
    const auto elapsed = std::chrono::round<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
    return LogField(std::format("duration={}ms", elapsed.count()));
}

LogField LogField::fromName(LogLiteral key, const std::string& name) {
    return LogField(std::format("{}={}", key.text(), quoteName(escapeControlCharacters(name))));
}

LogField LogField::fromErrorCode(ErrorCode code) {
    return LogField(std::format("error={}", getErrorName(code)));
}

void enableVerboseLogging() {
    if (const QtMessageHandler previous = qInstallMessageHandler(writeLogRecord); previous != writeLogRecord)
        previousMessageHandler = previous;
    QLoggingCategory::setFilterRules("maskwright.*=true");
}

void logEvent(LogCategory category, LogLiteral event, std::initializer_list<LogField> fields) {
    const QLoggingCategory& loggingCategory = getLoggingCategory(category);
    if (!loggingCategory.isInfoEnabled())
        return;
    std::string record = event.text();
    for (const LogField& field : fields)
        record += ' ' + field.text();
    QMessageLogger().info(loggingCategory, "%s", record.c_str());
}

} // namespace mw
