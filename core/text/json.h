#pragma once

#include "core/common/result.h"

#include <nlohmann/json_fwd.hpp>

namespace mw {

using Json = nlohmann::ordered_json;

/// Parses `text` in linear time, preserving key order. Rejects duplicate keys and nesting deeper than
/// `limits::maxJsonDepth`. Errors contain no JSON value.
Result<Json> parseJson(std::string_view text);

/// Appends a member without the linear search of `operator[]`. `object` must not contain `key`.
Json& addMember(Json& object, std::string key, Json value);

bool isListOfStrings(const Json& json);

std::string dumpCompactJson(const Json& json);
/// Serializes `json` with indentation and a trailing newline.
std::string dumpIndentedJson(const Json& json);

} // namespace mw
