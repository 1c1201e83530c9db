#include "core/connectors/sql/postgres/postgres_dump.h"

#include "core/common/parallel.h"
#include "core/connectors/sql/postgres/query_relay.h"
#include "core/connectors/sql/sql_text.h"
#include "core/text/ascii.h"

#include <QProcess>
#include <QTemporaryDir>

namespace mw::db {
namespace {

Result<std::string> runPgDump(PostgresConnection& server, const QStringList& options, const Progress* progress) {
    // Not under TMPDIR: a socket's path is limited to about 100 bytes. Only this user can enter the directory.
    const QTemporaryDir directory("/tmp/maskwright-XXXXXX");
    const auto listener = platform::LocalSocket::listen(directory.filePath(".s.PGSQL.5432").toStdString());
    if (!directory.isValid() || !listener)
        return makeError(ErrorCode::DatabaseDump, MessageTemplate::tr("Cannot create a socket for pg_dump in /tmp."));
    // libpq's variables could direct pg_dump to a server.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys()) {
        if (name.startsWith("PG") && name != "PGCLUSTER")
            environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start("pg_dump", options + QStringList{"--host=" + directory.path(), "--port=5432", "--dbname=source",
                                                   "--username=maskwright"});
    if (!process.waitForStarted())
        return makeError(
            ErrorCode::DatabaseDump,
            MessageTemplate::tr("Copying PostgreSQL's definitions needs the program pg_dump, which is not on "
                                "the search path."));
    while (!listener.waitForInput(std::chrono::milliseconds(50)) && !process.waitForFinished(0)) {
    }
    // pg_dump queries while it writes, so its output is drained on this thread while another one relays.
    Status relayed;
    {
        const std::jthread relay([&] {
            if (listener.waitForInput({}))
                relayed = catchExceptions([&] { return relayQueries(listener.accept(), server); });
        });
        while (!process.waitForFinished(50) && process.state() != QProcess::NotRunning) {
            if (progress != nullptr && progress->isCancelled())
                process.kill();
        }
    }
    MW_TRY(relayed);
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return makeError(ErrorCode::DatabaseDump, MessageTemplate::tr("pg_dump could not read the definitions: %1"),
                         process.readAllStandardError().simplified().toStdString());
    return process.readAllStandardOutput().toStdString();
}

/// The script with each of its settings limited to the current transaction.
std::string localizeSettings(std::string_view script) {
    std::string result;
    const char* copied = script.data();
    bool startsStatement = true;
    for (const Token& token : tokenizeSql(script, Engine::Postgres)) {
        // A psql command ends at its line's end, and has no semicolon.
        if (token.text == "SET" && (startsStatement || (result.empty() && token.text.begin()[-1] == '\n')))
            result.append(std::exchange(copied, token.text.end()), token.text.end()).append(" LOCAL");
        if (token.kind != Token::Kind::Comment)
            startsStatement = token.is(";");
    }
    return result.append(copied, script.end());
}

std::string_view findBetween(std::string_view text, std::string_view before, std::string_view after) {
    const std::size_t begin = text.find(before) + before.size();
    return text.substr(begin, text.find(after, begin) - begin);
}

/// Without the dump's own comments, and the commands that only psql knows.
std::span<const Token> trimToStatements(std::span<const Token> tokens) {
    const auto command = std::ranges::find_if(tokens, [](const Token& token) { return token.is("\\"); });
    tokens = {tokens.begin(), command};
    while (!tokens.empty() && tokens.back().kind == Token::Kind::Comment)
        tokens = tokens.first(tokens.size() - 1);
    while (!tokens.empty() && tokens.front().kind == Token::Kind::Comment)
        tokens = tokens.subspan(1);
    return tokens;
}

void parsePreamble(std::span<const Token> tokens, PostgresDump& dump) {
    auto begin = std::ranges::find_if(tokens, [](const Token& token) { return token.text == "SET"; });
    for (auto end = begin; end != tokens.end(); ++end) {
        if (!end->is(";"))
            continue;
        const std::span<const Token> statement = trimToStatements({begin, end});
        // Its one SELECT empties the search path, for the whole session.
        if (!statement.empty() && statement[0].is("SELECT"))
            dump.settings.emplace_back("SET LOCAL search_path = ''");
        else if (!statement.empty())
            (statement[0].is("SET") ? dump.settings : dump.drops).emplace_back(getTokenText(statement));
        begin = end + 1;
    }
}

PostgresDump parseDump(std::string_view script) {
    const std::vector<Token> tokens = tokenizeSql(script, Engine::Postgres);
    const auto isHeading = [](const Token& token) {
        return token.text.starts_with("-- Name: ") && token.text.contains("; Type: ");
    };
    PostgresDump dump;
    auto heading = std::ranges::find_if(tokens, isHeading);
    parsePreamble({tokens.begin(), heading}, dump);
    while (heading != tokens.end()) {
        const auto next = std::find_if(heading + 1, tokens.end(), isHeading);
        PostgresDump::Entry entry{std::string(findBetween(heading->text, "; Type: ", ";")),
                                  std::string(findBetween(heading->text, "Name: ", "; Type: ")),
                                  std::string(getTokenText(trimToStatements({heading + 1, next})))};
        const std::string_view lastWord = std::string_view(entry.type).substr(entry.type.rfind(' ') + 1);
        const bool followsRows = isInWordList(lastWord, "CONSTRAINT INDEX TRIGGER RULE POLICY SECURITY STATISTICS");
        (followsRows || !dump.afterRows.empty() ? dump.afterRows : dump.beforeRows).push_back(std::move(entry));
        heading = next;
    }
    return dump;
}

} // namespace

Result<PostgresDump> PostgresDump::create(Database& source, const std::vector<std::string>& excludedTables,
                                          const Progress* progress) {
    const auto lease = MW_TRY(source.acquireSnapshotConnection(progress));
    QStringList options{"--schema-only",        "--clean",          "--if-exists",       "--no-owner",
                        "--no-privileges",      "--no-tablespaces", "--no-publications", "--no-subscriptions",
                        "--no-security-labels", "--no-password",    "--encoding=UTF8"};
    for (const std::string& table : excludedTables)
        options << "--exclude-table=" + QString::fromStdString(table);
    return parseDump(
        localizeSettings(MW_TRY(runPgDump(dynamic_cast<PostgresConnection&>(**lease), options, progress))));
}

} // namespace mw::db
