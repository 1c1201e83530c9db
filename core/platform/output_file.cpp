#include "core/platform/output_file.h"
#include "core/common/assertion.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <filesystem>

namespace mw {
namespace fs = std::filesystem;
namespace {

fs::path resolveOutputPath(const std::string& path) {
    std::error_code error;
    const fs::path result = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? fs::path(path) : result;
}

bool isLinkedAt(const Descriptor& file, const std::string& name) {
    struct stat opened{};
    struct stat current{};
    return ::fstat(file.get(), &opened) == 0 && ::lstat(name.c_str(), &current) == 0 && opened.st_ino == current.st_ino;
}

} // namespace

bool isStream(const std::string& path) {
    std::error_code error;
    return path == "-" || fs::is_other(path, error);
}

Status OutputFile::checkAvailable(const std::string& path, const OutputOptions& options) {
    std::error_code error;
    if (isStream(path))
        return {};
    if (fs::is_directory(path, error))
        return makeError(ErrorCode::OutputIsDirectory, MessageTemplate::tr("%1 is a directory, not a file."), path);
    if (!options.overwrite && fs::exists(path, error))
        return makeError(ErrorCode::OutputExists, MessageTemplate::tr("%1 already exists."), path);
    return {};
}

Result<OutputFile> OutputFile::create(const std::string& path, const OutputOptions& options) {
    MW_TRY(checkAvailable(path, options));
    OutputFile output(path, options);
    if (isStream(path)) {
        output.file_ = Descriptor(path == "-" ? ::dup(STDOUT_FILENO) : ::open(path.c_str(), O_WRONLY | O_CLOEXEC));
        if (!output.file_)
            return output.makeWriteError();
        return output;
    }
    const fs::path target = resolveOutputPath(path);
    output.target_ = target;
    const std::size_t nameHash = std::hash<std::string>()(target.filename());
    output.temporary_ = target.parent_path() / (".maskwright-" + std::to_string(nameHash) + ".part");
    MW_TRY(output.lockTemporaryFile());
    if (struct stat old{}; !options.ownerOnly && ::stat(target.c_str(), &old) == 0)
        ::fchmod(output.file_.get(), old.st_mode & 0777);
    return output;
}

Status OutputFile::lockTemporaryFile() {
    const char* name = temporary_.c_str();
    for (int attempt = 0; attempt < 3; ++attempt) {
        Descriptor file(::open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, options_.ownerOnly ? 0600 : 0666));
        const bool isNew = static_cast<bool>(file);
        if (!isNew && errno == EEXIST)
            file = Descriptor(::open(name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
        if (!file)
            return makeWriteError();
        if (::flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
            break;
        if (!isLinkedAt(file, temporary_))
            continue;
        if (isNew) {
            file_ = std::move(file);
            return {};
        }
        if (::unlink(name) != 0)
            return makeWriteError();
    }
    return makeError(ErrorCode::OutputBusy, MessageTemplate::tr("Another job is writing %1."), path_);
}

OutputFile::~OutputFile() {
    if (file_ && !temporary_.empty())
        ::unlink(temporary_.c_str());
}

Failure OutputFile::makeWriteError() const {
    const std::string reason = getErrnoMessage();
    return makeError(ErrorCode::OutputWrite, MessageTemplate::tr("Cannot write %1: %2."),
                     path_ == "-" ? Message(MessageTemplate::tr("standard output")) : Message(path_), reason);
}

Status OutputFile::write(std::string_view bytes) {
    MW_ASSERT(file_);
    if (!temporary_.empty() || !options_.beforeRelease)
        return writeUnbuffered(bytes);
    buffered_ += bytes;
    if (buffered_.size() < maxBufferedBytes_)
        return {};
    maxBufferedBytes_ = std::min(2 * maxBufferedBytes_, std::size_t{64} << 20);
    return flush();
}

Status OutputFile::flush() {
    if (options_.beforeRelease)
        MW_TRY(options_.beforeRelease());
    return writeUnbuffered(std::exchange(buffered_, {}));
}

Status OutputFile::writeUnbuffered(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file_.get(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            return makeWriteError();
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return {};
}

Status OutputFile::commit() {
    MW_TRY(flush());
    if (!temporary_.empty()) {
        MW_TRY(checkAvailable(path_, options_));
        // A power failure must not replace a complete file with an unwritten one.
        const bool mustSync = options_.durable || ::access(target_.c_str(), F_OK) == 0;
        // Network file systems report write errors on close. Closing a duplicate detects them and keeps the lock.
        if ((mustSync && ::fsync(file_.get()) != 0) || ::close(::dup(file_.get())) != 0 ||
            ::rename(temporary_.c_str(), target_.c_str()) != 0)
            return makeWriteError();
        if (options_.durable)
            ::fsync(Descriptor(::open(fs::path(target_).parent_path().c_str(), O_RDONLY | O_CLOEXEC)).get());
    }
    file_ = Descriptor();
    return {};
}

Status saveFile(const std::string& path, std::string_view bytes, OutputOptions options) {
    options.durable = true;
    OutputFile file = MW_TRY(OutputFile::create(path, options));
    MW_TRY(file.write(bytes));
    return file.commit();
}

Status checkNotAnInput(const std::string& path, const std::vector<std::string>& inputs) {
    if (std::ranges::none_of(inputs, [&](const std::string& input) { return isSameFile(path, input); }))
        return {};
    return makeOutputIsInputError(path);
}

Failure makeOutputIsInputError(const std::string& path) {
    return makeError(ErrorCode::OutputIsSource,
                     MessageTemplate::tr("The destination %1 is one of the job's inputs, which are read-only."), path);
}

Status createParentDirectories(const std::string& path) {
    const fs::path directory = fs::path(path).parent_path();
    std::error_code error;
    fs::create_directories(directory, error);
    return error ? makeError(ErrorCode::OutputWrite, MessageTemplate::tr("Cannot write %1: %2."), directory.string(),
                             error.message())
                 : Status();
}

bool isWithinDirectory(const std::string& path, const std::string& directory) {
    std::error_code error;
    if (path == "-" || !fs::is_directory(directory, error))
        return false;
    const fs::path relative = fs::relative(fs::absolute(path, error), directory, error);
    return !relative.empty() && *relative.begin() != "..";
}

bool isSameFile(const std::string& a, const std::string& b) {
    std::error_code error;
    return !a.empty() && !b.empty() && !isStream(a) && !isStream(b) &&
           (fs::equivalent(a, b, error) || resolveOutputPath(a) == resolveOutputPath(b));
}

} // namespace mw
