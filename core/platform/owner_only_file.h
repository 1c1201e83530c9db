#pragma once

#include <string>
#include <system_error>

namespace mw::platform {

/// Creates an empty file at `path` that only its owner can access. If `path` exists, succeeds without opening it,
/// because closing a descriptor would release this process's locks on the file.
[[nodiscard]] std::error_code createOwnerOnlyFileIfMissing(const std::string& path);

} // namespace mw::platform
