#include "core/execution/destination.h"

#include "core/connectors/connector_registry.h"
#include "core/connectors/sql_connector.h"
#include "core/execution/leak_check.h"
#include "core/execution/sampled_table.h"
#include "core/execution/schema_leak_check.h"
#include "core/io/file_stream.h"
#include "core/io/memory_stream.h"
#include "core/platform/regular_file.h"

#include <filesystem>
#include <set>

namespace mw {
namespace fs = std::filesystem;
namespace {

bool isDirectoryDestination(const std::string& destination, const Dataset& sourceCatalog) {
    std::error_code error;
    if (destination == "-")
        return false;
    if (fs::exists(destination, error))
        return fs::is_directory(destination, error);
    return destination.ends_with('/') || ((sourceCatalog.hasDirectory || sourceCatalog.tables.size() > 1) &&
                                          ConnectorRegistry::findByExtension(destination) == nullptr);
}

} // namespace

Status Destination::resolveOutputPaths(const Dataset& sourceCatalog, std::span<const PlannedTable> tables) {
    const JobSpec& job = *job_;
    for (const std::string& source : job.source.locations) {
        if (isWithinDirectory(job.destination.location, source))
            return makeError(
                ErrorCode::OutputIsSource,
                MessageTemplate::tr("%1 is inside the source directory %2, which is treated as read-only."),
                job.destination.location, source);
    }
    std::set<std::optional<platform::RegularFileId>> inputs;
    for (const TableRef& table : sourceCatalog.tables)
        inputs.insert(platform::getRegularFileId(table.location, platform::StandardStream::Input));
    for (const std::string& path : job.destination.protectedFiles)
        inputs.insert(platform::getRegularFileId(path, platform::StandardStream::Input));
    inputs.erase(std::nullopt);

    mirrorsDirectory_ = !load_ && isDirectoryDestination(job.destination.location, sourceCatalog);
    if (!load_)
        MW_TRY(checkDestinationExtension(job.destination.location, mirrorsDirectory_ || sourceCatalog.database
                                                                       ? ""
                                                                       : job.source.readOptions.format));
    std::set<std::string> usedPaths;
    for (const PlannedTable& table : tables) {
        const std::string& output = outputPaths_.emplace_back(
            mirrorsDirectory_ ? (fs::path(job.destination.location) / table.ref.relativePath).string()
                              : job.destination.location);
        if (!usedPaths.insert(output).second) {
            if (mirrorsDirectory_)
                return makeError(ErrorCode::OutputConflict,
                                 MessageTemplate::tr("Two sources would both be written to %1."), output);
            continue;
        }
        if (inputs.contains(platform::getRegularFileId(output, platform::StandardStream::Output)))
            return makeOutputIsInputError(output);
        if (isSameFile(output, job.vaultPath))
            return makeError(ErrorCode::OutputIsSource, MessageTemplate::tr("The destination %1 is the job's vault."),
                             output);
        MW_TRY(OutputFile::checkAvailable(output, {.overwrite = job.destination.overwrite || job.destination.reload}));
    }
    return {};
}

Result<Destination> Destination::create(const JobSpec& job, const Dataset& sourceCatalog,
                                        std::span<const PlannedTable> tables, const Progress& progress) {
    Destination destination;
    destination.job_ = &job;
    if (job.destination.buffer != nullptr)
        return destination;
    const std::optional<db::Address> address =
        db::Address::parseDestination(job.destination.location, job.destination.password);
    if (!address && db::isServer(job.destination.location))
        return db::makeUnknownServerError(job.destination.location);
    if (job.destination.location.empty() || (job.destination.reload && !address))
        return makeUsageError(ErrorCode::Usage, job.destination.reload
                                                    ? MessageTemplate::tr("Only a database can be reloaded.")
                                                    : MessageTemplate::tr("The job has no destination."));
    if (address)
        destination.load_ = {.destination = *address,
                             .source = sourceCatalog.database,
                             .overwrite = job.destination.overwrite,
                             .progress = &progress};
    if (!db::isServer(job.destination.location))
        MW_TRY(destination.resolveOutputPaths(sourceCatalog, tables));
    if (address && destination.load_ && job.destination.reload)
        destination.load_->reloadedDatabase = MW_TRY(
            addErrorContext(address->location, db::Database::open(*address, db::Database::ReadMode::Live, &progress)));
    return destination;
}

Result<std::optional<Destination::TableConstraints>> Destination::getTableConstraints(const TableRef& table,
                                                                                      const Schema& schema) const {
    if (!load_)
        return std::nullopt;
    TableMetadata metadata = table.metadata ? *table.metadata : TableMetadata{.name = table.name, .columns = schema};
    if (load_->reloadedDatabase)
        return TableConstraints{MW_TRY(db::findReloadedTable(*load_->reloadedDatabase, metadata)),
                                load_->reloadedDatabase};
    if (db::copiesDefinition(load_->source.get(), load_->destination, metadata))
        return TableConstraints{std::move(metadata), load_->source};
    for (Column& column : metadata.columns)
        column.isGenerated = false;
    return TableConstraints{std::move(metadata), nullptr, true};
}

const FileConnector* Destination::findFileConnector(const PreparedTable& table) const {
    if (load_)
        return nullptr;
    return mirrorsDirectory_
               ? &ConnectorRegistry::getForOutputDirectory(table.table, table.readOptions)
               : &ConnectorRegistry::getForOutputFile(job_->destination.location, table.table, table.readOptions);
}

Result<std::unique_ptr<TableWriter>> Destination::createWriter(std::span<const PreparedTable> tables,
                                                               std::size_t firstTableIndex,
                                                               std::function<Status()> beforeRelease,
                                                               LeakCheck* leakCheck) const {
    if (load_) {
        db::LoadSpec load = *load_;
        load.beforeRelease = std::move(beforeRelease);
        load.maskDefinition = [job = job_, engine = load.destination.engine, leakCheck](const Message& objectName,
                                                                                        std::string& sql) -> Status {
            if (job->destination.allowsSchemaFindings)
                return {};
            MW_TRY(checkDefinitionForLeaks(objectName, sql, engine, AllowList(job->plan.detection.allowList)));
            return leakCheck != nullptr ? leakCheck->maskDefinition(sql, engine) : Status();
        };
        for (const PreparedTable& table : tables)
            load.tables.push_back(table.toLoadedTable());
        return addErrorContext(load_->destination.location, SqlConnector::createWriter(std::move(load)));
    }
    if (job_->destination.buffer != nullptr)
        return ConnectorRegistry::getInMemoryConnector().createWriter(
            std::make_unique<MemoryOutputStream>(*job_->destination.buffer, std::move(beforeRelease)), {});
    const fs::path path = outputPaths_[firstTableIndex];
    std::optional<Encoding> encoding;
    if (!job_->destination.encoding.empty())
        encoding = MW_TRY(Encoding::fromName(job_->destination.encoding));
    if (mirrorsDirectory_)
        MW_TRY(createParentDirectories(path));
    auto output = MW_TRY(createOutputStream(
        path, {.overwrite = job_->destination.overwrite, .beforeRelease = std::move(beforeRelease)}));
    return findFileConnector(tables[firstTableIndex])
        ->createWriter(std::move(output),
                       {getLowercaseExtension(path), std::move(encoding), job_->source.readOptions.delimiter});
}

} // namespace mw
