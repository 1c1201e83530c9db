#include "core/connectors/dataset.h"

#include "core/common/logging.h"
#include "core/connectors/connector_registry.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <filesystem>
#include <map>

namespace mw {
namespace fs = std::filesystem;
namespace {

Status addFileTables(const Connector& connector, const fs::path& file, const fs::path& relativePath, Dataset& dataset) {
    const Dataset opened = MW_TRY(connector.openDataset({.location = file, .relativePath = relativePath}));
    dataset.tables.append_range(opened.tables);
    dataset.notes.append_range(opened.notes);
    return {};
}

Status listDirectory(const fs::path& directory, Dataset& dataset) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(directory, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().filename().native().starts_with('.'))
            entry.disable_recursion_pending();
        else if (std::error_code ignored; entry->is_symlink(ignored) || !entry->is_directory(ignored))
            files.push_back(entry->path());
    }
    if (error)
        return makeError(ErrorCode::InputRead, MessageTemplate::tr("Cannot read the directory %1: %2."),
                         directory.string(), error.message());
    std::ranges::sort(files);

    std::vector<Message> skippedFiles;
    for (const fs::path& file : files) {
        const fs::path relativePath = file.lexically_relative(directory);
        const FileConnector* connector = ConnectorRegistry::findByExtension(file);
        if (connector != nullptr && isTableFile(file) && fs::file_size(file, error) > 0)
            MW_TRY(addFileTables(*connector, file, relativePath, dataset));
        else
            skippedFiles.emplace_back(relativePath.string());
    }
    if (skippedFiles.size() == files.size()) {
        std::vector<Message> extensions;
        for (const std::string& extension : ConnectorRegistry::getFileExtensions())
            extensions.emplace_back(extension);
        return makeError(
            ErrorCode::InputNoTables,
            MessageTemplate::tr("The directory %1 contains no table file. The supported extensions are %2."),
            directory.string(), Message::join(std::move(extensions)));
    }
    if (!skippedFiles.empty()) {
        dataset.notes.emplace_back(MessageTemplate::tr("Skipped files that are empty or are not tables: %1."),
                                   Message::join(std::move(skippedFiles)));
    }
    dataset.hasDirectory = true;
    return {};
}

} // namespace

TableRef makeDatabaseTableRef(std::shared_ptr<db::Database> database, const std::string& location,
                              TableMetadata metadata) {
    // Escape the name, so that the file path cannot leave the output directory.
    std::string file;
    for (const char c : metadata.name)
        file += c == '/' ? "%2F" : std::string(1, c);
    std::string name = metadata.name;
    return {std::move(name), location, (file.starts_with('.') ? "%2E" + file.substr(1) : file) + ".csv",
            std::move(database), std::make_shared<const TableMetadata>(std::move(metadata))};
}

std::vector<ForeignKey> Dataset::foreignKeys() const {
    std::vector<ForeignKey> keys;
    for (const TableMetadata& metadata : database ? database->tables() : std::span<const TableMetadata>())
        keys.insert(keys.end(), metadata.foreignKeys.begin(), metadata.foreignKeys.end());
    return keys;
}

std::string TableRef::label() const {
    if (metadata)
        return name;
    return location == "-" ? MessageTemplate::tr("standard input").translated() : location;
}

Result<Dataset> openDataset(const std::vector<std::string>& locations, const TableSelection& selection,
                            const DatabaseAccess& access) {
    Dataset dataset;
    for (const std::string& location : locations) {
        std::error_code error;
        if (location == "-") {
            if (std::ranges::count(locations, location) > 1)
                return makeUsageError(ErrorCode::InputStdinTwice,
                                      MessageTemplate::tr("Standard input can be read only once."));
            dataset.tables.push_back({"stdin", location, "stdin.csv"});
            continue;
        }
        const Connector& connector = ConnectorRegistry::getForLocation(location);
        if (connector.traits().isDatabase)
            return connector.openDataset({location, {}, selection, access, locations.size() == 1});
        if (fs::is_directory(location, error)) {
            MW_TRY(listDirectory(location, dataset));
        } else if (error) {
            return makeError(ErrorCode::InputRead, MessageTemplate::tr("Cannot read %1: %2."), location,
                             error.message());
        } else {
            MW_TRY(addFileTables(connector, location, fs::path(location).filename(), dataset));
        }
    }
    if (selection != TableSelection())
        return makeUsageError(ErrorCode::Usage,
                              MessageTemplate::tr("Tables and queries can be chosen only from a database."));
    // Files that differ only in their extension keep it in their name, so that a plan can distinguish them.
    std::map<std::string, int> nameCounts;
    for (const TableRef& table : dataset.tables)
        ++nameCounts[table.name];
    for (TableRef& table : dataset.tables) {
        if (nameCounts[table.name] > 1)
            table.name = table.relativePath;
    }
    return dataset;
}

Result<std::unique_ptr<TableReader>> createTableReader(const TableRef& table, const ReadOptions& options,
                                                       const Progress* progress) {
    std::unique_ptr<TableReader> reader =
        MW_TRY(ConnectorRegistry::getForTable(table, options).createReader(table, options, progress));
    logEvent(LogCategory::Source, "source opened", {LogField::fromName("table", table.name)});
    return reader;
}

bool isTableFile(const std::string& path) {
    return ConnectorRegistry::findByExtension(path) != nullptr &&
           !isInWordList(foldCase(fs::path(path).stem().string()), "readme license licence notice leeme");
}

} // namespace mw
