#pragma once

#include "tests/support/databases.h"

#include <unordered_set>

namespace mw::test {

/// A random table `t` with `id`, `sex` and one column per algorithm that can mask unique values. Each cell of those
/// columns contains a canary: a unique value that must not appear in any output. Each column has conforming values,
/// non-conforming values and values followed by a note.
class CanaryTable {
public:
    explicit CanaryTable(std::uint64_t seed, std::size_t rows = 200);

    /// Returns a plan that masks every column except `id`, `sex` and `unmaskedColumn`.
    [[nodiscard]] std::string makePlan(const std::string& unmaskedColumn = {}) const;
    [[nodiscard]] const Strings& header() const { return header_; }
    [[nodiscard]] const std::string& tokenColumn() const { return tokenColumn_; }

    [[nodiscard]] std::string toCsv() const;
    /// Returns one JSON object per row, separated by `separator`.
    [[nodiscard]] std::string toJson(const std::string& separator = "\n") const;
    [[nodiscard]] std::string toColumnarJson() const;
    [[nodiscard]] std::string toSql() const;

    /// Returns the first canary in `bytes` (case-insensitive, UTF-8 or UTF-16), or an empty string.
    [[nodiscard]] std::string findCanaryInBytes(std::string_view bytes) const;
    /// Searches every file under `directoryPath`, including hidden files. Returns the canary and the file name.
    [[nodiscard]] std::string findCanaryInDirectory(const std::string& directoryPath) const;

private:
    std::string registerCanary(const std::string& canary);
    std::string generateValue(const AlgorithmTraits& traits, const Strings& row, std::mt19937_64& rng);

    std::vector<AlgorithmDefinition> algorithms_;
    Strings header_{"id", "sex"};
    std::string tokenColumn_;
    Rows rows_;
    std::unordered_set<std::string> canaries_; ///< The lowercase suffix of each canary.
};

} // namespace mw::test
