#include "core/integrations/http/endpoints.h"

#include "core/analysis/source_scanner.h"
#include "core/integrations/data_factory/data_factory.h"
#include "core/integrations/http/request_rows.h"
#include "core/plan/assignment.h"
#include "core/text/ascii.h"
#include "core/text/json.h"
#include "core/text/unicode.h"

#include <QByteArray>
#include <nlohmann/json.hpp>
#include <sodium.h>

#include <cstring>
#include <format>
#include <ranges>

namespace mw {
namespace {

constexpr std::string_view maskItemsPath = "/v1/masking/batchMask";
constexpr std::string_view maskColumnsPath = "/v1/masking/batchMaskByColumn";
constexpr std::string_view profileColumnsPath = "/v1/discovery/profileByColumn";

bool isEndpoint(std::string_view path) {
    return path == maskItemsPath || path == maskColumnsPath || path == profileColumnsPath;
}

/// Whether `code` describes a failure of the service, as opposed to an invalid request.
bool isServerError(ErrorCode code) {
    return isAnyOf(code,
                   {ErrorCode::OutOfMemory, ErrorCode::Internal, ErrorCode::SqliteDamaged, ErrorCode::SqliteFailed,
                    ErrorCode::VaultCreate, ErrorCode::VaultDamaged, ErrorCode::VaultInvalid, ErrorCode::VaultKey,
                    ErrorCode::VaultMissing, ErrorCode::VaultVersion});
}

/// Returns Delphix's domain name for `finding`, or the category code if Delphix has none.
std::string getDelphixDomain(const Finding& finding) {
    static const std::map<std::string_view, std::string_view> domains{{"given-name", "FIRST_NAME"},
                                                                      {"surname", "LAST_NAME"},
                                                                      {"full-name", "FULL_NAME"},
                                                                      {"street", "ADDRESS"},
                                                                      {"second-line", "ADDRESS_LINE2"},
                                                                      {"city", "CITY"},
                                                                      {"region", "STATE"},
                                                                      {"country", "COUNTRY"},
                                                                      {"postcode", "ZIP"},
                                                                      {"birth-date", "DOB"},
                                                                      {"EMAIL_ADDRESS", "EMAIL"},
                                                                      {"PHONE_NUMBER", "TELEPHONE_NO"},
                                                                      {"US_SSN", "SSN"},
                                                                      {"US_ITIN", "TAX_ID"},
                                                                      {"ES_NIF", "TAX_ID"},
                                                                      {"AU_TFN", "TAX_ID"},
                                                                      {"US_BANK_NUMBER", "ACCOUNT_NO"},
                                                                      {"IBAN_CODE", "ACCOUNT_NO"},
                                                                      {"CREDIT_CARD", "CREDIT CARD"},
                                                                      {"US_DRIVER_LICENSE", "DRIVING_LC"},
                                                                      {"IP_ADDRESS", "IP ADDRESS"},
                                                                      {"DOMAIN_NAME", "WEB"}};
    if (!finding.isPersonal() || !finding.category)
        return "";
    const auto found = domains.find(domains.contains(finding.kind) ? finding.kind : finding.category->code);
    return found == domains.end() ? finding.category->code : std::string(found->second);
}

Status applyDateFormatHeader(const std::string& header, JobSpec& job) {
    const Json formats = MW_TRY(parseJson(header));
    if (!formats.is_object() || !std::ranges::all_of(formats, &Json::is_string))
        return makeError(ErrorCode::RequestHeader,
                         MessageTemplate::tr("It must be one JSON object, such as {\"Born\":\"yyyyMMdd\"}."));
    for (const auto& item : formats.items())
        job.mask().dateFormats.emplace_back(item.key(), item.value());
    return {};
}

/// Returns the member names in the JSON `lines` that are `x` and an even number of hex digits.
std::set<std::string_view> findHexNames(std::string_view lines) {
    std::set<std::string_view> names;
    constexpr std::string_view prefix = "\"x";
    for (const char* next = lines.data();;) {
        // Unlike string_view::find, memmem does not stop at every quote.
        const auto* match =
            static_cast<const char*>(::memmem(next, lines.data() + lines.size() - next, prefix.data(), prefix.size()));
        if (match == nullptr)
            return names;
        const std::size_t begin = match + 1 - lines.data();
        const std::size_t end = skipWhile(lines, begin + 1, isHex);
        if ((end - begin) % 2 == 1 && charAt(lines, end) == '"' &&
            charAt(lines, lines.find_first_not_of(" \t\r", end + 1)) == ':')
            names.insert(lines.substr(begin, end - begin));
        next = lines.data() + end;
    }
}

/// Renames the columns of `table` that the request names in hex, as Delphix's templates do, and the references to them.
void renameToHexNames(TablePlan& table, const std::set<std::string_view>& hexNames) {
    Schema schema;
    for (const ColumnRule& columnRule : table.columns)
        schema.emplace_back(columnRule.name);
    const ColumnFinder finder(schema);
    for (const std::string_view hexName : hexNames) {
        if (findColumnIndex(schema, hexName))
            continue;
        const QByteArray hexDigits = QByteArray::fromStdString(std::string(hexName.substr(1)));
        for (const std::size_t index : finder.find(QByteArray::fromHex(hexDigits).toStdString()))
            table.columns[index].name = hexName;
    }
    const auto renameReference = [&](std::string& name) {
        if (const std::vector<std::size_t> indexes = finder.find(name); !indexes.empty())
            name = table.columns[indexes[0]].name;
    };
    if (table.idColumn)
        renameReference(*table.idColumn);
    for (ColumnRule& columnRule : table.columns) {
        if (const auto sexColumn = columnRule.decision.settings.find("sexColumn");
            sexColumn != columnRule.decision.settings.end())
            renameReference(sexColumn->second);
    }
}

/// Copies from `planned` to `job` the settings that an assignment cannot express, such as date formats and the ID
/// column.
void applyPlanDefaults(const TablePlan& planned, JobSpec& job) {
    Schema names;
    for (const ColumnRule& columnRule : planned.columns)
        names.emplace_back(columnRule.name);
    const ColumnFinder finder(names);
    for (ColumnRule& columnRule : *job.mask().assignment) { // NOLINT(bugprone-unchecked-optional-access)
        for (const std::size_t index : finder.find(columnRule.name)) {
            if (planned.columns[index].decision.algorithm == columnRule.decision.algorithm)
                columnRule.decision = planned.columns[index].decision;
        }
        if (job.plan.catalog.getTraits(columnRule.decision.algorithm).readsId)
            job.mask().idColumn = planned.idColumn;
    }
    job.source.language = job.source.language ? job.source.language : planned.language;
}

} // namespace

Result<Endpoints> Endpoints::create(Settings settings, const SecretKey& key) {
    std::shared_ptr<JobResources> tools = MW_TRY(JobResources::create(settings.plan, key));
    return Endpoints(std::move(settings), key, std::move(tools));
}

void Endpoints::logRequest(const http::Request& request, int status, const std::string& outcome) const {
    // An unknown path may contain personal data, so it is not logged.
    settings_.log(std::format(
        "{} {} {} {} Run-Id={}", AuditInfo::now().timestamp, status, isEndpoint(request.path) ? request.path : "-",
        outcome, Json(request.header("run-id").substr(0, 200)).dump(-1, ' ', true, Json::error_handler_t::replace)));
}

http::Response Endpoints::rejectRequest(const http::Request& request, int status, const Error& error) const {
    logRequest(request, status, std::string(getErrorName(error.code())));
    return {status, dumpCompactJson({{"timestamp", AuditInfo::now().timestamp},
                                     {"status", std::to_string(status)},
                                     {"message", error.render()},
                                     {"trace_id", request.header("run-id")}})};
}

std::optional<http::Response> Endpoints::validateHeaders(const http::Request& request) const {
    const std::string authorization = request.header("authorization");
    constexpr std::string_view scheme = "bearer ";
    // Comparing fixed-length keyed hashes leaks neither the token's length nor its content.
    const auto hashToken = [this](std::string_view token) { return key_.derive(key_label::bearerToken).derive(token); };
    if (!equalsIgnoringCase(authorization.substr(0, scheme.size()), scheme) ||
        sodium_memcmp(hashToken(trimSpaces(authorization.substr(scheme.size()))).bytes().data(),
                      hashToken(settings_.token).bytes().data(), sizeof(KeyBytes)) != 0)
        return rejectRequest(
            request, 401,
            makeError(
                ErrorCode::RequestToken,
                MessageTemplate::tr("The request needs the header \"Authorization: Bearer\" with the service's token."))
                .error());
    if (!isEndpoint(request.path))
        return rejectRequest(request, 404,
                             makeError(ErrorCode::RequestPath, MessageTemplate::tr("The endpoints are %1."),
                                       Message::join({maskItemsPath, maskColumnsPath, profileColumnsPath}))
                                 .error());
    if (request.method != "POST")
        return rejectRequest(
            request, 405,
            makeError(ErrorCode::RequestMethod, MessageTemplate::tr("The request must be a POST.")).error());
    if (const std::string encoding = foldCase(request.header("content-encoding"));
        !encoding.empty() && encoding != "identity")
        return rejectRequest(
            request, 415,
            makeError(ErrorCode::RequestEncoding, MessageTemplate::tr("The body must not be compressed.")).error());
    return std::nullopt;
}

Result<JobSpec> Endpoints::createJob(const http::Request& request, std::string lines) const {
    JobSpec job{
        .source = {.language = settings_.language, .extent = SourceExtent::Partition, .allowsAbsentFields = true},
        .destination = {.location = "reply"},
        .plan = settings_.plan,
        .vaultPath = settings_.vault,
        .options = {.resources = tools_}};
    const std::string batchId(dataFactoryBatchId);
    const std::string assignment = request.header("field-algorithm-assignment");
    TablePlan* planned = job.plan.tables.size() == 1 ? job.plan.tables.data() : nullptr;
    if (assignment.empty() && planned == nullptr)
        return makeError(ErrorCode::RequestHeader,
                         MessageTemplate::tr("The request needs the header Field-Algorithm-Assignment."));
    if (!assignment.empty())
        job.mask().assignment =
            MW_TRY(addErrorContext("Field-Algorithm-Assignment", parseAssignment(assignment, job.plan.catalog)));
    const std::set<std::string_view> hexNames = findHexNames(lines);
    if (planned != nullptr && !hexNames.empty())
        renameToHexNames(*planned, hexNames);
    if (auto& rules = job.mask().assignment) {
        // An assigned field must not count as absent because the rows name it in hex.
        TablePlan assigned{.columns = std::move(*rules)};
        if (!hexNames.empty())
            renameToHexNames(assigned, hexNames);
        rules = std::move(assigned.columns);
        if (planned != nullptr)
            applyPlanDefaults(*planned, job);
    }
    if (const std::string formats = request.header("field-date-format"); !formats.empty())
        MW_TRY(addErrorContext("Field-Date-Format", applyDateFormatHeader(formats, job)));
    const std::string strict = foldCase(request.header("fail-on-non-conformant-data"));
    if (!strict.empty() && !isInWordList(strict, "true false"))
        return makeError(ErrorCode::RequestHeader,
                         MessageTemplate::tr("Fail-On-Non-Conformant-Data must be true or false."));
    job.mask().strict = strict == "true";
    // The batch ID is a row counter, which occasionally passes the card number check.
    if (lines.contains('"' + batchId + '"'))
        job.mask().keptColumns.push_back(batchId);
    job.source.buffer = std::make_shared<std::string>(std::move(lines));
    return job;
}

Result<std::string> Endpoints::maskRows(const http::Request& request, std::string lines) const {
    JobSpec job = MW_TRY(createJob(request, std::move(lines)));
    std::string response = "{\"items\":[";
    if (!job.source.buffer->empty()) {
        response.reserve(job.source.buffer->size() * 5 / 4);
        job.destination.buffer = &response;
        Progress progress;
        MW_TRY(runJob(job, key_, progress));
        response.pop_back();
        for (std::size_t offset = 0; (offset = response.find('\n', offset)) != std::string::npos;)
            response[offset] = ',';
    }
    response += "]}";
    return response;
}

Result<std::string> Endpoints::profileRows(std::string lines) const {
    Json details = Json::array();
    if (!lines.empty()) {
        const TableRef table{.text = std::make_shared<std::string>(std::move(lines))};
        const SourceScanner scanner({{.table = table, .language = settings_.language.value_or(Language::English)}},
                                    settings_.plan.detection, settings_.plan.catalog, tools_->profiler);
        Progress progress;
        const TableScan scan = MW_TRY(scanner.scanTable(0, progress));
        for (const auto& [column, found] : std::views::zip(scan.schema, scan.columns)) {
            details.push_back({{"columnName", column.name},
                               {"domain", getDelphixDomain(found.finding)},
                               {"algorithm", found.suggestion(TargetPlatform::Delphix).algorithm},
                               {"confidence", found.finding.percent() / 100.0},
                               {"rowsConsidered", scan.scannedRowCount.value_or(0)}});
        }
    }
    return dumpCompactJson({{"items", {{"details", std::move(details)}}}});
}

http::Response Endpoints::handleRequest(const http::Request& request) const {
    const auto start = std::chrono::steady_clock::now();
    Result<std::string> response = [&]() -> Result<std::string> {
        std::string lines = MW_TRY(request.path == maskItemsPath
                                       ? convertItemsToJsonLines(request.body)
                                       : convertColumnsToJsonLines(request.body, request.path == profileColumnsPath));
        return request.path == profileColumnsPath ? profileRows(std::move(lines)) : maskRows(request, std::move(lines));
    }();
    if (!response) {
        const ErrorCode code = response.error().code();
        const int status = isServerError(code) ? 500 : 400;
        return rejectRequest(request, code == ErrorCode::LimitRequest ? 413 : status, response.error());
    }
    const auto elapsed =
        std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
    logRequest(request, 200, std::format("bytes={} ms={}", request.body.size(), elapsed.count()));
    return {200, std::move(*response)};
}

} // namespace mw
