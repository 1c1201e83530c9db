#pragma once

#include "core/detection/detection_rules.h"
#include "core/masking/algorithm_catalog.h"
#include "core/plan/decision.h"
#include "core/table/table_metadata.h"
#include "core/table/table_reader.h"

namespace mw {

struct TablePlan {
    enum class Mode : std::uint8_t { Copy, Skip, SchemaOnly };

    std::string name;
    Mode mode = Mode::Copy;
    std::optional<Language> language;
    std::optional<std::string> idColumn;
    ReadOptions readOptions;
    /// For PROD: the foreign key columns that lead to the customer table. Empty for no path; unset if unspecified.
    std::optional<std::vector<std::string>> customerPath;
    ColumnRules columns;
    /// What `idColumn` identifies, usually a table. IDs of different entities get unrelated results. If that table has
    /// another entity, its row's person is this row's too. Empty for the key space that all such tables share.
    std::string entity;

    [[nodiscard]] std::vector<std::string> columnNames() const;
};

/// All inputs of a job except the data and the key.
struct Plan {
    static constexpr int version = 1;

    AlgorithmCatalog catalog; ///< Includes the plan's custom algorithms.
    DetectionRules detection;
    TargetPlatform target = TargetPlatform::Maskwright;
    std::vector<TablePlan> tables;
    std::vector<ForeignKey> foreignKeys; ///< In addition to those that a database declares.
    std::string customerTable; ///< The table that a PROD list refers to; empty to infer it from the ID column.

    /// Rejects unknown JSON keys in `text`, so that a misspelled key cannot be ignored.
    static Result<Plan> parse(std::string_view text);
    static Result<Plan> load(const std::string& path);
    /// Returns deterministic, indented JSON.
    [[nodiscard]] std::string toText() const;
    [[nodiscard]] Json toJson() const;

    /// Fails if the plan already has a table named `table.name`.
    Status addTable(TablePlan table);
    /// Removes the foreign keys whose child or parent table is not in `tables`.
    void removeDanglingForeignKeys();
    /// Returns the plan for `table`, or null. A plan with a single table matches any name.
    [[nodiscard]] const TablePlan* findTable(const std::string& table) const;
    /// Like `findTable`, but the name must match even if there is a single table.
    [[nodiscard]] const TablePlan* findTableByName(const std::string& table) const;
};

std::string_view getLanguageName(Language language);
std::optional<Language> parseLanguage(std::string_view name);
std::optional<TargetPlatform> parseTargetPlatform(std::string_view name);

} // namespace mw
