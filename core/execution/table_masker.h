#pragma once

#include "core/detection/identifiers/identifier_matcher.h"
#include "core/detection/leak_scanner.h"
#include "core/masking/column_masker.h"
#include "core/plan/column_error.h"
#include "core/plan/table_decisions.h"

#include <mutex>

namespace mw {

/// Caches one `ColumnMasker` for each pair of algorithm and context, across columns and tables. Thread-safe.
class MaskerCache {
public:
    MaskerCache(AlgorithmCatalog catalog, const SecretKey& key) : catalog_(std::move(catalog)), key_(key) {}

    Result<std::shared_ptr<const ColumnMasker>> getMasker(const std::string& algorithm, const ColumnContext& context);
    [[nodiscard]] const AlgorithmCatalog& catalog() const { return catalog_; }
    [[nodiscard]] SecretKey deriveKey(std::string_view label) const { return key_.derive(label); }

private:
    AlgorithmCatalog catalog_;
    SecretKey key_;
    std::mutex mutex_;
    std::map<std::pair<std::string, ColumnContext>, std::shared_ptr<const ColumnMasker>> maskers_;
};

/// Applies each column's decision to the selected rows of a batch. Immutable and thread-safe.
class TableMasker {
public:
    /// Without `known`, only the identifiers in each batch's own rows are known, and `sameAs` has no effect.
    TableMasker(const Schema& schema, const TableDecisions& decisions, MaskerCache& maskerCache,
                std::optional<KnownIdentifiers> known = std::nullopt);

    /// Fails if a column's algorithm could not be bound, independently of any row.
    [[nodiscard]] Status validateMaskers() const;

    /// Masks the masked columns of `batch`, and scans each kept column with its entry in `leakScanners`. Returns the
    /// counts by column index. Fails on a leak, and if `strict`, on a non-conforming value.
    Result<std::vector<MaskCounts>> maskBatch(Batch& batch, std::span<const LeakScanner> leakScanners,
                                              bool strict) const;

    /// Fails if a selected row of a kept column has an identifier that its entry in `leakScanners` detects.
    [[nodiscard]] Status checkKeptColumns(const Batch& batch, std::span<const LeakScanner> leakScanners) const;
    /// Fills `batch.personKeys`, unless it is filled or the table has no entity.
    void assignPersonKeys(Batch& batch) const;

    /// The indexes of the masked columns, each after the columns that its algorithm reads.
    [[nodiscard]] const std::vector<std::size_t>& maskedColumns() const { return maskOrder_; }
    /// Masks one column. The error does not name the column or its algorithm.
    Result<MaskedColumn> maskColumn(Batch& batch, std::size_t column) const;
    /// Masks the masked columns among `columns`, and any column that they may read. Only errors in `columns` are
    /// returned.
    Status maskColumns(Batch& batch, std::span<const std::size_t> columns) const;
    /// The same, but a column that fails is left unmasked, and the others are still masked.
    void tryMaskColumns(Batch& batch, std::span<const std::size_t> columns) const;
    /// Null unless the column is masked.
    [[nodiscard]] const ColumnMasker* findMasker(std::size_t column) const {
        return steps_[column].masker.value_or(nullptr).get();
    }

private:
    struct ColumnStep {
        std::string name;
        ColumnType type = ColumnType::Undeclared;
        std::string algorithm;
        bool isLeakScanned = false;
        int stage = 0;
        bool readsId = false;
        bool readsRow = false;
        Result<std::shared_ptr<const ColumnMasker>> masker;
    };

    /// Returns the masked columns among `columns`, and any column that they may read, in the order of masking.
    [[nodiscard]] std::vector<std::size_t> listRequiredColumns(std::span<const std::size_t> columns) const;

    struct Entity {
        std::string name;
        std::size_t idColumn;
        SecretKey key;
    };

    Language language_;
    KnownIdentifiers known_;
    std::optional<Entity> entity_;
    std::vector<ColumnStep> steps_;
    std::vector<std::size_t> maskOrder_;
};

} // namespace mw
