#pragma once

#include "core/common/result.h"
#include "core/text/buffer.h"

namespace mw {

/// The character encoding of a file. All text in memory is UTF-8.
struct Encoding {
    std::string name = "UTF-8";
    bool hasByteOrderMark = false;

    /// Looks up `name` and returns the encoding with its canonical name. An empty `name` means UTF-8.
    static Result<Encoding> fromName(const std::string& name);

    [[nodiscard]] bool isUtf8() const { return name == "UTF-8"; }
    /// Converts `text` in place from UTF-8. Thread-safe. Fails on a character that the encoding cannot represent.
    Status encode(Buffer& text) const;
};

} // namespace mw
