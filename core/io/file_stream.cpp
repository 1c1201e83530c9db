#include "core/io/file_stream.h"

namespace mw {

Buffer FileInputStream::peek(std::uint64_t offset, std::size_t count) const {
    Buffer bytes;
    bytes.resize(file_.readAt(offset, {bytes.reserveBytes(count), count}));
    return bytes;
}

Result<std::unique_ptr<InputStream>> openInputStream(const std::string& path, const Progress* progress) {
    platform::InputFile file = MW_TRY(platform::InputFile::open(path, progress));
    return std::make_unique<FileInputStream>(std::move(file));
}

Result<std::unique_ptr<OutputStream>> createOutputStream(const std::string& path, const OutputOptions& options) {
    OutputFile file = MW_TRY(OutputFile::create(path, options));
    return std::make_unique<FileOutputStream>(std::move(file));
}

} // namespace mw
