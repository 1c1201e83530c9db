#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Word processors and web pages insert typographic spaces and dashes, invisible characters and full-width forms into
// numbers and addresses. All text here must be valid UTF-8.
namespace mw {

/// Returns the size in bytes of the non-ASCII space, hyphen or invisible character at offset `offset`, or 0 for any
/// other character. Masked values depend on this.
std::size_t getTypographicSeparatorSize(std::string_view text, std::size_t offset);

/// A text with those characters replaced by their ASCII equivalents, and invisible characters removed.
class NormalizedText {
public:
    /// Returns `std::nullopt` if normalization would not change `original`.
    static std::optional<NormalizedText> create(std::string_view original);

    [[nodiscard]] std::string_view text() const { return text_; }
    /// Maps offset `offset` of `text()` to the original text, after any invisible characters at that position.
    [[nodiscard]] std::uint32_t toOriginalOffset(std::uint32_t offset) const;

private:
    /// Up to offset `offset` of the normalized text, the original is longer by `delta` bytes.
    struct Shift {
        std::uint32_t offset = 0;
        std::uint32_t delta = 0;
    };

    std::string text_;
    std::vector<Shift> shifts_{{}};
};

} // namespace mw
