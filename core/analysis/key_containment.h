#pragma once

#include "core/analysis/key_summary.h"

namespace mw {

/// How strongly the name of a column points to a parent column.
enum class NameEvidence : std::uint8_t {
    Weak,      ///< A role word or an abbreviation.
    Qualified, ///< The parent's name with a role, as in `billing_contact_id`.
    Exact
};

/// Whether `summary` has small integers, which unrelated columns share by chance.
[[nodiscard]] bool hasSmallIntegers(const KeySummary& summary);

/// Whether enough of the distinct values of `child` are in `parent` for a foreign key with `evidence`. Either table may
/// be a sample, so stronger evidence needs fewer.
[[nodiscard]] bool isContainedInKey(const KeySummary& child, const KeySummary& parent, NameEvidence evidence);

} // namespace mw
