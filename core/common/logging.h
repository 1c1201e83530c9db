#pragma once

#include "core/common/error_code.h"

#include <chrono>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <utility>

// Diagnostic logging for `--verbose`. A record has only literals, counts, durations and names, never a cell's value, a
// key, a password or a database address. It is not translated. All functions are thread-safe.
namespace mw {

/// Each is the `QLoggingCategory` "maskwright." followed by the enumerator in lower case.
enum class LogCategory : std::uint8_t { Source, Database, Scan, Job, Vault, Key };

/// Text that is known at compile time, and so cannot contain data.
class LogLiteral {
public:
    consteval LogLiteral(const char* text) : text_(text) {}

    [[nodiscard]] const char* text() const { return text_; }

private:
    const char* text_;
};

/// One `key=value` pair of a record. No constructor accepts a run-time string.
class LogField {
public:
    LogField(LogLiteral key, std::uint64_t count);

    /// Returns the field `duration`, with the milliseconds since `start`.
    static LogField fromElapsedTime(std::chrono::steady_clock::time_point start);
    /// `name` must be that of a table, a column or an algorithm. A string view, such as a cell's text, is rejected.
    static LogField fromName(LogLiteral key, const std::string& name);
    /// Returns the field `error`, with the name of `code`. An error's message may contain an address, so it is not
    /// logged.
    static LogField fromErrorCode(ErrorCode code);

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    explicit LogField(std::string text) : text_(std::move(text)) {}

    std::string text_;
};

/// Enables every category, and writes its records to standard error. Call it before other threads start.
void enableVerboseLogging();

/// Logs `event` and `fields` as one line if `category` is enabled. It always formats `fields`, so do not call it for
/// each row or batch.
void logEvent(LogCategory category, LogLiteral event, std::initializer_list<LogField> fields = {});

} // namespace mw
