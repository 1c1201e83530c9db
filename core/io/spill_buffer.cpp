#include "core/io/spill_buffer.h"

#include "core/platform/large_pages.h"

#include <sodium.h>

namespace mw {
namespace {

constexpr std::uint64_t cipherBlockBytes = 64;

} // namespace

void SpillBuffer::applyKeyStream(std::uint64_t fileOffset, std::string& bytes) const {
    // The key is used for one file, in which no offset is written twice.
    constexpr std::array<unsigned char, crypto_stream_chacha20_NONCEBYTES> nonce{};
    auto* const data = reinterpret_cast<unsigned char*>(bytes.data());
    if (spill_)
        crypto_stream_chacha20_xor_ic(data, data, bytes.size(), nonce.data(), fileOffset / cipherBlockBytes,
                                      spill_->key.bytes().data());
}

Result<std::uint64_t> SpillBuffer::append(std::string segment) {
    const std::uint64_t offset = size_;
    if (!spill_ && size_ + segment.size() <= maxMemoryBytes_) {
        // Segments share blocks, which grow so that a small buffer stays small.
        if (segments_.empty() || segments_.back().capacity() - segments_.back().size() < segment.size()) {
            constexpr std::size_t minLargeBlockOffset = std::size_t{1} << 20;
            std::string& block = segments_.emplace_back();
            block.reserve(
                std::max<std::size_t>(segment.size(), size_ < minLargeBlockOffset ? size_ : maxMemoryBytes_ - size_));
            platform::adviseLargePages({block.data(), block.capacity()});
            segmentOffsets_.push_back(offset);
        }
        segments_.back() += segment;
        size_ += segment.size();
        return offset;
    }
    if (!spill_)
        spill_.emplace(MW_TRY(TemporaryFile::create()), MW_TRY(SecretKey::generateRandom()), offset);
    applyKeyStream(offset - spill_->firstOffset, segment);
    MW_TRY(spill_->file.write(offset - spill_->firstOffset, segment));
    size_ += (segment.size() + cipherBlockBytes - 1) / cipherBlockBytes * cipherBlockBytes;
    return offset;
}

std::string_view SpillBuffer::read(std::uint64_t offset, std::size_t size, std::string& storage) const {
    if (size == 0)
        return {};
    if (!spill_ || offset < spill_->firstOffset) {
        const std::size_t segment = std::ranges::upper_bound(segmentOffsets_, offset) - segmentOffsets_.begin() - 1;
        return std::string_view(segments_[segment]).substr(offset - segmentOffsets_[segment], size);
    }
    const std::uint64_t skippedBytes = (offset - spill_->firstOffset) % cipherBlockBytes;
    const std::uint64_t blockOffset = offset - spill_->firstOffset - skippedBytes;
    storage.resize(skippedBytes + size);
    spill_->file.read(blockOffset, storage);
    applyKeyStream(blockOffset, storage);
    return std::string_view(storage).substr(skippedBytes);
}

} // namespace mw
