#pragma once

#include "core/common/progress.h"
#include "core/common/result.h"

#include <thread>

namespace mw::cli {

/// Prints `message` to standard error.
void printMessage(const Message& message);
/// Prints `text` to standard output.
Status printOutput(std::string_view text);
/// Prints `error` and the advice for its code, and returns the exit status.
int reportFailure(const Error& error);

std::vector<std::string> translateHeaderRow(const std::vector<MessageTemplate>& titles);

/// Formats `rows` as text with aligned columns.
std::string formatTable(const std::vector<std::vector<std::string>>& rows);

/// Installs the interrupt handler and returns the process-wide `Progress`. The first interrupt cancels it, and the
/// second terminates the process.
Progress& getInterruptibleProgress();

/// Draws a progress bar until it is destroyed, if standard error is a terminal.
class ProgressBar {
public:
    explicit ProgressBar(const Progress& progress);

private:
    std::jthread drawThread_;
};

} // namespace mw::cli
