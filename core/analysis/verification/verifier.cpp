#include "core/analysis/verification/verifier.h"

#include "core/analysis/job_analysis.h"
#include "core/analysis/verification/orphan_count.h"
#include "core/analysis/verification/table_comparison.h"
#include "core/common/parallel.h"
#include "core/execution/job_tables.h"
#include "core/execution/schema_leak_check.h"
#include "core/execution/table_scheduler.h"
#include "core/platform/output_file.h"

#include <deque>

namespace mw {
namespace {

class Verifier {
public:
    Verifier(const JobSpec& job, const Dataset& source, const Dataset& copy, Progress& progress)
        : job_(&job), source_(&source), copy_(&copy), progress_(&progress) {}

    Result<VerificationReport> run() && {
        const std::shared_ptr<const Profiler> profiler = MW_TRY(Profiler::create(job_->plan.detection));
        MW_TRY(prepareSource(*profiler));
        MW_TRY(prepareCopy());
        std::vector<SearchedTable> tables(std::from_range, expected_ | std::views::transform(&ExpectedMasking::table));
        for (const ComparedTable& table : compared_) {
            SearchedTable& searched = tables.emplace_back(
                IdentifiedTable{table.source ? expected_[*table.source].table.name : table.ref.name, table.schema},
                table.ref, table.readOptions);
            searched.decisions.columns.resize(table.schema.size());
            searched.identifierKinds.resize(table.schema.size());
            progress_->total += table.size;
        }
        IdentifierSearch search(std::move(tables), foreignKeys_, job_->plan.detection.allowList,
                                (key_form::allInCells & ~key_form::digest) | (copy_->database ? key_form::surname : 0));
        MW_TRY(search.buildIndex(nullptr, *progress_));
        std::deque<TableComparison> comparisons;
        for (const ComparedTable& table : compared_) {
            TableComparison& comparison =
                comparisons.emplace_back(table, table.source ? &expected_[*table.source] : nullptr, search,
                                         expected_.size() + comparisons.size());
            MW_TRY(addErrorContext(table.ref.label(), comparison.run(*progress_, report_)));
        }
        MW_TRY(searchDefinitions(search));
        for (const IdentifierCopy& copy : MW_TRY(search.finish(true, *progress_)))
            reportCopy(search, copy, comparisons);
        for (const auto& [sources, count] : search.index()->sharedKeyCounts())
            report_.indexedKeyCount +=
                sources.first == sources.second && sources.first < search.schema().sources.size() ? count : 0;
        MW_TRY(checkForeignKeys(search.tables()));
        addLimitations();
        return std::move(report_);
    }

private:
    Status prepareSource(const Profiler& profiler) {
        std::vector<Message> notes;
        const std::unique_ptr<RowSelector> selector = MW_TRY(createRowSelector({}, notes));
        JobTables jobTables = MW_TRY(JobTables::create(*job_, *source_, *selector, notes));
        foreignKeys_ = std::move(jobTables.foreignKeys);
        expected_.resize(jobTables.tables.size());
        const auto getTable = [&](std::size_t index) -> const TableRef& { return jobTables.tables[index].ref; };
        return forEachTable(expected_.size(), getTable, true, [&](std::size_t index) -> Status {
            const auto& [ref, plan] = jobTables.tables[index];
            expected_[index] = MW_TRY(addErrorContext(
                ref.label(), ExpectedMasking::create(ref, plan, job_->plan.catalog, profiler, *progress_)));
            return {};
        });
    }

    Status prepareCopy() {
        const std::vector<std::string> names(
            std::from_range,
            expected_ | std::views::transform([](const ExpectedMasking& table) { return table.table.name; }));
        std::vector<bool> isCopied(names.size());
        for (const TableRef& ref : copy_->tables) {
            const std::optional<std::size_t> source =
                names.size() == 1 && copy_->tables.size() == 1 ? 0 : findNameIndex(names, ref.name);
            compared_.push_back(MW_TRY(addErrorContext(
                ref.label(), ComparedTable::create(ref, source ? &expected_[*source] : nullptr, *progress_))));
            compared_.back().source = source;
            if (source)
                isCopied[*source] = true;
        }
        if (!std::ranges::contains(isCopied, true))
            return makeUsageError(
                ErrorCode::Usage,
                MessageTemplate::tr("The copy has no table with the name of one of the source's tables."));
        for (std::size_t table = 0; table < names.size(); ++table) {
            if (!isCopied[table])
                report_.rowCounts.emplace_back(names[table], 0, std::nullopt);
        }
        return {};
    }

