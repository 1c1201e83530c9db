#include "core/io/memory_stream.h"

namespace mw {

Result<std::size_t> MemoryInputStream::read(std::span<char> destination) {
    const std::size_t count = bytes_.copy(destination.data(), destination.size(), offset_);
    offset_ += count;
    return count;
}

Status MemoryInputStream::seek(std::uint64_t /*offset*/) {
    return makeError(ErrorCode::InputRead, MessageTemplate::tr("The input stream does not support seeking."));
}

Status MemoryOutputStream::writeBlock(std::string_view block) {
    buffered_ += block;
    return {};
}

Status MemoryOutputStream::commit() {
    if (beforeCommit_)
        MW_TRY(beforeCommit_());
    destination_->append(std::exchange(buffered_, {}));
    return {};
}

} // namespace mw
