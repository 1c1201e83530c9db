#pragma once

#include "core/connectors/connector.h"

namespace mw {

/// JSON Lines: one table per file, with one object per line.
class JsonlConnector final : public FileConnector {
public:
    JsonlConnector();

    [[nodiscard]] Result<std::unique_ptr<TableReader>> createReader(const TableRef& table, const ReadOptions& options,
                                                                    const Progress* progress) const override;
    [[nodiscard]] std::unique_ptr<TableWriter> createWriter(std::unique_ptr<OutputStream> output,
                                                            const WriteOptions& options) const override;
};

} // namespace mw
