#include "core/connectors/sql/connection.h"
#include "core/connectors/sql/sql_text.h"
#include "core/text/ascii.h"

#include <cmath>
#include <format>
#include <functional>

namespace mw::db {
namespace {

struct PostgresWalState {
    std::string systemIdentifier;
    std::string timeline;
    std::uint64_t position = 0;
    bool isReceiving = false;
    bool isSending = false;
    bool isArchiving = false;

    static Result<PostgresWalState> read(Connection& connection) {
        const std::vector<std::string> row =
            MW_TRY(connection.queryRow(R"(SELECT (pg_control_system()).system_identifier,
            greatest((pg_control_checkpoint()).timeline_id, (pg_control_recovery()).min_recovery_end_timeline),
            CASE WHEN pg_is_in_recovery() THEN pg_last_wal_replay_lsn() ELSE pg_current_wal_insert_lsn() END - '0/0',
            (SELECT count(*) FROM pg_stat_wal_receiver), (SELECT count(*) FROM pg_stat_replication),
            current_setting('archive_mode'))"));
        return PostgresWalState{row[0], row[1], parseUnsigned(row[2]), row[3] != "0", row[4] != "0", row[5] != "off"};
    }
};

/// A clone shares the system identifier, but is behind the standby or has no channel to it.
Status checkPostgresStandby(Connection& destination, Connection& source) {
    constexpr const char* databaseQuery = "SELECT oid, datname FROM pg_database WHERE datname = current_database()";
    if (MW_TRY(source.queryValue("SELECT pg_is_in_recovery()::int")) != "1" ||
        MW_TRY(source.queryRow(databaseQuery)) != MW_TRY(destination.queryRow(databaseQuery)))
        return {};
    // A managed service may withhold these functions. Equal OIDs and names are then the only evidence.
    const Result<PostgresWalState> standby = PostgresWalState::read(source);
    const Result<PostgresWalState> other = PostgresWalState::read(destination);
    if (!standby || !other)
        return makePrimaryError();
    const bool mayShipFiles = other->timeline == standby->timeline && (!standby->isReceiving || other->isArchiving);
    if (other->systemIdentifier == standby->systemIdentifier && other->position >= standby->position &&
        (other->isSending || mayShipFiles))
        return makePrimaryError();
    return {};
}

Status checkPostgresSubscription(Connection& destination, Connection& source) {
    const Connection::Rows slotNames =
        MW_TRY(destination.query("SELECT slot_name FROM pg_replication_slots WHERE database = current_database()"));
    if (slotNames.empty())
        return {};
    const Connection::Rows subscriptions =
        MW_TRY(source.query("SELECT subslotname FROM pg_subscription JOIN pg_database d ON d.oid = subdbid "
                            "WHERE datname = current_database()"));
    return std::ranges::find_first_of(slotNames, subscriptions) == slotNames.end() ? Status() : makePrimaryError();
}

Status checkPostgresReplica(Connection& destination, Connection& source) {
    MW_TRY(checkPostgresSubscription(destination, source));
    return checkPostgresStandby(destination, source);
}

std::string makePostgresSampleClause(double percent) {
    return std::format("TABLESAMPLE SYSTEM ({} / 1e6) REPEATABLE (1)", std::lround(std::ceil(percent * 1e6)));
}

std::string makePostgresLastNumber(const std::string& column) {
    return "substring(" + column + "::text FROM '([0-9]{1,18})[^0-9]*$')::int8";
}

Status lockPostgresTables(Connection& connection, std::span<const TableMetadata* const> tables) {
    return connection.execute("LOCK " + joinStrings(tables, std::mem_fn(&TableMetadata::getFromClause)) +
                              " IN ACCESS SHARE MODE");
}

} // namespace

const Dialect& getPostgresDialect() {
    static constexpr Dialect dialect{
        .hasSchemas = true,
        .canAddForeignKeys = true,
        .revalidatesForeignKeys = true,
        .dropColumnOptions = " CASCADE",
        .definitionsQuery = // Lower OIDs belong to the system.
        "SELECT pg_get_ruledef(oid) FROM pg_rewrite WHERE oid >= 16384 "
        "UNION ALL SELECT prosrc FROM pg_proc WHERE oid >= 16384 "
        "UNION ALL SELECT pg_get_expr(adbin, adrelid) FROM pg_attrdef "
        "UNION ALL SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE oid >= 16384 "
        "UNION ALL SELECT pg_get_expr(indpred, indrelid) FROM pg_index WHERE indpred IS NOT NULL "
        "UNION ALL SELECT quote_literal(enumlabel) FROM pg_enum "
        "UNION ALL SELECT quote_literal(description) FROM pg_description WHERE objoid >= 16384",
        .makeSampleClause = makePostgresSampleClause,
        .makeLastNumberExpression = makePostgresLastNumber,
        .lockTables = lockPostgresTables,
        .checkIsNotPrimaryOf = checkPostgresReplica};
    return dialect;
}

} // namespace mw::db
