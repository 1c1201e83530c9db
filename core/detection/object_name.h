#pragma once

#include "core/detection/detection_rules.h"
#include "core/table/schema.h"

#include <optional>

namespace mw {

/// Finds a person in `name`, which names a file, a table, a column or a JSON member: a full name, a login such as
/// `given.surname`, an e-mail address, a phone number or a validated identifier. Returns a noun phrase for its type,
/// never its text. An entry of `allowList` may be all of `name` or the matching part.
[[nodiscard]] std::optional<Message> findPersonInObjectName(std::string_view name, const AllowList& allowList);

/// Returns the index of the first column of `schema` that is named after a person, with the noun phrase for it. A lone
/// given name counts only if most columns have one.
[[nodiscard]] std::optional<std::pair<std::size_t, Message>> findPersonInColumnNames(const Schema& schema,
                                                                                     const AllowList& allowList);

} // namespace mw
