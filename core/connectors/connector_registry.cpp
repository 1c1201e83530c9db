#include "core/connectors/connector_registry.h"

#include "core/connectors/csv/csv_connector.h"
#include "core/connectors/json/jsonl_connector.h"
#include "core/connectors/sql_connector.h"
#include "core/text/unicode.h"

#include <array>
#include <filesystem>

namespace mw {
namespace {

template <class ConnectorType>
const ConnectorType& getConnectorInstance() {
    static const ConnectorType connector;
    return connector;
}

template <class Predicate>
const FileConnector* findFileConnector(const Predicate& predicate) {
    const auto connectors = ConnectorRegistry::getFileConnectors();
    const auto found = std::ranges::find_if(connectors, predicate);
    return found == connectors.end() ? nullptr : *found;
}

const FileConnector& detectFileConnector(const std::string& path) {
    const FileConnector* connector =
        findFileConnector([&](const FileConnector* candidate) { return candidate->recognizesLocation(path); });
    if (connector == nullptr)
        connector = ConnectorRegistry::findByExtension(path);
    return connector != nullptr ? *connector : ConnectorRegistry::getDefaultConnector();
}

/// The format that `table` is stored in. For a database table, the format of `options`, or else the default.
const FileConnector& getSourceFileConnector(const TableRef& table, const ReadOptions& options) {
    if (table.text)
        return ConnectorRegistry::getInMemoryConnector();
    if (const FileConnector* requested = ConnectorRegistry::findByName(options.format))
        return *requested;
    return table.metadata ? ConnectorRegistry::getDefaultConnector() : detectFileConnector(table.location);
}

/// "a, b or c". `alternatives` has at least two elements.
Message joinConnectorAlternatives(std::vector<Message> alternatives) {
    Message last = std::move(alternatives.back());
    alternatives.pop_back();
    return Message(MessageTemplate::tr("%1 or %2"), Message::join(std::move(alternatives)), std::move(last));
}

} // namespace

std::span<const FileConnector* const> ConnectorRegistry::getFileConnectors() {
    static const auto connectors = std::to_array<const FileConnector*>({
        &getConnectorInstance<CsvConnector>(),
        &getConnectorInstance<JsonlConnector>(),
    });
    return connectors;
}

const FileConnector& ConnectorRegistry::getInMemoryConnector() {
    return getConnectorInstance<JsonlConnector>();
}

const SqlConnector& ConnectorRegistry::getSqlConnector() {
    return getConnectorInstance<SqlConnector>();
}

const FileConnector* ConnectorRegistry::findByName(std::string_view name) {
    return findFileConnector([&](const FileConnector* connector) { return connector->traits().name == name; });
}

const FileConnector* ConnectorRegistry::findByExtension(const std::string& path) {
    return findFileConnector([extension = getLowercaseExtension(path)](const FileConnector* connector) {
        return std::ranges::contains(connector->traits().extensions, extension);
    });
}

const Connector& ConnectorRegistry::getForLocation(const std::string& location) {
    if (getSqlConnector().recognizesLocation(location))
        return getSqlConnector();
    return detectFileConnector(location);
}

const Connector& ConnectorRegistry::getForTable(const TableRef& table, const ReadOptions& options) {
    if (table.metadata)
        return getSqlConnector();
    return getSourceFileConnector(table, options);
}

const FileConnector& ConnectorRegistry::getForOutputFile(const std::string& path, const TableRef& table,
                                                         const ReadOptions& options) {
    const FileConnector* connector = findByExtension(path);
    if (connector != nullptr &&
        !std::ranges::contains(connector->traits().genericExtensions, getLowercaseExtension(path)))
        return *connector;
    return getSourceFileConnector(table, options);
}

const FileConnector& ConnectorRegistry::getForOutputDirectory(const TableRef& table, const ReadOptions& options) {
    return table.metadata ? getDefaultConnector() : getSourceFileConnector(table, options);
}

std::vector<std::string> ConnectorRegistry::getFileExtensions() {
    std::vector<std::string> extensions;
    for (const FileConnector* connector : getFileConnectors())
        extensions.append_range(connector->traits().extensions);
    return extensions;
}

std::string ConnectorRegistry::getFileDialogPatterns() {
    std::vector<std::string> extensions = getFileExtensions();
    extensions.append_range(getSqlConnector().traits().extensions);
    std::string patterns;
    for (const std::string& extension : extensions)
        patterns.append(patterns.empty() ? "*" : " *").append(extension);
    return patterns;
}

Message ConnectorRegistry::describeFormatNames() {
    std::vector<Message> names;
    for (const FileConnector* connector : getFileConnectors())
        names.emplace_back(connector->traits().name);
    return joinConnectorAlternatives(std::move(names));
}

Message ConnectorRegistry::describeConnectors() {
    std::vector<Message> names;
    for (const FileConnector* connector : getFileConnectors())
        names.emplace_back(connector->traits().displayName);
    names.emplace_back(getSqlConnector().traits().displayName);
    return joinConnectorAlternatives(std::move(names));
}

std::string getLowercaseExtension(const std::string& path) {
    return foldCase(std::filesystem::path(path).extension().string());
}

} // namespace mw
