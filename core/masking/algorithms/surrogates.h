#pragma once

#include "core/detection/text/text_finding.h"
#include "core/masking/algorithms/value_assembler.h"

namespace mw {

/// The default masker of each category, used to replace findings in free text. Immutable and thread-safe.
class Surrogates {
public:
    static Result<Surrogates> bind(const BindArguments& arguments);

    [[nodiscard]] const InnerMaskers& maskers() const { return maskers_; }
    /// Returns the index in `maskers()` for a finding with this `category` and `text`.
    [[nodiscard]] std::size_t findMaskerIndex(std::string_view category, std::string_view text) const;

private:
    InnerMaskers maskers_;
    std::map<std::string, std::size_t, std::less<>> indexes_; ///< Keyed by category or subcategory.
};

} // namespace mw
