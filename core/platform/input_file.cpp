#include "core/platform/input_file.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <algorithm>

namespace mw::platform {
namespace {

std::int64_t getInputModificationTime(const struct stat& status) {
    return (status.st_mtim.tv_sec * 1'000'000'000) + status.st_mtim.tv_nsec;
}

Failure makeInputReadError() {
    const std::string reason = getErrnoMessage();
    return makeError(ErrorCode::InputRead, MessageTemplate::tr("Cannot read it: %1."), reason);
}

} // namespace

Result<InputFile> InputFile::open(const std::string& path, const Progress* progress) {
    InputFile file;
    file.progress_ = progress;
    file.descriptor_ = Descriptor(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status{};
    if (!file.descriptor_ || ::fstat(file.descriptor_.get(), &status) != 0)
        return makeInputReadError();
    if (path != "-" && S_ISREG(status.st_mode)) {
        file.size_ = static_cast<std::uint64_t>(status.st_size);
        file.modifiedNanoseconds_ = getInputModificationTime(status);
    }
    return file;
}

Result<std::size_t> InputFile::read(std::span<char> destination) {
    constexpr int pollTimeoutMilliseconds = 100;
    std::size_t total = 0;
    while (total < destination.size()) {
        if (!size_ && progress_ != nullptr) {
            if (progress_->isCancelled())
                return makeCancelledError();
            if (pollfd request{descriptor_.get(), POLLIN, 0}; ::poll(&request, 1, pollTimeoutMilliseconds) <= 0)
                continue;
        }
        const ssize_t count = ::read(descriptor_.get(), destination.data() + total, destination.size() - total);
        if (count < 0 && errno != EINTR)
            return makeInputReadError();
        if (count == 0)
            break;
        total += static_cast<std::size_t>(std::max<ssize_t>(count, 0));
    }
    offset_ += total;
    if (struct stat status{}; total < destination.size() && size_ && ::fstat(descriptor_.get(), &status) == 0 &&
                              (offset_ != *size_ || getInputModificationTime(status) != modifiedNanoseconds_))
        return makeError(ErrorCode::InputChanged, MessageTemplate::tr("The file changed while it was being read."));
    return total;
}

Status InputFile::seek(std::uint64_t offset) {
    offset_ = offset;
    if (::lseek(descriptor_.get(), static_cast<off_t>(offset), SEEK_SET) < 0)
        return makeInputReadError();
    return {};
}

std::size_t InputFile::readAt(std::uint64_t offset, std::span<char> destination) const {
    const ssize_t count =
        ::pread(descriptor_.get(), destination.data(), destination.size(), static_cast<off_t>(offset));
    return static_cast<std::size_t>(std::max<ssize_t>(count, 0));
}

} // namespace mw::platform
