#pragma once

#include "core/common/assertion.h"
#include "core/text/padding.h"

#include <string_view>

namespace mw {

/// A string view that, unless it is empty, is followed by at least `paddingBytes` of allocated memory. The functions of
/// simd.h and byte_scan.h that read past the end of their input accept only this type.
///
/// `Cell::paddedText`, `Buffer::paddedView` and `Arena::copyPadded` produce it. No string, string view or literal
/// converts to it. Do not assign to it through a reference to its base class.
class PaddedView : public std::string_view {
public:
    constexpr PaddedView() = default;

    /// The caller guarantees that `text` lies in a buffer, an arena or an embedded resource. Sanitizer builds verify
    /// this when the padding is accessed.
    static constexpr PaddedView assumePadded(std::string_view text) { return PaddedView(text); }

    /// The `count` bytes at `offset`, which must be in range.
    [[nodiscard]] constexpr PaddedView slice(std::size_t offset, std::size_t count) const {
        MW_ASSERT(offset <= size() && count <= size() - offset);
        return PaddedView({begin() + offset, count});
    }
    /// `part`, which must be empty or a subrange of this view, such as the result of trimming it.
    [[nodiscard]] constexpr PaddedView narrowTo(std::string_view part) const {
        MW_ASSERT(part.empty() || (part.begin() >= begin() && part.end() <= end()));
        return PaddedView(part);
    }

    /// Call before passing the view to a library that reads the padding, such as simdjson.
    void unpoisonPadding() const {
        checkPadding(end(), paddingBytes);
        unpoisonBytes(end(), paddingBytes);
    }

private:
    constexpr explicit PaddedView(std::string_view text) : std::string_view(text) {}
};

} // namespace mw
