#include "core/platform/temporary_file.h"

#include <QByteArray>

#include <fcntl.h>

namespace mw {
namespace {

Failure makeTemporaryFileError(const std::string& directory) {
    return makeError(
        ErrorCode::TemporaryFile,
        MessageTemplate::tr("Cannot write a temporary file in %1: %2. Set TMPDIR to a directory with free space."),
        directory, getErrnoMessage());
}

} // namespace

Result<TemporaryFile> TemporaryFile::create() {
    TemporaryFile file;
    // /tmp is often in memory.
    file.directory_ = qEnvironmentVariableIsEmpty("TMPDIR") ? "/var/tmp" : qgetenv("TMPDIR").toStdString();
    std::string path = file.directory_ + "/maskwright-XXXXXX";
    file.descriptor_ = Descriptor(::mkostemp(path.data(), O_CLOEXEC));
    if (!file.descriptor_ || ::unlink(path.c_str()) != 0)
        return makeTemporaryFileError(file.directory_);
    return file;
}

Status TemporaryFile::write(std::uint64_t offset, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::pwrite(descriptor_.get(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (count < 0 && errno != EINTR)
            return makeTemporaryFileError(directory_);
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
        offset += std::max<ssize_t>(count, 0);
    }
    return {};
}

void TemporaryFile::read(std::uint64_t offset, std::span<char> bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = ::pread(descriptor_.get(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (count == 0 || (count < 0 && errno != EINTR))
            throw std::system_error(count == 0 ? EIO : errno, std::generic_category(), directory_);
        bytes = bytes.subspan(std::max<ssize_t>(count, 0));
        offset += std::max<ssize_t>(count, 0);
    }
}

} // namespace mw
