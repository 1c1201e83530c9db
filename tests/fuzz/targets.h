#pragma once

#include <map>
#include <string>

// The fuzz targets, shared by libFuzzer and the corpus replay test.
namespace mw::test {

/// Parses arbitrary `input`. Returns a description of the violated invariant, or an empty string.
using FuzzTarget = std::string (*)(std::string_view input);

/// Returns the targets, keyed by their directory names in `corpus/`.
const std::map<std::string, FuzzTarget>& getFuzzTargets();

} // namespace mw::test
