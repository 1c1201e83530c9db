#pragma once

#include "core/common/result.h"
#include "core/platform/file_descriptor.h"

#include <span>

namespace mw {

/// A file without a name in `$TMPDIR` or /var/tmp, which the system deletes when it is closed.
class TemporaryFile {
public:
    static Result<TemporaryFile> create();

    Status write(std::uint64_t offset, std::string_view bytes);
    /// Fills `bytes` from a range that was written. Thread-safe. Throws `std::system_error` if the device fails.
    void read(std::uint64_t offset, std::span<char> bytes) const;

private:
    Descriptor descriptor_;
    std::string directory_;
};

} // namespace mw
