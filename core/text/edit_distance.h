#pragma once

#include <span>
#include <string>
#include <vector>

namespace mw {

/// Returns the indexes of up to three `candidates` in ascending edit distance from `name`. A candidate that contains
/// `name` has distance 1.
std::vector<std::size_t> findNearestNames(std::string_view name, std::span<const std::string> candidates);

/// Whether `name` is within a typing error of `candidate`: one edit, or two from four characters on.
bool isLikelyMisspelling(std::string_view name, std::string_view candidate);

} // namespace mw
