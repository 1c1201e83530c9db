#pragma once

#include "core/text/padded_view.h"

#include <algorithm>
#include <cstring>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace mw {

/// A growable array of uninitialized bytes, followed by `paddingBytes` of padding. Growth invalidates pointers into it.
class Buffer {
public:
    [[nodiscard]] char* data() { return bytes_.get(); }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::string_view view() const { return {bytes_.get(), size_}; }
    [[nodiscard]] PaddedView paddedView() const { return PaddedView::assumePadded(view()); }

    /// Returns storage for `count` bytes after the contents. Call `resize` to add the written bytes to the contents.
    char* reserveBytes(std::size_t count) {
        if (size_ + count + paddingBytes > capacity_) {
            capacity_ = std::max(size_ + count + paddingBytes, capacity_ + (capacity_ / 2));
            auto reallocated = std::make_unique_for_overwrite<Bytes>(capacity_);
            std::copy_n(bytes_.get(), size_, reallocated.get());
            bytes_ = std::move(reallocated);
            poisonBytes(bytes_.get() + size_, capacity_ - size_);
        }
        unpoisonBytes(bytes_.get() + size_, count);
        return bytes_.get() + size_;
    }
    /// Never allocates: `size` must not exceed the contents plus the bytes that were reserved.
    void resize(std::size_t size) {
        MW_ASSERT(size == 0 || size + paddingBytes <= capacity_);
        size_ = size;
        if (bytes_)
            poisonBytes(bytes_.get() + size, paddingBytes);
    }
    void clear() { resize(0); }
    void append(std::string_view text) {
        std::ranges::copy(text, reserveBytes(text.size()));
        size_ += text.size();
    }

private:
    using Bytes = char[]; // NOLINT(modernize-avoid-c-arrays)

    std::unique_ptr<Bytes> bytes_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

/// A bump allocator of padded bytes. Allocations stay valid until `clear`, which retains the memory for reuse.
class Arena {
public:
    /// Returns storage for up to `count` bytes, which the next call reuses unless `commitBytes` is called first.
    char* reserveBytes(std::size_t count) {
        if (std::cmp_greater_equal(count, end_ - next_))
            startBlock(count);
        unpoisonBytes(next_, count);
        return next_;
    }
    /// Allocates the reserved bytes before `end`, and returns them.
    std::span<char> commitBytes(const char* end) {
        MW_ASSERT(next_ != nullptr && end >= next_ && end <= end_);
        poisonBytes(end, paddingBytes);
        const std::span<char> committed(next_, static_cast<std::size_t>(end - next_));
        next_ += committed.size();
        return committed;
    }
    std::span<char> copy(std::string_view text) {
        return commitBytes(std::ranges::copy(text, reserveBytes(text.size())).out);
    }
    PaddedView copyPadded(std::string_view text) {
        const std::span<char> bytes = copy(text);
        return PaddedView::assumePadded({bytes.data(), bytes.size()});
    }
    void clear() {
        usedBlockCount_ = 0;
        next_ = end_ = nullptr;
    }

private:
    void startBlock(std::size_t count) {
        const std::size_t size = std::max<std::size_t>(count + 1, std::size_t{64} << 10);
        if (usedBlockCount_ == blocks_.size())
            blocks_.emplace_back();
        next_ = blocks_[usedBlockCount_++].reserveBytes(size);
        end_ = next_ + size;
        poisonBytes(next_, size);
    }

    std::vector<Buffer> blocks_;
    std::size_t usedBlockCount_ = 0;
    char* next_ = nullptr;
    char* end_ = nullptr;
};

inline std::string_view asStringView(std::span<const char> bytes) {
    return {bytes.data(), bytes.size()};
}

} // namespace mw
