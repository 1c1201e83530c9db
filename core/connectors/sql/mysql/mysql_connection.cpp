#include "core/connectors/sql/mysql/mysql_connection.h"

#include "core/connectors/sql/connection_parameters.h"
#include "core/connectors/sql/database_writer.h"
#include "core/connectors/sql/mysql/mysql_catalog.h"
#include "core/connectors/sql/packed_rows.h"
#include "core/connectors/sql/sql_text.h"
#include "core/text/hex.h"
#include "core/text/simd.h"
#include "core/text/unicode.h"

#include <QUrlQuery>
#include <errmsg.h>
#include <mysql.h>
#include <mysqld_error.h>
#include <re2/re2.h>

#include <map>

namespace mw::db {
namespace {

bool isBinaryField(const MYSQL_FIELD& field) {
    constexpr unsigned binaryCharset = 63;
    constexpr int vectorType = 242;
    return field.charsetnr == binaryCharset &&
           (static_cast<int>(field.type) == vectorType || field.type == MYSQL_TYPE_BIT ||
            field.type == MYSQL_TYPE_VARCHAR || field.type >= MYSQL_TYPE_TINY_BLOB);
}

/// The field's type as a table would declare it.
std::string getFieldType(const MYSQL_FIELD& field) {
    static const std::map<int, std::string> names{{MYSQL_TYPE_TINY, "int"},
                                                  {MYSQL_TYPE_SHORT, "int"},
                                                  {MYSQL_TYPE_INT24, "int"},
                                                  {MYSQL_TYPE_LONG, "int"},
                                                  {MYSQL_TYPE_YEAR, "int"},
                                                  {MYSQL_TYPE_LONGLONG, "bigint"},
                                                  {MYSQL_TYPE_FLOAT, "double"},
                                                  {MYSQL_TYPE_DOUBLE, "double"},
                                                  {MYSQL_TYPE_DATE, "date"},
                                                  {MYSQL_TYPE_DATETIME, "datetime"},
                                                  {MYSQL_TYPE_TIMESTAMP, "timestamp"},
                                                  {MYSQL_TYPE_TIME, "time"},
                                                  {MYSQL_TYPE_JSON, "json"}};
    if (field.type == MYSQL_TYPE_NEWDECIMAL)
        return "decimal(" + std::to_string(std::clamp<unsigned long>(field.length, field.decimals, 65)) + "," +
               std::to_string(field.decimals) + ")";
    if (const auto found = names.find(field.type); found != names.end())
        return found->second + ((field.flags & UNSIGNED_FLAG) != 0 ? " unsigned" : "");
    return isBinaryField(field) ? "longblob" : "longtext";
}

struct MysqlEndpoint {
    QUrl url;
    std::map<std::string, std::string> options;

    static Result<MysqlEndpoint> parse(const Address& address) {
        MysqlEndpoint endpoint{QUrl(QString::fromStdString(address.location)),
                               {address.secrets.begin(), address.secrets.end()}};
        if (!endpoint.url.isValid() || endpoint.url.path().size() < 2)
            return makeUsageError(ErrorCode::DatabaseAddress,
                                  MessageTemplate::tr("A MySQL address is mysql://USER@HOST:PORT/DATABASE."));
        for (const auto& [name, value] : QUrlQuery(endpoint.url).queryItems(QUrl::FullyDecoded))
            endpoint.options[name.toStdString()] = value.toStdString();
        for (const auto& [name, value] : endpoint.options) {
            if (!isInWordList(name, mysqlParameterNames))
                return makeUsageError(ErrorCode::DatabaseAddress,
                                      MessageTemplate::tr("A MySQL address has no parameter %1. Known: %2."),
                                      quoteName(name), mysqlParameterNames);
        }
        constexpr std::string_view modes = "disabled preferred required verify-ca verify-identity";
        std::string& mode = endpoint.options.try_emplace("ssl-mode", "preferred").first->second;
        mode = foldCase(mode);
        std::ranges::replace(mode, '_', '-');
        if (!isInWordList(mode, modes))
            return makeUsageError(ErrorCode::DatabaseAddress, MessageTemplate::tr("The ssl-mode must be one of: %1."),
                                  modes);
        return endpoint;
    }

