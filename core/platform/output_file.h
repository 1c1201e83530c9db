#pragma once

#include "core/common/result.h"
#include "core/platform/file_descriptor.h"

#include <functional>

namespace mw {

struct OutputOptions {
    bool overwrite = false;
    bool ownerOnly = false; ///< Create the file with mode 0600.
    bool durable = false;   ///< Call fsync even if no existing file is replaced.
    /// Called before any bytes become visible. If it is set, a stream buffers up to 64 MiB between calls.
    std::function<Status()> beforeRelease;
};

/// A file that is created atomically by `commit`, or not at all. Used by one thread at a time.
///
/// The bytes are written to a hidden, locked temporary file in the destination's directory, whose name depends only on
/// the destination's name. A concurrent writer is therefore rejected, and the next writer removes the file that a
/// killed process left. Standard output (`-`), pipes and devices cannot be rolled back and are written directly.
class OutputFile {
public:
    /// Fails if `path` is a directory, or exists and `options.overwrite` is false.
    static Status checkAvailable(const std::string& path, const OutputOptions& options);
    static Result<OutputFile> create(const std::string& path, const OutputOptions& options);

    OutputFile(OutputFile&& other) noexcept = default;
    OutputFile& operator=(OutputFile&&) = delete;
    ~OutputFile();

    /// For a library that writes the file itself; empty for a stream.
    [[nodiscard]] const std::string& temporaryPath() const { return temporary_; }
    Status write(std::string_view bytes);
    Status commit();

private:
    OutputFile(std::string path, OutputOptions options) : path_(std::move(path)), options_(std::move(options)) {}
    Status lockTemporaryFile();
    Status writeUnbuffered(std::string_view bytes);
    Status flush();
    [[nodiscard]] Failure makeWriteError() const;

    std::string path_;
    OutputOptions options_;
    std::string target_;    ///< `path_` with symbolic links resolved.
    std::string temporary_; ///< Empty for a stream.
    Descriptor file_;
    std::string buffered_;
    std::size_t maxBufferedBytes_ = std::size_t{1} << 20;
};

/// Whether `path` is `-` (standard input or output), a pipe or a device.
bool isStream(const std::string& path);

/// Writes `bytes` to `path` atomically, and synchronizes the file to disk.
Status saveFile(const std::string& path, std::string_view bytes, OutputOptions options);

/// Fails if writing to `path` would replace one of `inputs`.
Status checkNotAnInput(const std::string& path, const std::vector<std::string>& inputs);
Failure makeOutputIsInputError(const std::string& path);

/// Creates the parent directory of `path`, and its missing ancestors.
Status createParentDirectories(const std::string& path);

/// Whether the directory `directory` exists, and `path` is that directory or a descendant of it.
bool isWithinDirectory(const std::string& path, const std::string& directory);

/// Whether `a` and `b` resolve to the same regular file, which need not exist.
bool isSameFile(const std::string& a, const std::string& b);

} // namespace mw
