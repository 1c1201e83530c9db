#pragma once

#include "core/connectors/connector.h"

namespace mw {

/// Delimited text: one table per file.
class CsvConnector final : public FileConnector {
public:
    CsvConnector();

    [[nodiscard]] Result<std::unique_ptr<TableReader>> createReader(const TableRef& table, const ReadOptions& options,
                                                                    const Progress* progress) const override;
    [[nodiscard]] std::unique_ptr<TableWriter> createWriter(std::unique_ptr<OutputStream> output,
                                                            const WriteOptions& options) const override;
    [[nodiscard]] Status checkCanAppend(const Schema& first, const Schema& later) const override;
};

} // namespace mw
