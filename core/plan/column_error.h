#pragma once

#include "core/common/result.h"

namespace mw {

/// Creates the error for a `column` that `algorithm` cannot mask. The error has the code of `reason`.
Failure makeColumnError(ErrorKind kind, const std::string& column, const std::string& algorithm, const Message& reason);

} // namespace mw
