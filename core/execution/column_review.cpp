#include "core/execution/column_review.h"

#include "core/plan/column_settings.h"
#include "core/plan/identifier_columns.h"
#include "core/plan/preflight.h"
#include "core/plan/suggestions.h"
#include "core/text/ascii.h"

#include <ranges>

namespace mw {
namespace {

Message describeColumn(const std::string& name, const Finding& finding) {
    if (!finding.isPersonal())
        return quoteName(name);
    return {MessageTemplate::tr("%1: %2, %3% (%4)"), quoteName(name), finding.label, finding.percent(),
            Message::join(finding.evidence, "; ")};
}

/// Returns whether each column needs a finding. An algorithm that implies the column's content needs none.
Result<std::vector<bool>> selectProfiledColumns(const JobSpec& job, const PreparedTable& prepared, bool profilesAll) {
    std::vector<bool> needsProfile;
    for (const auto& [column, decision] : std::views::zip(prepared.schema, prepared.decisions.columns)) {
        const AlgorithmTraits& traits = job.plan.catalog.getTraits(decision.algorithm);
        const bool lacksSettings = ColumnSettings::areMissingFrom(decision, traits);
        if (lacksSettings && job.source.extent == SourceExtent::Partition && !job.mask().assignment)
            return makeColumnError(
                ErrorKind::NeedsDecision, column.name, decision.algorithm,
                {ErrorCode::MaskNoSetting,
                 MessageTemplate::tr(
                     "The plan must give its \"category\" or \"part\", since this is only part of the column.")});
        const bool hasImpliedContent = getImpliedIdentifierKind(traits) != IdentifierKind::None || traits.readsFreeText;
        needsProfile.push_back(profilesAll || lacksSettings || (!hasImpliedContent && !decision.isReviewedKeep()));
    }
    return needsProfile;
}

/// Whether `finding` is an attribute, such as a gender or a city, that the column's `name` states. The scan then
/// suggested masking it, so the user chose to keep it.
bool isNamedAttribute(const std::string& name, const Finding& finding, const NameAnalyzer& names) {
    const IdentifierKind kind = classifyIdentifierColumn(finding, {}, {});
    return finding.category && isInWordList(finding.category->code, "SENSITIVE_ATTRIBUTE NRP LOCATION DATE_TIME") &&
           (kind == IdentifierKind::None || kind == IdentifierKind::BirthDate) &&
           std::ranges::any_of(names.analyze(name).mentions, [&](const NameAnalysis::Mention& mention) {
               return mention.support == NameAnalysis::Support::Explicit && mention.recognizer->id == finding.kind;
           });
}

/// Whether `LeakScanner` detects the values of `finding`, and so stops a job at their first line.
bool isLeftToLeakScanner(const Finding& finding, const LeakScanner& scanner, std::span<const Cell> sample) {
    const std::optional<PatternMatch> match = scanner.find(sample);
    return match && getRecognizer(match->identifier).id == finding.kind;
}

/// Fails if a column that the plan keeps has become personal.
Status checkKeptColumns(const JobSpec& job, const Profiler& profiler, const Profiler::Table& table,
                        std::span<const LeakScanner> leakScanners, std::vector<Finding> findings,
                        const PreparedTable& prepared) {
    // A few rows of a column can resemble personal data by chance.
    const double minConfidence = job.source.extent == SourceExtent::Whole && !job.source.buffer ? 0.5 : 0.9;
    const auto listViolations = [&] {
        std::vector<Message> violations;
        for (const auto& [column, finding] : std::views::enumerate(findings)) {
            const std::string& name = prepared.schema[column].name;
            if (prepared.decisions.columns[column] == Decision{Decision::Action::Keep} &&
                finding.confidence >= minConfidence && !isNamedAttribute(name, finding, profiler.nameAnalyzer()) &&
                !isLeftToLeakScanner(finding, leakScanners[column], table.sample.originalCells(column)))
                violations.push_back(describeColumn(name, finding));
        }
        return violations;
    };
    if (listViolations().empty())
        return {};
    // The scan classifies every column, which can change a finding through its context.
    findings = profiler.profile(table);
    if (listViolations().empty())
        return {};
    return Failure({ErrorKind::NeedsDecision,
                    {ErrorCode::JobKeptPersonal,
                     MessageTemplate::tr("The plan keeps these columns, but they are classified as personal:")},
                    listViolations()});
}

} // namespace

Status reviewColumns(const JobSpec& job, const SampledTable& sampled, const Profiler& profiler,
                     PreparedTable& prepared) {
    const Batch& sample = sampled.sample.rows;
    // An assignment cannot name the gender column that titles must match, so it is inferred.
    const bool infersGenderColumn =
        job.mask().assignment && std::ranges::any_of(prepared.decisions.columns, [&](const Decision& decision) {
            return job.plan.catalog.infersSexColumn(decision.algorithm);
        });
    const Profiler::Table table{prepared.table.name, prepared.schema, sample, prepared.decisions.language};
    std::vector<Finding> findings =
        profiler.profile(table, MW_TRY(selectProfiledColumns(job, prepared, infersGenderColumn)));
    const std::vector<ColumnSettings> settings =
        inferColumnSettings(prepared.schema, findings, profiler.nameAnalyzer());
    if (infersGenderColumn)
        assignSexColumn(prepared.decisions.columns,
                        {prepared.schema, sample, findings, settings, prepared.decisions.language}, job.plan.catalog);
    Status keptStatus = checkKeptColumns(job, profiler, table, sampled.leakScanners, findings, prepared);

    std::vector<Message> undecided;
    for (std::size_t column = 0; column < findings.size(); ++column) {
        Decision& decision = prepared.decisions.columns[column];
        const std::string& name = prepared.schema[column].name;
        if (decision.masks()) {
            const AlgorithmTraits& traits = job.plan.catalog.getTraits(decision.algorithm);
            decision = settings[column].applyDefaults(decision, traits);
            if (const auto violation = validateAlgorithm(traits, findings[column], sample.originalCells(column)))
                return makeColumnError(ErrorKind::NeedsDecision, name, decision.algorithm, *violation);
            prepared.identifierKinds[column] =
                classifyIdentifierColumn(findings[column], traits, sample.originalCells(column));
        } else if (!decision.isDecided()) {
            MatchCounts matchCounts;
            matchCounts.scanColumn(sampled.leakScanners[column], sample, column);
            addMatchCounts(findings[column], matchCounts, sample.rowCount, isFreeText(sample.originalCells(column)));
            if (findings[column].isPersonal() || !job.mask().assignment)
                undecided.push_back(describeColumn(name, findings[column]));
            decision = {Decision::Action::Keep};
        } else if (findings[column].isPersonal() && !prepared.generatedColumns.contains(column)) {
            prepared.keptPersonalColumns.insert(column);
        } else if (decision.action == Decision::Action::KeepAnyway && !prepared.generatedColumns.contains(column)) {
            prepared.monitoredColumns.push_back(column);
        }
    }
    if (undecided.empty())
        return keptStatus;
    const Message message =
        job.mask().assignment
            ? Message(ErrorCode::JobUnassigned,
                      MessageTemplate::tr("These columns are classified as personal and have no algorithm:"))
            : Message(ErrorCode::JobUndecided, MessageTemplate::tr("The plan has no decision for these columns:"));
    return Failure({ErrorKind::NeedsDecision, message, std::move(undecided)});
}

} // namespace mw
