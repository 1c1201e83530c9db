#pragma once

#include "core/connectors/connector.h"

namespace mw {

class SqlConnector;

/// The list of all connectors, from which `--format`, directory listing, file dialogs and output formats derive.
/// To add a file format, implement a `FileConnector` and add it to `getFileConnectors`. Thread-safe.
class ConnectorRegistry {
public:
    /// The first one is the default.
    static std::span<const FileConnector* const> getFileConnectors();
    /// The format of a file that nothing identifies, and of database tables that are written to a directory.
    static const FileConnector& getDefaultConnector() { return *getFileConnectors().front(); }
    /// The format of `TableRef::text`, and of output to memory.
    static const FileConnector& getInMemoryConnector();
    static const SqlConnector& getSqlConnector();

    /// Null if no file connector has that `name`.
    static const FileConnector* findByName(std::string_view name);
    /// Null if no file connector declares the extension of `path`, compared without case.
    static const FileConnector* findByExtension(const std::string& path);

    /// The connector that opens `location`: by its syntax or signature, else by its extension, else the default.
    static const Connector& getForLocation(const std::string& location);
    /// The connector that reads `table`. For a file, `options.format` takes precedence.
    static const Connector& getForTable(const TableRef& table, const ReadOptions& options);
    /// The connector that writes `table` to the file `path`: by its extension unless that is generic or unknown, else
    /// the one that reads the table. For a database table, the fallback is `options.format`, then the default.
    static const FileConnector& getForOutputFile(const std::string& path, const TableRef& table,
                                                 const ReadOptions& options);
    /// The connector that writes `table` to its `relativePath` in an output directory.
    static const FileConnector& getForOutputDirectory(const TableRef& table, const ReadOptions& options);

    /// The extensions of the file connectors, in registration order.
    static std::vector<std::string> getFileExtensions();
    /// The patterns for a file dialog, including database files: `*.csv *.tsv`...
    static std::string getFileDialogPatterns();
    /// The values of `--format`: "csv or jsonl".
    static Message describeFormatNames();
    /// The display names of all connectors: "delimited text, JSON Lines or a database".
    static Message describeConnectors();
};

/// The extension of `path` in lowercase, including the dot. Empty if it has none.
std::string getLowercaseExtension(const std::string& path);

} // namespace mw
