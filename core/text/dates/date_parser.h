#pragma once

#include "core/text/dates/parsed_date.h"

#include <optional>

namespace mw {

/// Parses the date at the start of `text` in any common format, with its time and time zone.
///
/// An ambiguous date is parsed with `order`. If `order` is `Unknown`, the date is returned if any order parses it, and
/// only its `dependsOnOrder` is reliable.
std::optional<ParsedDate> parseLeadingDate(std::string_view text, DateOrder order);

/// Returns the end of the time zone or UTC offset that starts at `offset`, or `offset` if there is none.
std::size_t skipZone(std::string_view text, std::size_t offset);
/// Returns the end of the AM or PM that starts at `offset`, or `offset` if there is none.
std::size_t skipMeridiem(std::string_view text, std::size_t offset);

} // namespace mw
