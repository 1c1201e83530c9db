#pragma once

#include "core/connectors/dataset.h"
#include "core/io/encoding.h"
#include "core/io/output_stream.h"
#include "core/table/table_writer.h"

namespace mw {

/// Where the column names of a table come from.
enum class ColumnNameSource : std::uint8_t {
    Catalog,   ///< The source declares them.
    HeaderRow, ///< The first row, which may in fact be data.
    MemberPath ///< Paths of nested members, such as `phones[].number`. They are data, and a record may omit any.
};

/// A member of `ReadOptions` that the user can set.
enum class ReadOption : std::uint8_t { Delimiter, Encoding, Header, SkipRows, SkipBadRows };

/// What a connector declares. Extensions are lowercase and include the dot.
struct ConnectorTraits {
    std::string name;            ///< For a file connector, the value of `--format`.
    MessageTemplate displayName; ///< For use inside a sentence.
    std::vector<std::string> extensions;
    /// The subset of `extensions` that does not determine the format of a destination, such as `.txt`.
    std::vector<std::string> genericExtensions;
    /// Further extensions that a destination may have when `--format` names this connector.
    std::vector<std::string> optInExtensions;
    std::string signature;           ///< The first bytes of every file in this format. Empty if there are none.
    std::vector<ReadOption> options; ///< The options that apply to its tables.
    ColumnNameSource columnNameSource = ColumnNameSource::Catalog;
    bool supportsArrays = false; ///< Whether a record can contain arrays, and thus span several rows of a batch.
    bool isDatabase = false;     ///< Whether it supports `TableSelection`, and must be the only source of a job.
};

/// The arguments of `Connector::openDataset`.
struct DatasetRequest {
    std::string location;
    std::string relativePath; ///< The path of a file within its source directory, or else its file name.
    TableSelection selection;
    DatabaseAccess access;
    bool isOnlySource = true; ///< False if other locations are opened with this one.
};

/// A file format or a kind of database. Connectors are immutable and thread-safe; `ConnectorRegistry` owns them.
class Connector {
public:
    explicit Connector(ConnectorTraits traits) : traits_(std::move(traits)) {}
    virtual ~Connector() = default;

    [[nodiscard]] const ConnectorTraits& traits() const { return traits_; }
    [[nodiscard]] bool hasMemberPaths() const { return traits_.columnNameSource == ColumnNameSource::MemberPath; }

    /// Whether `location` belongs to this connector regardless of its extension. By default, whether it is a regular
    /// file that starts with the declared signature.
    [[nodiscard]] virtual bool recognizesLocation(const std::string& location) const;
    /// Lists the tables at `request.location`, without reading their rows.
    [[nodiscard]] virtual Result<Dataset> openDataset(const DatasetRequest& request) const = 0;
    /// `progress`, if not null, must outlive the reader.
    [[nodiscard]] virtual Result<std::unique_ptr<TableReader>>
    createReader(const TableRef& table, const ReadOptions& options, const Progress* progress) const = 0;

private:
    ConnectorTraits traits_;
};

/// The options of `FileConnector::createWriter`.
struct WriteOptions {
    std::string extension;            ///< The destination's, in lowercase.
    std::optional<Encoding> encoding; ///< Unset to keep the encoding of the first table.
    std::optional<char> delimiter;    ///< For tables that have none of their own. Unset to derive it from `extension`.
};

/// A connector whose tables are stored in a file or a stream.
class FileConnector : public Connector {
public:
    using Connector::Connector;

    /// By default, a file is one table, named by `request.relativePath` without its extension.
    [[nodiscard]] Result<Dataset> openDataset(const DatasetRequest& request) const override;
    [[nodiscard]] virtual std::unique_ptr<TableWriter> createWriter(std::unique_ptr<OutputStream> output,
                                                                    const WriteOptions& options) const = 0;
    /// Fails if a table with the schema `later` cannot follow one with the schema `first` in the same file.
    [[nodiscard]] virtual Status checkCanAppend(const Schema& /*first*/, const Schema& /*later*/) const { return {}; }
};

} // namespace mw
