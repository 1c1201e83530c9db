#pragma once

#include <span>
#include <string>

namespace mw::cli {

/// Returns CLI11's error `message` in the current language, followed by a line that refers to `--help`. The message may
/// repeat `arguments`, so the secrets of any database address among them are removed.
std::string formatParseError(const std::string& message, std::span<const std::string> arguments);

} // namespace mw::cli
