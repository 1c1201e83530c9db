#include "app/cli/mask_options.h"

#include "core/io/key_file.h"
#include "core/plan/customer_file.h"

#include <CLI/CLI.hpp>

namespace mw::cli {
namespace {

Status applyScopeOptions(const MaskOptions& options, JobSpec& job) {
    job.mask().scope.environment = MW_TRY(parseEnvironment(options.environment));
    if (!options.nearIds.empty())
        job.mask().scope.inexactIdPolicy =
            options.nearIds == "match" ? InexactIdPolicy::Match : InexactIdPolicy::Ignore;
    if (options.customersFile == "-" && std::ranges::count(job.source.locations, "-") > 0)
        return makeUsageError(ErrorCode::Usage,
                              MessageTemplate::tr("Standard input cannot be both the source and the customer list."));
    if (!options.customersFile.empty()) {
        IdList ids = MW_TRY(loadCustomers(options.customersFile));
        job.mask().scope.customers = std::make_shared<CustomerList>(std::move(ids));
    }
    return {};
}

void declareScopeOptions(CLI::App& app, MaskOptions& options) {
    MaskingScope& scope = options.job.mask().scope;
    CLI::App& group = *app.add_option_group("Environment");
    group
        .add_option("--environment", options.environment,
                    "DEV (default) and UAT mask every row; PROD masks only the listed customers' rows")
        ->type_name("NAME");
    declareFileOption(group, "--customers", options.customersFile,
                      "For PROD: the customer list, with one ID per line under the header Id");
    group
        .add_option("--near-ids", options.nearIds,
                    "Whether IDs such as 00417, 417.0 and 417, or A7 and a7, match. Default: stop with status 3")
        ->type_name("match|ignore")
        ->check(CLI::IsMember({"match", "ignore"}).description(""));
    group
        .add_option("--customer-table", options.job.mask().customerTable,
                    "The table whose IDs the customer list contains. Default: the one whose key is the ID column")
        ->type_name("NAME");
    group.add_flag("--allow-no-match", scope.allowsNoMatch, "Continue if the customer list matches no row");
    group.add_flag("--allow-personal-id", scope.allowsPersonalId, "Continue if the ID column is itself personal");
    group.add_flag("--allow-mixed-ids", scope.allowsMixedIds,
                   "Continue if the tables' ID columns have different names");
}

} // namespace

void MaskOptions::declareOptions(CLI::App& app) {
    app.add_option("--keep", job.mask().keptColumns,
                   "Copy this column unmasked, even if it contains personal data; repeatable")
        ->type_name("COLUMN")
        ->allow_extra_args(false);
    app.add_flag("--keep-unassigned", job.mask().keepUnassigned,
                 "Copy every undecided column unmasked, even if it contains personal data");
    app.add_flag("--strict", job.mask().strict, "Fail at the first non-conforming value");
    app.add_option("--date-format", dateFormats, "A Java pattern, such as Born=dd/MM/yyyy; repeatable")
        ->type_name("COLUMN=PATTERN")
        ->allow_extra_args(false);
    declareKeyFileOption(app, keyFile);
    declareFileOption(app, "--vault", job.vaultPath,
                      "The vault that records the originals of tokens; created if it does not exist");
    declareScopeOptions(app, *this);
    source.declareOptions(app);
}

Result<JobSpec> MaskOptions::toJob() const {
    JobSpec result = job;
    for (const std::string& format : dateFormats) {
        const std::size_t separatorOffset = format.rfind('=');
        if (separatorOffset == std::string::npos || separatorOffset + 1 == format.size())
            return makeUsageError(ErrorCode::Usage,
                                  MessageTemplate::tr("--date-format takes COLUMN=PATTERN, such as Born=dd/MM/yyyy."));
        result.mask().dateFormats.emplace_back(format.substr(0, separatorOffset), format.substr(separatorOffset + 1));
    }
    MW_TRY(applyScopeOptions(*this, result));
    MW_TRY(source.applyTo(result));
    result.destination.protectedFiles = {source.assignmentFile, source.planFile, keyFile, getDefaultKeyPath(),
                                         customersFile};
    return result;
}

} // namespace mw::cli