    Status searchDefinitions(IdentifierSearch& search) {
        if (!copy_->database)
            return {};
        const std::string query(copy_->database->dialect().definitionsQuery);
        if (query.empty()) {
            report_.limitations.emplace_back(
                MessageTemplate::tr("The views, routines and comments of this database product are not read."));
            return {};
        }
        IdentifierMatcher matcher(search.schema(), *search.index(), search.allowList());
        const auto connection = MW_TRY(copy_->database->acquireConnection(progress_));
        for (const auto& row : MW_TRY((*connection)->query(query))) {
            for (const db::Token& token : findDataTokens(row[0], copy_->database->address().engine)) {
                MW_TRY(search.searchDefinition(token.text));
                if (const auto surname = matcher.findLoneSurname(token.text)) {
                    const IdentifierSource& source = search.schema().sources[surname->source];
                    report_.nameCopies.push_back(search.describeCopy(
                        {IdentifierCopy::Location::Definitions, 0, 0, source.table, source.column, 1}));
                }
            }
        }
        return {};
    }

    void reportCopy(const IdentifierSearch& search, const IdentifierCopy& copy,
                    const std::deque<TableComparison>& comparisons) {
        const bool isInCopyTable = copy.table >= expected_.size();
        if (copy.location == IdentifierCopy::Location::Cells) {
            if (!isInCopyTable || comparisons[copy.table - expected_.size()].isShuffled(copy))
                report_.copies.push_back(search.describeCopy(copy));
        } else if (isInCopyTable || copy.location == IdentifierCopy::Location::Definitions) {
            report_.nameCopies.push_back(search.describeCopy(copy));
        }
    }

    /// `tables` are those of the source, followed by those of the copy.
    Status checkForeignKeys(std::span<const SearchedTable> tables) {
        const auto counts = MW_TRY(countOrphans(tables.subspan(expected_.size()), foreignKeys_, *progress_));
        std::vector<ForeignKey> keysWithOrphans;
        for (const auto& [key, count] : std::views::zip(foreignKeys_, counts)) {
            if (count > 0)
                keysWithOrphans.push_back(key);
        }
        const auto sourceCounts = MW_TRY(countOrphans(tables.first(expected_.size()), keysWithOrphans, *progress_));
        auto sourceCount = sourceCounts.begin();
        for (const auto& [key, count] : std::views::zip(foreignKeys_, counts)) {
            if (count)
                report_.foreignKeys.emplace_back(key, *count, *count > 0 ? (sourceCount++)->value_or(0) : 0);
        }
        return {};
    }

    void addLimitations() {
        std::vector<std::string> binaryColumns;
        for (const ComparedTable& table : compared_) {
            for (const Column& column : table.schema) {
                if (column.type == ColumnType::Binary)
                    binaryColumns.push_back(table.ref.name + "." + column.name);
            }
        }
        if (!binaryColumns.empty())
            report_.limitations.emplace_back(
                MessageTemplate::tr("Images, and encrypted or packed documents, in the binary columns %1."),
                formatQuotedList(binaryColumns));
        report_.limitations.emplace_back(
            MessageTemplate::tr("People who are named only in free text, and misspelled names."));
        report_.limitations.emplace_back(MessageTemplate::tr(
            "Identifiers in a column that is neither masked by the plan nor classified as personal."));
        report_.limitations.emplace_back(MessageTemplate::tr(
            "Re-identification from kept attributes or external data. The copy is pseudonymized, not anonymous."));
    }

    const JobSpec* job_;
    const Dataset* source_;
    const Dataset* copy_;
    Progress* progress_;
    std::vector<ExpectedMasking> expected_;
    std::vector<ComparedTable> compared_;
    std::vector<ForeignKey> foreignKeys_;
    VerificationReport report_;
};

Result<VerificationReport> executeVerification(JobSpec& job, Progress& progress) {
    const auto start = std::chrono::steady_clock::now();
    const AuditInfo started = AuditInfo::now();
    const std::string& location = job.destination.location;
    if (isStream(location) || std::ranges::any_of(job.source.locations, isStream))
        return makeUsageError(
            ErrorCode::InputStream,
            MessageTemplate::tr("A comparison reads each table more than once, so it cannot be a stream."));
    const Dataset source = MW_TRY(openDataset(job.source.locations, job.source.selection,
                                              {job.source.password, db::Database::ReadMode::Live, &progress}));
    const Dataset copy =
        MW_TRY(openDataset({location}, {}, {job.destination.password, db::Database::ReadMode::Live, &progress}));
    if (job.plan.tables.empty() && !job.mask().assignment) {
        const JobAnalysis analysis(job, source);
        job.plan = MW_TRY(analysis.suggestPlan(MW_TRY(analysis.scanSource(progress)), [](const Message&) {}));
    }
    VerificationReport report = MW_TRY(Verifier(job, source, copy, progress).run());
    report.started = started;
    report.sources.assign_range(job.source.locations | std::views::transform(db::removeSecrets));
    report.copy = db::removeSecrets(location);
    report.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return report;
}

} // namespace

Result<VerificationReport> verifyCopy(JobSpec job, Progress& progress) {
    const ThreadLimit limit(job.options.threadCount);
    Result<VerificationReport> report = catchExceptions([&] { return executeVerification(job, progress); });
    if (!report && progress.isCancelled())
        return makeCancelledError();
    return report;
}

} // namespace mw
