#pragma once

#include <string>

namespace mw::platform {

/// Call first in `main`. Disables core dumps and debugger attachment, because the process holds the key and original
/// values, and makes a closed pipe or a file size limit fail the write instead of terminating the process.
void hardenProcess();

/// The directory of the running program; empty if it is unknown.
std::string getExecutableDirectory();

/// The login name of the process's effective user, or the numeric user ID if the account has no name.
std::string getUserName();

} // namespace mw::platform
