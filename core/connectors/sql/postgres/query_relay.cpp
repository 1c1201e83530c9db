#include "core/connectors/sql/postgres/query_relay.h"

#include <QtEndian>
#include <libpq-fe.h>

namespace mw::db {
namespace {

// The messages are those of PostgreSQL's frontend/backend protocol, version 3.

template <class Integer>
std::string encodeInteger(Integer value) {
    std::string bytes(sizeof value, '\0');
    qToBigEndian(value, bytes.data());
    return bytes;
}

std::string encodeMessage(char type, const std::string& body) {
    return type + encodeInteger(static_cast<std::int32_t>(body.size() + 4)) + body;
}

std::optional<std::string> readMessageBody(const platform::LocalSocket& client) {
    std::array<char, 4> length{};
    if (!client.read(length))
        return std::nullopt;
    std::string body(std::max(qFromBigEndian<std::int32_t>(length.data()) - 4, 0), '\0');
    return client.read(body) ? std::optional(std::move(body)) : std::nullopt;
}

std::string encodeStartupReply(const PostgresConnection& server) {
    std::string reply = encodeMessage('R', encodeInteger<std::int32_t>(0));
    for (const auto& [name, value] : {std::pair<std::string, std::string>{"server_version", server.serverVersion()},
                                      {"client_encoding", "UTF8"},
                                      {"standard_conforming_strings", "on"}})
        reply += encodeMessage('S', std::string(name).append(1, '\0').append(value).append(1, '\0'));
    return reply + encodeMessage('Z', "I");
}

std::string encodeQueryReply(PGresult* result) {
    const int columnCount = PQnfields(result);
    const std::string prefix = encodeInteger(static_cast<std::int16_t>(columnCount));
    std::string reply;
    if (PQresultStatus(result) == PGRES_TUPLES_OK) {
        std::string description = prefix;
        // Only the name matters. The other 18 bytes give the origin, the type and the format, where 0 is text.
        for (int column = 0; column < columnCount; ++column)
            description.append(PQfname(result, column)).append(1 + 18, '\0');
        reply = encodeMessage('T', description);
    }
    for (int row = 0; row < PQntuples(result); ++row) {
        std::string values = prefix;
        for (int column = 0; column < columnCount; ++column) {
            const int size = PQgetlength(result, row, column);
            values += encodeInteger<std::int32_t>(PQgetisnull(result, row, column) != 0 ? -1 : size);
            values.append(PQgetvalue(result, row, column), size);
        }
        reply += encodeMessage('D', values);
    }
    return reply + encodeMessage('C', std::string(PQcmdStatus(result)) + '\0') + encodeMessage('Z', "T");
}

Status serveQueries(const platform::LocalSocket& client, PostgresConnection& server) {
    if (!readMessageBody(client) || !client.write(encodeStartupReply(server)))
        return {};
    for (char type = 0; client.read({&type, 1}) && type == 'Q';) {
        const std::optional<std::string> query = readMessageBody(client);
        if (!query || !client.write(encodeQueryReply(MW_TRY(server.executeForResult(*query)).get())))
            break;
    }
    return {};
}

} // namespace

Status relayQueries(const platform::LocalSocket& client, PostgresConnection& server) {
    constexpr const char* preparedQuery = "SELECT name FROM pg_prepared_statements";
    const Connection::Rows preparedBefore = MW_TRY(server.query(preparedQuery));
    MW_TRY(server.execute("SAVEPOINT relay"));
    Status served = serveQueries(client, server);
    MW_TRY(server.execute("ROLLBACK TO relay; RELEASE relay"));
    // A rollback does not remove prepared statements.
    for (const std::vector<std::string>& row : MW_TRY(server.query(preparedQuery))) {
        if (!std::ranges::contains(preparedBefore, row))
            MW_TRY(server.execute("DEALLOCATE " + server.quote(row[0])));
    }
    return served;
}

} // namespace mw::db
