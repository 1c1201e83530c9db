#pragma once

#include "core/io/input_stream.h"
#include "core/io/output_stream.h"
#include "core/platform/input_file.h"
#include "core/platform/output_file.h"

namespace mw {

/// Reads a file, a pipe or standard input directly into the caller's buffer.
class FileInputStream final : public InputStream {
public:
    explicit FileInputStream(platform::InputFile file) : file_(std::move(file)) {}

    Result<std::size_t> read(std::span<char> destination) override { return file_.read(destination); }
    [[nodiscard]] std::optional<std::uint64_t> storedSize() const override { return file_.size(); }
    [[nodiscard]] std::uint64_t storedOffset() const override { return file_.offset(); }
    [[nodiscard]] bool canSeek() const override { return file_.size().has_value(); }
    Status seek(std::uint64_t offset) override { return file_.seek(offset); }
    [[nodiscard]] Buffer peek(std::uint64_t offset, std::size_t count) const override;

private:
    platform::InputFile file_;
};

/// Writes a file atomically, or a pipe or standard output directly. See `OutputFile`.
class FileOutputStream final : public OutputStream {
public:
    explicit FileOutputStream(OutputFile file) : file_(std::move(file)) {}

    Status encodeBlock(Buffer& /*block*/) const override { return {}; }
    Status writeBlock(std::string_view block) override { return file_.write(block); }
    Status commit() override { return file_.commit(); }

private:
    OutputFile file_;
};

/// Opens `path`, or standard input for `-`. Layers that depend on the file, such as decompression, belong here.
/// `progress`, if not null, must outlive the stream; cancelling it interrupts a blocking read from a pipe.
Result<std::unique_ptr<InputStream>> openInputStream(const std::string& path, const Progress* progress = nullptr);

/// Creates `path`, or opens standard output for `-`. Layers that depend on the file, such as compression, belong here.
Result<std::unique_ptr<OutputStream>> createOutputStream(const std::string& path, const OutputOptions& options);

} // namespace mw