    [[nodiscard]] const char* option(const std::string& name) const {
        const auto found = options.find(name);
        return found == options.end() ? nullptr : found->second.c_str();
    }
};

bool connectTo(MYSQL* handle, const MysqlEndpoint& endpoint, const std::string& password, bool usesTls) {
    constexpr unsigned connectTimeoutSeconds = 10;
    constexpr unsigned noLocalFiles = 0;
    constexpr unsigned long maxPacketBytes = 1UL << 30;
    constexpr unsigned overTcp = MYSQL_PROTOCOL_TCP;
    const my_bool yes = 1;
    mysql_optionsv(handle, MYSQL_OPT_CONNECT_TIMEOUT, &connectTimeoutSeconds);
    mysql_optionsv(handle, MYSQL_OPT_LOCAL_INFILE, &noLocalFiles);
    mysql_optionsv(handle, MYSQL_OPT_MAX_ALLOWED_PACKET, &maxPacketBytes);
    mysql_optionsv(handle, MYSQL_SET_CHARSET_NAME, "utf8mb4");
    mysql_optionsv(handle, MYSQL_READ_DEFAULT_GROUP, "client");
    if (endpoint.url.port() > 0 && endpoint.option("socket") == nullptr)
        mysql_optionsv(handle, MYSQL_OPT_PROTOCOL, &overTcp);
    if (usesTls)
        mysql_optionsv(handle, MYSQL_OPT_SSL_ENFORCE, &yes);
    // This option also verifies the host name. Without it, the driver verifies the chain only if it is given a CA.
    if (const std::string& mode = endpoint.options.at("ssl-mode");
        mode == "verify-identity" || (mode == "verify-ca" && endpoint.option("ssl-ca") == nullptr))
        mysql_optionsv(handle, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &yes);
    for (const auto& [name, option] : {std::pair{"defaults-file", MYSQL_READ_DEFAULT_FILE},
                                       {"ssl-ca", MYSQL_OPT_SSL_CA},
                                       {"ssl-cert", MYSQL_OPT_SSL_CERT},
                                       {"ssl-key", MYSQL_OPT_SSL_KEY},
                                       {"ssl-passphrase", MARIADB_OPT_TLS_PASSPHRASE}}) {
        if (const char* value = endpoint.option(name))
            mysql_optionsv(handle, option, value);
    }
    // The driver takes each null argument from its option file or the environment.
    const auto orNull = [](const std::string& text) { return text.empty() ? nullptr : text.c_str(); };
    return mysql_real_connect(handle, orNull(endpoint.url.host().toStdString()),
                              orNull(endpoint.url.userName().toStdString()), orNull(password),
                              endpoint.url.path().mid(1).toStdString().c_str(),
                              static_cast<unsigned>(endpoint.url.port(0)), endpoint.option("socket"), 0) != nullptr;
}

} // namespace

class MysqlConnection::Cursor final : public RowStream {
public:
    Cursor(MysqlConnection& connection, MYSQL_RES* result)
        : connection_(&connection), result_(result, mysql_free_result) {
        for (const MYSQL_FIELD& field : std::span(mysql_fetch_fields(result), mysql_num_fields(result)))
            tags_.push_back(isBinaryField(field) ? RowPacker::Tag::Bytes : RowPacker::Tag::DeclaredType);
    }
    ~Cursor() override {
        // Freeing the result would fetch all the rest.
        if (!isFinished_)
            connection_->socket_.shutDown();
    }

    [[nodiscard]] std::size_t columnCount() const override { return tags_.size(); }

