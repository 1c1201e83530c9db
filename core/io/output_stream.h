#pragma once

#include "core/common/result.h"
#include "core/text/buffer.h"

namespace mw {

/// A destination for bytes, which is complete only after `commit`.
///
/// Streams are layered: a transformation, such as transcoding or compression, is an `OutputStream` that owns the
/// stream below it. Output takes two steps, so that transformations run on the worker threads: each block is passed
/// to `encodeBlock`, in any order, and then to `writeBlock`, in output order.
class OutputStream {
public:
    virtual ~OutputStream() = default;

    /// Converts `block` in place to its stored form. Thread-safe, also during a call to `writeBlock`.
    virtual Status encodeBlock(Buffer& block) const = 0;
    /// Appends a `block` that `encodeBlock` has converted.
    virtual Status writeBlock(std::string_view block) = 0;
    virtual Status commit() = 0;

    /// Encodes and writes a copy of `text`. For short texts, such as a header.
    Status writeText(std::string_view text) {
        Buffer block;
        block.append(text);
        MW_TRY(encodeBlock(block));
        return writeBlock(block.view());
    }
};

} // namespace mw
