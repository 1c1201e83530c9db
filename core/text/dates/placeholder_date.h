#pragma once

#include "core/text/dates/parsed_date.h"

namespace mw {

/// Whether `date` is the first or last day of a year, or has the same month and day.
[[nodiscard]] bool isRoundDate(const CivilDate& date);

/// Whether `date` is widely used for "unknown" or "never": an epoch, or a limit of a date type.
[[nodiscard]] bool isWellKnownPlaceholder(const CivilDate& date);
/// Also accepts 01/01/00 and 12/31/99, the forms of placeholders with a two-digit year.
[[nodiscard]] bool isWellKnownPlaceholder(const ParsedDate& parsed);

} // namespace mw