    Status fill(Batch& batch) override {
        for (RowPacker packer(batch); !isFinished_ && !packer.isFull();) {
            const auto* const row = mysql_fetch_row(result_.get());
            isFinished_ = row == nullptr;
            if (isFinished_)
                return mysql_errno(connection_->handle_.get()) == 0 ? Status() : connection_->makeReadError();
            const unsigned long* sizes = mysql_fetch_lengths(result_.get());
            for (std::size_t column = 0; column < tags_.size(); ++column) {
                if (row[column] == nullptr)
                    packer.addNull();
                else
                    packer.add(tags_[column], {row[column], sizes[column]});
            }
            if (!packer.endRow())
                return makeRowSizeError();
        }
        return {};
    }

private:
    MysqlConnection* connection_;
    std::unique_ptr<MYSQL_RES, void (*)(MYSQL_RES*)> result_;
    std::vector<RowPacker::Tag> tags_;
    bool isFinished_ = false;
};

MysqlConnection::MysqlConnection() : handle_(mysql_init(nullptr), mysql_close) {}

Result<std::unique_ptr<MysqlConnection>> MysqlConnection::connect(const Address& address, Access access) {
    const MysqlEndpoint endpoint = MW_TRY(MysqlEndpoint::parse(address));
    const std::string& mode = endpoint.options.at("ssl-mode");
    std::unique_ptr<MysqlConnection> connection(new MysqlConnection);
    bool isConnected = connectTo(connection->handle_.get(), endpoint, address.password, mode != "disabled");
    if (!isConnected && mode == "preferred" && endpoint.option("ssl-ca") == nullptr &&
        mysql_errno(connection->handle_.get()) == CR_SSL_CONNECTION_ERROR) {
        connection.reset(new MysqlConnection);
        isConnected = connectTo(connection->handle_.get(), endpoint, address.password, false);
    }
    MYSQL* handle = connection->handle_.get();
    if (!isConnected)
        return makeConnectError(mysql_error(handle), mysql_errno(handle) == ER_ACCESS_DENIED_ERROR);
    if (!isInWordList(mode, "disabled preferred") && mysql_get_ssl_cipher(handle) == nullptr)
        return makeConnectError(MessageTemplate::tr("TLS is required, and the server does not offer it.").translated(),
                                false);
    connection->socket_ = platform::SocketInterrupter(mysql_get_socket(handle));
    MW_TRY(connection->execute(std::string(sessionSettings) + ", autocommit = 1"));
    MW_TRY(connection->execute("SET NAMES utf8mb4"));
    connection->address_ = address;
    connection->connectionId_ = MW_TRY(connection->queryValue("SELECT connection_id()"));
    MW_TRY(connection->execute(std::string("SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ") +
                               (access == Access::ReadOnly ? ", READ ONLY" : "")));
    return connection;
}

bool MysqlConnection::isMariaDb() const {
    return mariadb_connection(handle_.get()) != 0;
}

std::string MysqlConnection::product() const {
    const std::string version = mysql_get_server_info(handle_.get());
    return (isMariaDb() ? "MariaDB " : "MySQL ") + version.substr(0, version.find('-'));
}

bool MysqlConnection::supportsVectorType() const {
    return mysql_get_server_version(handle_.get()) >= (isMariaDb() ? 11'07'00UL : 9'00'00UL);
}

void MysqlConnection::addNameAlias(std::string temporaryName, std::string finalName) {
    finalNames_.insert_or_assign(std::move(temporaryName), std::move(finalName));
}

std::string MysqlConnection::replaceTemporaryNames(std::string_view text) const {
    QByteArray replaced = QByteArrayView(text).toByteArray();
    for (const auto& [temporaryName, finalName] : finalNames_)
        replaced.replace(QByteArrayView(temporaryName), QByteArrayView(finalName));
    return replaced.toStdString();
}

Failure MysqlConnection::makeServerError(unsigned number, std::string_view text, bool includesMessage) const {
    constexpr unsigned killed = 1927;
    if ((number >= CR_MIN_ERROR && number <= CR_MAX_ERROR) || number == killed || number == ER_SERVER_SHUTDOWN)
        return makeConnectionLostError();
    if ((includesMessage && number != ER_DUP_ENTRY) || isInWordList(std::to_string(number), valueFreeErrors))
        return makeError(ErrorCode::DatabaseFailed, MessageTemplate::tr("%1 says: %2 (error %3)."), product(),
                         replaceTemporaryNames(text), number);
    static const RE2 pattern(R"((?s).* for (?:key|column) (?:`[^`]*`\.)*['`]([^'`]*)['`](?: at row \d+)?)");
    std::string name;
    RE2::FullMatch(replaceTemporaryNames(text), pattern, &name);
    if (number == ER_DUP_ENTRY)
        return makeError(ErrorCode::DatabaseRefused, MessageTemplate::tr("%1 says that two rows have the same key %2."),
                         product(), quoteName(name));
    if (name.empty())
        return makeError(ErrorCode::DatabaseRefused, MessageTemplate::tr("%1 refused a row (error %2)."), product(),
                         number);
    return makeError(ErrorCode::DatabaseRefused,
                     MessageTemplate::tr("%1 says that a value does not fit the column %2 (error %3)."), product(),
                     quoteName(name), number);
}

Failure MysqlConnection::makeLastError(bool includesMessage) {
    return makeServerError(mysql_errno(handle_.get()), mysql_error(handle_.get()), includesMessage);
}

Failure MysqlConnection::makeReadError() {
    Failure error = makeLastError(false);
    if (error.error().code() != ErrorCode::DatabaseRefused)
        return error;
    const std::string_view state = mysql_sqlstate(handle_.get());
    return makeError(state.starts_with("22") ? ErrorCode::DatabaseRefused : ErrorCode::DatabaseFailed,
                     MessageTemplate::tr("%1 could not read the rows (error %2, state %3)."), product(),
                     mysql_errno(handle_.get()), state);
}

Result<bool> MysqlConnection::beginSnapshot() {
    MW_TRY(execute("START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY"));
    return true;
}

Status MysqlConnection::run(std::string_view sql, bool includesMessage) {
    if (mysql_real_query(handle_.get(), sql.data(), sql.size()) != 0)
        return makeLastError(includesMessage);
    mysql_free_result(mysql_store_result(handle_.get()));
    return {};
}

Status MysqlConnection::insert(std::string_view sql) {
    MW_TRY(run(sql, false));
    if (mysql_warning_count(handle_.get()) == 0)
        return {};
    const Rows warnings = MW_TRY(query("SHOW WARNINGS"));
    for (const std::vector<std::string>& warning : warnings) {
        if (isInWordList(warning[1], "1264 1265 1292 1366"))
            return makeServerError(static_cast<unsigned>(parseUnsigned(warning[1])), warning[2], false);
    }
    return {};
}

Result<std::unique_ptr<RowStream>> MysqlConnection::openStream(const std::string& select) {
    if (mysql_real_query(handle_.get(), select.data(), select.size()) != 0)
        return makeReadError();
    MYSQL_RES* result = mysql_use_result(handle_.get());
    if (result == nullptr)
        return makeNotAQueryError();
    return std::make_unique<Cursor>(*this, result);
}

void MysqlConnection::interrupt() {
    socket_.shutDown();
    // The server notices a closed socket only when it next writes, which may be hours into a join or a sort.
    if (const auto other = connect(address_, Access::ReadOnly))
        static_cast<void>((*other)->execute("KILL " + connectionId_));
}

bool MysqlConnection::isAlive() {
    return mysql_ping(handle_.get()) == 0;
}

Result<std::vector<TableMetadata>> MysqlConnection::describeTables() {
    return describeMysqlTables(*this);
}

Result<Schema> MysqlConnection::describeQuery(const std::string& select) {
    const std::unique_ptr<MYSQL_STMT, my_bool (*)(MYSQL_STMT*)> statement(mysql_stmt_init(handle_.get()),
                                                                          mysql_stmt_close);
    if (!statement || mysql_stmt_prepare(statement.get(), select.data(), select.size()) != 0)
        return statement ? makeServerError(mysql_stmt_errno(statement.get()), mysql_stmt_error(statement.get()), true)
                         : makeLastError(true);
    const std::unique_ptr<MYSQL_RES, void (*)(MYSQL_RES*)> result(mysql_stmt_result_metadata(statement.get()),
                                                                  mysql_free_result);
    Schema schema;
    for (const MYSQL_FIELD* field = nullptr; result && (field = mysql_fetch_field(result.get())) != nullptr;)
        schema.push_back(makeMysqlColumn(field->name, getFieldType(*field)));
    return schema;
}

std::string MysqlConnection::quote(std::string_view name) const {
    return quoteWith(name, '`');
}

std::string MysqlConnection::getSelectExpression(const Column& column) const {
    return getMysqlSelectExpression(column);
}

std::string MysqlConnection::formatLiteral(const Column& column, const Cell& cell) const {
    Buffer text;
    appendMysqlLiteral(text, column, cell);
    return std::string(text.view());
}

void appendMysqlLiteral(Buffer& out, const Column& column, const Cell& cell) {
    PaddedView text = cell.paddedText();
    char* const begin = out.reserveBytes(getHexTextSize(cell.size) + 4);
    char* end = begin;
    const auto put = [&](std::string_view part) { end = std::ranges::copy(part, end).out; };
    if (column.type == ColumnType::Timestamp && text.ends_with("+00"))
        text.remove_suffix(3);
    if (cell.kind == CellKind::Null) {
        put("NULL");
    } else if (column.type == ColumnType::Boolean) {
        *end++ = toBooleanDigit(text);
    } else if (column.type == ColumnType::Binary) {
        end = isHexText(text) ? std::ranges::copy(text, end).out : encodeHexText(end, text);
        std::ranges::copy(std::string_view("x'"), begin);
        put("'");
    } else if (column.type == ColumnType::Integer && !text.empty() && std::ranges::all_of(text, isDigit)) {
        put(text);
    } else {
        put("'");
        if (copyAndFind(end, text, '\'', '\\')) {
            for (const char c : text)
                end = std::fill_n(end, isOneOf(c, "'\\") ? 2 : 1, c);
        } else {
            end += text.size();
        }
        put("'");
    }
    out.resize(out.size() + static_cast<std::size_t>(end - begin));
}

} // namespace mw::db
