#include "core/connectors/json/json_schema_inferrer.h"

#include "core/common/limits.h"
#include "core/connectors/json/record_parser.h"
#include "core/table/sampling.h"

#include <ranges>
#include <unordered_set>

namespace mw::jsonl {
namespace {

constexpr std::size_t maxExamplesPerPath = 30;

} // namespace

std::vector<std::string_view> getAncestorPaths(std::string_view path) {
    std::vector<std::string_view> ancestors;
    for (std::size_t offset = 0; (offset = path.find_first_of(".[", offset)) != std::string_view::npos; ++offset)
        ancestors.push_back(path.substr(0, offset));
    return ancestors;
}

Status JsonSchemaInferrer::add(std::string_view lines, std::uint64_t firstLine, bool skipsBadRecords) {
    return forEachRecord(lines, [&](std::string_view line, std::uint64_t index) -> Status {
        // Paths that precede the syntax error in a malformed record must not become columns.
        if (Arena arena; skipsBadRecords && !parseRecord(line, arena, [](const Leaf&) {}))
            return {};
        if (const Status added = addRecord(line); !added)
            return makeMalformedRecordError(firstLine + index, added.error());
        return {};
    });
}

bool JsonSchemaInferrer::hasOnlyKnownPaths(std::string_view lines) const {
    thread_local Arena arena;
    const Status status = forEachRecord(lines, [&](std::string_view line, std::uint64_t) -> Status {
        arena.clear();
        std::size_t next = 0;
        bool isNew = false;
        MW_TRY(parseRecord(line, arena, [&](const Leaf& leaf) {
            const std::size_t pathIndex = findPathIndex(leaf.path, next);
            isNew |= pathIndex == paths_.size() ||
                     (leaf.cell.kind != CellKind::Null &&
                      (paths_[pathIndex].lastRecord == 0 || needsExample(paths_[pathIndex], leaf.cell)));
            next = pathIndex + 1;
        }));
        return isNew ? makeCancelledError() : Status();
    });
    return status.has_value();
}

Status JsonSchemaInferrer::addKnownRecords(std::string_view lines) {
    return forEachRecord(lines, [this](std::string_view line, std::uint64_t) {
        ++recordCount_;
        addToSample(line);
        return Status();
    });
}

std::size_t JsonSchemaInferrer::findPathIndex(std::string_view path, std::size_t hintIndex) const {
    if (hintIndex < paths_.size() && paths_[hintIndex].name == path)
        return hintIndex;
    const auto known = pathIndexes_.find(path);
    return known == pathIndexes_.end() ? paths_.size() : known->second;
}

bool JsonSchemaInferrer::needsExample(const Path& path, const Cell& value) const {
    return value.hasValue() && path.examples.size() < maxExamplesPerPath &&
           (exampleBytes_ < sampleByteLimit || examples_.contains(recordCount_));
}

Status JsonSchemaInferrer::addRecord(std::string_view line) {
    thread_local Arena arena;
    arena.clear();
    ++recordCount_;
    std::size_t nameBytes = 0;
    std::size_t next = 0;
    MW_TRY(parseRecord(line, arena, [&](const Leaf& leaf) {
        next = findPathIndex(leaf.path, next);
        if (next == paths_.size()) {
            if (paths_.size() > limits::maxColumns || nameBytes > limits::maxDocumentBytes)
                return;
            nameBytes += leaf.path.size();
            pathIndexes_[std::string(leaf.path)] = next;
            paths_.emplace_back(std::string(leaf.path));
        }
        Path& path = paths_[next++];
        if (leaf.cell.kind == CellKind::Null || std::exchange(path.lastRecord, recordCount_) == recordCount_)
            return;
        if (needsExample(path, leaf.cell)) {
            path.examples.push_back(recordCount_);
            exampleBytes_ += examples_.try_emplace(recordCount_, line).second ? line.size() : 0;
        }
    }));
    if (paths_.size() > limits::maxColumns || nameBytes > limits::maxDocumentBytes)
        return makeError(
            ErrorCode::LimitColumns,
            MessageTemplate::tr("the schema would have more paths than the limit of %1, or their names are too long"),
            formatInteger(limits::maxColumns));
    addToSample(line);
    return {};
}

void JsonSchemaInferrer::addToSample(std::string_view line) {
    if ((recordCount_ - 1) % stride_ != 0)
        return;
    stridedBytes_ += stridedRecords_.emplace(recordCount_, line).first->second.size();
    if (stridedRecords_.size() < 3 * sampleRowLimit / 2 &&
        (stridedBytes_ < sampleByteLimit || stridedRecords_.size() < 3))
        return;
    stride_ *= 2;
    std::erase_if(stridedRecords_, [this](const auto& record) {
        const bool isEvicted = (record.first - 1) % stride_ != 0;
        stridedBytes_ -= isEvicted ? record.second.size() : 0;
        return isEvicted;
    });
}

Schema JsonSchemaInferrer::buildSchema(const std::vector<std::string>& expectedPaths) const {
    std::unordered_set<std::string_view> containers;
    for (const Path& path : paths_)
        containers.insert_range(getAncestorPaths(path.name));
    for (const std::string& name : expectedPaths)
        containers.insert_range(getAncestorPaths(name));
    Schema schema;
    for (const Path& path : paths_) {
        if (path.lastRecord > 0 || !containers.contains(path.name))
            schema.emplace_back(path.name);
    }
    const Schema found = schema;
    const ColumnFinder finder(found);
    for (const std::string& name : expectedPaths) {
        if (finder.find(name).empty())
            schema.emplace_back(name);
    }
    return schema;
}

std::string JsonSchemaInferrer::buildSample() const {
    std::map<std::uint64_t, std::string_view> selected(std::from_range, stridedRecords_);
    for (const Path& path : paths_) {
        for (const std::uint64_t record : path.examples)
            selected.emplace(record, examples_.at(record));
    }
    std::string text;
    for (const std::string_view line : selected | std::views::values)
        text.append(line).push_back('\n');
    return text;
}

} // namespace mw::jsonl
