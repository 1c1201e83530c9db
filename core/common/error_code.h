#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string_view>

// Each enumerator of `ErrorCode`, with its name in the service's log. The numeric values are not stored anywhere.
// clang-format off
#define MW_ERROR_CODES(X) \
    X(AlgorithmFormula, "algorithm.formula") \
    X(AlgorithmFramework, "algorithm.framework") \
    X(AlgorithmInUse, "algorithm.in-use") \
    X(AlgorithmName, "algorithm.name") \
    X(AlgorithmParameter, "algorithm.parameter") \
    X(AlgorithmUnknown, "algorithm.unknown") \
    X(AssignmentIsPlan, "assignment.is-plan") \
    X(AssignmentLinked, "assignment.linked") \
    X(AssignmentNotDelphix, "assignment.not-delphix") \
    X(AssignmentStructure, "assignment.shape") \
    X(Cancelled, "cancelled") \
    X(CategoryInvalid, "category.invalid") \
    X(CategoryPattern, "category.pattern") \
    X(CategoryUnknown, "category.unknown") \
    X(CsvDelimiter, "csv.delimiter") \
    X(CsvEmpty, "csv.empty") \
    X(CsvEncoding, "csv.encoding") \
    X(CsvFieldCount, "csv.field-count") \
    X(CsvFormat, "csv.format") \
    X(CsvNoHeader, "csv.no-header") \
    X(CsvOpenQuote, "csv.open-quote") \
    X(CsvTitle, "csv.title") \
    X(CsvUnnamedColumn, "csv.unnamed-column") \
    X(CustomersColumns, "customers.columns") \
    X(CustomersEncoding, "customers.encoding") \
    X(CustomersRounded, "customers.rounded") \
    X(DateFormat, "date.format") \
    X(DateOrder, "date.order") \
    X(DatePattern, "date.pattern") \
    X(DatabaseAddress, "db.address") \
    X(DatabaseConnect, "db.connect") \
    X(DatabaseDump, "db.dump") \
    X(DatabaseEncoding, "db.encoding") \
    X(DatabaseExists, "db.exists") \
    X(DatabaseFailed, "db.failed") \
    X(DatabaseHistory, "db.history") \
    X(DatabaseLocks, "db.locks") \
    X(DatabaseLost, "db.lost") \
    X(DatabaseNoColumn, "db.no-column") \
    X(DatabaseNoReplace, "db.no-replace") \
    X(DatabaseNoTable, "db.no-table") \
    X(DatabaseNotConnected, "db.not-connected") \
    X(DatabaseOrphans, "db.orphans") \
    X(DatabasePassword, "db.password") \
    X(DatabaseQuery, "db.query") \
    X(DatabaseReferred, "db.referred") \
    X(DatabaseRefused, "db.refused") \
    X(DatabaseRowLimit, "db.row-limit") \
    X(DatabaseTriggers, "db.triggers") \
    X(EncodingOutput, "encoding.output") \
    X(EncodingUnknown, "encoding.unknown") \
    X(EntitiesColumnExists, "entities.taken") \
    X(EraseEncoding, "erase.encoding") \
    X(FactoryColumn, "factory.column") \
    X(FactoryEmpty, "factory.nothing") \
    X(FactoryRow, "factory.row") \
    X(FieldConflict, "field.conflict") \
    X(FieldMissing, "field.missing") \
    X(ConstraintCheck, "fit.check") \
    X(ConstraintGenerated, "fit.generated") \
    X(ConstraintKept, "fit.kept") \
    X(ConstraintLength, "fit.length") \
    X(ConstraintMasked, "fit.masked") \
    X(ConstraintNull, "fit.null") \
    X(ConstraintSample, "fit.sample") \
    X(ConstraintType, "fit.type") \
    X(ConstraintUnique, "fit.unique") \
    X(InputChanged, "input.changed") \
    X(InputDatabase, "input.database") \
    X(InputNoTables, "input.no-tables") \
    X(InputRead, "input.read") \
    X(InputStdinTwice, "input.stdin-twice") \
    X(InputStream, "input.stream") \
    X(Internal, "internal") \
    X(JobKeptPersonal, "job.kept-personal") \
    X(JobNoList, "job.no-list") \
    X(JobEmpty, "job.nothing") \
    X(JobOneTable, "job.one-table") \
    X(JobPreflight, "job.preflight") \
    X(JobUnassigned, "job.unassigned") \
    X(JobUndecided, "job.undecided") \
    X(JobUnknownTable, "job.unknown-table") \
    X(JsonDuplicate, "json.duplicate") \
    X(JsonEncoding, "json.encoding") \
    X(JsonSyntax, "json.syntax") \
    X(JsonlArrays, "jsonl.arrays") \
    X(JsonlName, "jsonl.name") \
    X(JsonlNewPath, "jsonl.new-path") \
    X(JsonlRecord, "jsonl.record") \
    X(KeyMismatch, "key.differs") \
    X(KeyConflict, "key.disagree") \
    X(KeyExists, "key.exists") \
    X(KeyImport, "key.import") \
    X(KeyInvalid, "key.invalid") \
    X(KeyKept, "key.kept") \
    X(KeyLoading, "key.loading") \
    X(KeyMissing, "key.missing") \
    X(KeyRandom, "key.random") \
    X(KeySkipped, "key.skipped") \
    X(KeyUnsuitable, "key.unfit") \
    X(LimitCells, "limit.cells") \
    X(LimitColumns, "limit.columns") \
    X(LimitDepth, "limit.depth") \
    X(LimitDocument, "limit.document") \
    X(LimitHeaders, "limit.headers") \
    X(LimitRequest, "limit.request") \
    X(LimitRow, "limit.row") \
    X(MaskClusteredPositions, "mask.clustered-positions") \
    X(MaskExternal, "mask.external") \
    X(MaskNonConforming, "mask.misfit") \
    X(MaskNoCategory, "mask.no-category") \
    X(MaskNoCodes, "mask.no-codes") \
    X(MaskNoId, "mask.no-id") \
    X(MaskNoName, "mask.no-name") \
    X(MaskNoPart, "mask.no-part") \
    X(MaskNoSetting, "mask.no-setting") \
    X(MaskNoSex, "mask.no-sex") \
    X(MaskSharedId, "mask.shared-id") \
    X(NameColumn, "name.column") \
    X(NameTable, "name.table") \
    X(MaskPersonalLetters, "mask.personal-letters") \
    X(MaskShuffle, "mask.shuffle") \
    X(ModelInvalid, "model.invalid") \
    X(OutOfMemory, "memory") \
    X(OutputBusy, "output.busy") \
    X(OutputConflict, "output.clash") \
    X(OutputColumnsDiffer, "output.columns-differ") \
    X(OutputExists, "output.exists") \
    X(OutputIsDirectory, "output.folder") \
    X(OutputFormat, "output.format") \
    X(OutputIsSource, "output.is-source") \
    X(OutputWrite, "output.write") \
    X(PlanNoTable, "plan.no-table") \
    X(PlanNotAPlan, "plan.not-a-plan") \
    X(PlanSameName, "plan.same-name") \
    X(PlanStructure, "plan.shape") \
    X(PlanVersion, "plan.version") \
    X(ProdDrop, "prod.drop") \
    X(ProdJoinedRows, "prod.joined-rows") \
    X(ProdKey, "prod.key") \
    X(ProdLinkedKey, "prod.linked-key") \
    X(ProdMixedIds, "prod.mixed-ids") \
    X(ProdNearId, "prod.near-id") \
    X(ProdNoId, "prod.no-id") \
    X(ProdNoList, "prod.no-list") \
    X(ProdNoMatch, "prod.no-match") \
    X(ProdNoTable, "prod.no-table") \
    X(ProdPath, "prod.path") \
    X(ProdPersonalId, "prod.personal-id") \
    X(ProdRepeatedId, "prod.repeated-id") \
    X(ProdRoundedId, "prod.rounded-id") \
    X(ProdStream, "prod.stream") \
    X(ReportDamaged, "report.damaged") \
    X(RequestEncoding, "request.encoding") \
    X(RequestHeader, "request.header") \
    X(RequestHttp, "request.http") \
    X(RequestJson, "request.json") \
    X(RequestMethod, "request.method") \
    X(RequestPath, "request.path") \
    X(RequestStructure, "request.shape") \
    X(RequestToken, "request.token") \
    X(RestoreErased, "restore.erased") \
    X(RestoreNotAToken, "restore.not-a-token") \
    X(RestoreUnknown, "restore.unknown") \
    X(ServeListen, "serve.listen") \
    X(ServeTls, "serve.tls") \
    X(SettingsStructure, "settings.shape") \
    X(SqliteDamaged, "sqlite.damaged") \
    X(SqliteFailed, "sqlite.failed") \
    X(LeakCopy, "leak.copy") \
    X(LeakFound, "sweep.found") \
    X(LeakName, "leak.name") \
    X(LeakSchema, "sweep.schema") \
    X(TemporaryFile, "temporary-file") \
    X(TrainSlot, "train.slot") \
    X(Usage, "usage") \
    X(VaultCreate, "vault.create") \
    X(VaultDamaged, "vault.damaged") \
    X(VaultInvalid, "vault.invalid") \
    X(VaultKey, "vault.key") \
    X(VaultMissing, "vault.missing") \
    X(VaultRequired, "vault.needed") \
    X(VaultVersion, "vault.version") \
    X(VerifyFailed, "verify.failed") \
    X(WatchTable, "watch.table") \
    X(WatchSettingsChanged, "watch.terms") \
    X(WatchUnfinished, "watch.unfinished") \
    X(WorkspaceLocked, "workspace.locked") \
    X(WorkspaceOther, "workspace.other") \
    X(WorkspaceUnscanned, "workspace.unscanned") \
    X(WorkspaceVersion, "workspace.version") \
    X(WorkspaceWrite, "workspace.write")
// clang-format on

namespace mw {

/// The cause of an error. Control flow and each interface's remediation hints depend on it.
enum class ErrorCode : std::uint8_t {
    None, ///< For a message that is not an error.
#define MW_ENUMERATOR(enumerator, name) enumerator,
    MW_ERROR_CODES(MW_ENUMERATOR)
#undef MW_ENUMERATOR
};

/// Returns the name of `code`, such as "db.lost"; empty for `ErrorCode::None`.
std::string_view getErrorName(ErrorCode code);

constexpr bool isAnyOf(ErrorCode code, std::initializer_list<ErrorCode> codes) {
    return std::ranges::contains(codes, code);
}

} // namespace mw
