#include "core/connectors/sql/connection.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <map>

namespace mw::db {
namespace {

bool containsValue(const Connection::Rows& rows, const std::string& value) {
    return std::ranges::any_of(rows,
                               [&](const std::vector<std::string>& row) { return std::ranges::contains(row, value); });
}

using Variables = std::map<std::string, std::string>;

/// These need no privilege. A variable that the server lacks reads as empty.
Result<Variables> readMysqlVariables(Connection& connection) {
    Variables variables;
    for (const char* query :
         {"SHOW GLOBAL VARIABLES WHERE Variable_name IN ('server_id', 'server_uuid', 'read_only', 'log_bin', "
          "'gtid_mode', 'gtid_slave_pos', 'gtid_binlog_state', 'group_replication_group_name')",
          "SHOW GLOBAL STATUS WHERE Variable_name = 'wsrep_cluster_state_uuid'"}) {
        for (const std::vector<std::string>& row : MW_TRY(connection.query(query)))
            variables[foldCase(row[0])] = row[1];
    }
    return variables;
}

/// Whether the replica has applied a transaction that the server `primary` wrote to its binary log. A MariaDB GTID is
/// `domain-server-sequence`.
bool hasAppliedMariaDbGtid(Variables& replica, Variables& primary) {
    bool found = false;
    forEachSplit(replica["gtid_slave_pos"], ",", [&](std::string_view applied) {
        const std::string_view origin = applied.substr(0, applied.rfind('-') + 1);
        forEachSplit(primary["gtid_binlog_state"], ",", [&](std::string_view logged) {
            found |= logged.starts_with(origin) &&
                     parseUnsigned(logged.substr(origin.size())) >= parseUnsigned(applied.substr(origin.size()));
        });
    });
    return found;
}

Result<Connection::Rows> queryEither(Connection& connection, const std::string& current, const std::string& legacy) {
    const Result<Connection::Rows> rows = connection.query(current);
    return rows ? rows : connection.query(legacy);
}

Status checkMysqlReplica(Connection& destination, Connection& source) {
    if (MW_TRY(source.queryValue("SELECT database()")) != MW_TRY(destination.queryValue("SELECT database()")))
        return {};
    Variables replica = MW_TRY(readMysqlVariables(source));
    Variables other = MW_TRY(readMysqlVariables(destination));
    for (const char* cluster : {"wsrep_cluster_state_uuid", "group_replication_group_name"}) {
        if (!replica[cluster].empty() && replica[cluster] == other[cluster])
            return makePrimaryError();
    }
    if (other["log_bin"] != "ON")
        return {};
    const std::string& uuid = other["server_uuid"];
    if (uuid.empty() || replica["server_uuid"].empty())
        return hasAppliedMariaDbGtid(replica, other) ? makePrimaryError() : Status();
    // A disk snapshot of the source has the source's own UUID.
    if (uuid == replica["server_uuid"])
        return {};
    if (replica["gtid_mode"] == "ON")
        return MW_TRY(source.queryValue("SELECT @@global.gtid_executed")).contains(uuid) ? makePrimaryError()
                                                                                         : Status();
    if (const auto channels = queryEither(source, "SHOW REPLICA STATUS", "SHOW SLAVE STATUS"))
        return containsValue(*channels, uuid) ? makePrimaryError() : Status();
    if (const auto replicas = queryEither(destination, "SHOW REPLICAS", "SHOW SLAVE HOSTS"))
        return containsValue(*replicas, replica["server_uuid"]) ? makePrimaryError() : Status();
    if (replica["read_only"] != "ON")
        return {};
    return makeError(
        ErrorCode::OutputIsSource,
        MessageTemplate::tr("The source is a read-only server, and may be a replica of the destination. To let the job "
                            "check that, grant REPLICATION CLIENT to the source's user."));
}

std::string makeMysqlLastNumber(const std::string& column) {
    return "CAST(nullif(regexp_substr(" + column + ", '[0-9]{1,18}(?=[^0-9]*$)'), '') AS SIGNED)";
}

} // namespace

const Dialect& getMysqlDialect() {
    static constexpr Dialect dialect{
        .canAddForeignKeys = true,
        .commitsOnDefinition = true,
        .definitionsQuery =
            "SELECT view_definition FROM information_schema.views WHERE table_schema = DATABASE() "
            "UNION ALL SELECT routine_definition FROM information_schema.routines WHERE routine_schema = DATABASE() "
            "UNION ALL SELECT action_statement FROM information_schema.triggers WHERE trigger_schema = DATABASE() "
            "UNION ALL SELECT QUOTE(table_comment) FROM information_schema.tables WHERE table_schema = DATABASE() "
            "UNION ALL SELECT CONCAT(QUOTE(column_comment), ' ', QUOTE(column_default), ' ', column_type) "
            "FROM information_schema.columns WHERE table_schema = DATABASE()",
        .makeLastNumberExpression = makeMysqlLastNumber,
        .checkIsNotPrimaryOf = checkMysqlReplica};
    return dialect;
}

} // namespace mw::db
