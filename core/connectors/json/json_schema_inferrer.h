#pragma once

#include "core/common/result.h"
#include "core/table/batch.h"
#include "core/table/schema.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <map>

namespace mw::jsonl {

struct TransparentStringHash : std::hash<std::string_view> {
    using is_transparent = void; // NOLINT(readability-identifier-naming)
};
template <class Value>
using PathMap = boost::unordered_flat_map<std::string, Value, TransparentStringHash, std::equal_to<>>;

/// Infers the schema of JSON records from their member paths, and collects a sample of the records.
class JsonSchemaInferrer {
public:
    /// Adds the records in `lines`, which must be complete lines followed by `paddingBytes` of padding.
    Status add(std::string_view lines, std::uint64_t firstLine, bool skipsBadRecords);
    /// Whether all of `lines` are valid and contribute no new path or example, so that `add` would only count them.
    /// Once true, it stays true. Thread-safe.
    [[nodiscard]] bool hasOnlyKnownPaths(std::string_view lines) const;
    /// Equivalent to `add` for `lines` that satisfy `hasOnlyKnownPaths`, without parsing them.
    Status addKnownRecords(std::string_view lines);

    [[nodiscard]] std::uint64_t recordCount() const { return recordCount_; }
    /// A column for each path that has a non-null value or no child path, followed by one for each missing path in
    /// `expectedPaths`.
    [[nodiscard]] Schema buildSchema(const std::vector<std::string>& expectedPaths) const;
    /// Evenly spaced records, plus the first records that contain each path, since a path may be rare. One record per
    /// line.
    [[nodiscard]] std::string buildSample() const;

private:
    struct Path {
        std::string name;
        std::uint64_t lastRecord = 0; ///< The number of the last record in which it was not null; 0 if there is none.
        std::vector<std::uint64_t> examples;
    };

    /// The index of `path`, or `paths_.size()` if it is new. `hintIndex` is tried first.
    [[nodiscard]] std::size_t findPathIndex(std::string_view path, std::size_t hintIndex) const;
    [[nodiscard]] bool needsExample(const Path& path, const Cell& value) const;
    Status addRecord(std::string_view line);
    void addToSample(std::string_view line);

    std::vector<Path> paths_;
    PathMap<std::size_t> pathIndexes_;
    std::uint64_t recordCount_ = 0;
    std::uint64_t stride_ = 1;
    std::map<std::uint64_t, std::string> stridedRecords_; ///< Every `stride_`th record, keyed by record number.
    std::size_t stridedBytes_ = 0;
    std::map<std::uint64_t, std::string> examples_;
    std::size_t exampleBytes_ = 0;
};

/// The ancestors of `path`: those of `a[].b` are `a` and `a[]`.
std::vector<std::string_view> getAncestorPaths(std::string_view path);

} // namespace mw::jsonl
