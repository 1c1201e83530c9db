#pragma once

#include "core/detection/check_rules.h"
#include "core/masking/algorithms/frameworks.h"
#include "core/masking/scrambler.h"

namespace mw {

/// An identifier format. Its functions receive the upper-cased letters and the digits, without punctuation.
struct IdentifierFormat {
    const check::CheckRule* rule = nullptr; ///< The check digit rule, which also validates the layout.
    std::size_t keepFirst = 0;
    std::size_t keepLast = 0;
    bool (*matches)(std::string_view) = nullptr; ///< A layout test, in addition to that of `rule`.
    int (*classify)(std::string_view) = nullptr; ///< Returns a class number that masking preserves.
};

/// Permutes identifiers within their format, so that valid ones stay valid and invalid ones stay invalid.
class IdentifierMapping final : public Algorithm {
public:
    /// Each value uses the first of `formats` that it matches.
    IdentifierMapping(const SecretKey& key, std::vector<IdentifierFormat> formats)
        : scrambler_(key.derive(key_label::characters)), formats_(std::move(formats)) {}

    Status mask(ColumnChunk& chunk) const override;
    [[nodiscard]] bool isConforming(std::string_view scrambled) const override;

private:
    struct ParsedIdentifier;
    [[nodiscard]] ParsedIdentifier parseIdentifier(std::string_view code) const;

    Scrambler scrambler_;
    std::vector<IdentifierFormat> formats_;
};

} // namespace mw
