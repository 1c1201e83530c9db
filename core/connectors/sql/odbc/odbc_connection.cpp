#include "core/connectors/sql/odbc/odbc_connection.h"

#include "core/connectors/sql/odbc/odbc_catalog.h"
#include "core/connectors/sql/odbc/odbc_cursor.h"
#include "core/connectors/sql/sql_text.h"
#include "core/text/ascii.h"

#include <QByteArray>
#include <sqlext.h>

#include <bit>

namespace mw::db {
namespace {

SQLPOINTER asAttribute(std::uintptr_t number) {
    return std::bit_cast<SQLPOINTER>(number);
}

/// Some drivers repeat the connection string in their errors.
std::string redactSecrets(const std::string& message, const Address& address) {
    constexpr std::size_t minSecretSize = 4;
    QByteArray text = QByteArray::fromStdString(message);
    auto secrets = address.secrets;
    secrets.emplace_back("PWD", address.password);
    for (const auto& [name, value] : secrets) {
        if (const std::string secret = unquoteOdbcValue(value); secret.size() >= minSecretSize)
            text.replace(QByteArrayView(secret), QByteArrayView("…"));
    }
    return text.toStdString();
}

} // namespace

Status OdbcConnection::logIn(const std::string& text, const Address& address) {
    constexpr int timeoutSeconds = 10;
    handle_ = MW_TRY(OdbcHandle::allocate(SQL_HANDLE_DBC, &environment_));
    SQLSetConnectAttrW(handle_.get(), SQL_ATTR_LOGIN_TIMEOUT, asAttribute(timeoutSeconds), 0);
    if (!SQL_SUCCEEDED(SQLDriverConnectW(handle_.get(), nullptr, WideText(text).data(), SQL_NTS, nullptr, 0, nullptr,
                                         SQL_DRIVER_NOPROMPT))) {
        const OdbcDiagnostic error = handle_.readDiagnostic();
        return makeConnectError(redactSecrets(error.text, address),
                                error.state.starts_with("28") || error.text.contains("password"));
    }
    engineName_ = getTextInfo(SQL_DBMS_NAME);
    adapter_ = &OdbcAdapter::find(engineName_);
    handle_.setValueFreeErrors(adapter_->valueFreeErrors());
    quoteMark_ = getTextInfo(SQL_IDENTIFIER_QUOTE_CHAR) == "`" ? '`' : '"';
    if (const std::string settings = adapter_->sessionSettings(); !settings.empty())
        MW_TRY(executeDirectly(settings));
    // An adapter's transaction settings make it read-only, where this attribute would change the session.
    if (access_ == Access::ReadOnly && adapter_->getTransactionSettings(access_).empty())
        SQLSetConnectAttrW(handle_.get(), SQL_ATTR_ACCESS_MODE, asAttribute(SQL_MODE_READ_ONLY), 0);
    return handle_.check(SQLSetConnectAttrW(handle_.get(), SQL_ATTR_AUTOCOMMIT, asAttribute(SQL_AUTOCOMMIT_OFF), 0));
}

Status OdbcConnection::configureTransaction() {
    const std::string settings = adapter_->getTransactionSettings(access_);
    if (settings.empty())
        return {};
    // After an error the driver rolls back unnoticed. That ends a snapshot or a load, but other reads go on.
    if (access_ == Access::ReadOnly && !isSnapshot_)
        MW_TRY(endTransaction(false));
    if (!std::exchange(isTransactionConfigured_, true))
        MW_TRY(executeDirectly(settings));
    return {};
}

Result<std::unique_ptr<OdbcConnection>> OdbcConnection::connect(const Address& address, Access access) {
    std::unique_ptr<OdbcConnection> connection(new OdbcConnection);
    connection->environment_ = MW_TRY(OdbcHandle::allocate(SQL_HANDLE_ENV, nullptr));
    SQLSetEnvAttr(connection->environment_.get(), SQL_ATTR_ODBC_VERSION, asAttribute(SQL_OV_ODBC3), 0);
    std::string text = address.location.substr(std::string_view("odbc:").size());
    for (const auto& [name, value] : address.secrets)
        text.append(";" + name).append("=" + value);
    if (!address.password.empty() && std::ranges::none_of(address.secrets, [](const auto& secret) {
            return equalsIgnoringCase(secret.first, "pwd");
        }))
        text += ";PWD=" + quoteOdbcValue(address.password);
    connection->access_ = access;
    MW_TRY(connection->logIn(text, address));
    if (const std::string options = connection->adapter_->driverOptions(); !options.empty())
        MW_TRY(connection->logIn(text + options, address));
    return connection;
}

std::string OdbcConnection::getTextInfo(unsigned short which) const {
    std::array<SQLWCHAR, 256> text{};
    SQLSMALLINT bytes = 0;
    SQLGetInfoW(handle_.get(), which, text.data(), sizeof text, &bytes);
    return toUtf8String(text.data(), std::min<std::size_t>(bytes, sizeof text));
}

std::uint32_t OdbcConnection::getNumberInfo(unsigned short which) const {
    SQLUINTEGER number = 0;
    SQLGetInfoW(handle_.get(), which, &number, sizeof number, nullptr);
    return number;
}

std::string OdbcConnection::product() const {
    return engineName_ + " " + getTextInfo(SQL_DBMS_VER) + " (ODBC)";
}

Result<std::string> OdbcConnection::readIdentity() {
    if (std::string identity = MW_TRY(adapter_->readIdentity(*this)); !identity.empty())
        return identity;
    return engineName_ + "/" + getTextInfo(SQL_SERVER_NAME) + "/" + getTextInfo(SQL_DATABASE_NAME);
}

Result<OdbcConnection::Statement> OdbcConnection::newStatement() {
    if (isInterrupted_)
        return makeCancelledError();
    auto statement = std::make_shared<OdbcHandle>(MW_TRY(OdbcHandle::allocate(SQL_HANDLE_STMT, &handle_)));
    // The driver must not take braces in a name or a query for its own escapes.
    SQLSetStmtAttrW(statement->get(), SQL_ATTR_NOSCAN, asAttribute(SQL_NOSCAN_ON), 0);
    const std::scoped_lock lock(mutex_);
    currentStatement_ = statement;
    return statement;
}

Result<OdbcConnection::Statement> OdbcConnection::executeDirectly(const std::string& sql) {
    Statement statement = MW_TRY(newStatement());
    MW_TRY(statement->check(SQLExecDirectW(statement->get(), WideText(sql).data(), SQL_NTS)));
    return statement;
}

Status OdbcConnection::execute(const std::string& sql) {
    MW_TRY(configureTransaction());
    MW_TRY(executeDirectly(sql));
    return {};
}

Result<std::unique_ptr<RowStream>> OdbcConnection::openStream(const std::string& select) {
    MW_TRY(configureTransaction());
    const Statement statement = MW_TRY(executeDirectly(select));
    constexpr std::uint32_t refetches = SQL_GD_BLOCK | SQL_GD_BOUND;
    return openOdbcCursor(statement, adapter_->canRefetchValues() &&
                                         (getNumberInfo(SQL_GETDATA_EXTENSIONS) & refetches) == refetches);
}

Result<Connection::Rows> OdbcConnection::queryCatalog(const std::function<short(void*)>& call) {
    const Statement statement = MW_TRY(newStatement());
    MW_TRY(statement->check(call(statement->get())));
    const auto rows = MW_TRY(openOdbcCursor(statement, false, true));
    return readAllRows(*rows);
}

Status OdbcConnection::endTransaction(bool commits) {
    isTransactionConfigured_ = false;
    return handle_.check(SQLEndTran(SQL_HANDLE_DBC, handle_.get(), commits ? SQL_COMMIT : SQL_ROLLBACK));
}

Result<bool> OdbcConnection::beginSnapshot() {
    MW_TRY(endTransaction(false));
    isSnapshot_ = true;
    return adapter_->beginSnapshot(*this);
}

void OdbcConnection::interrupt() {
    isInterrupted_ = true;
    const std::scoped_lock lock(mutex_);
    if (const Statement statement = currentStatement_.lock())
        SQLCancel(statement->get());
}

bool OdbcConnection::isAlive() {
    SQLUINTEGER isDead = SQL_CD_FALSE;
    SQLGetConnectAttrW(handle_.get(), SQL_ATTR_CONNECTION_DEAD, &isDead, 0, nullptr);
    return !isInterrupted_ && isDead == SQL_CD_FALSE;
}

Result<std::vector<TableMetadata>> OdbcConnection::describeTables() {
    return adapter_->describeTables(*this, [this] { return describeOdbcTables(*this); });
}

Result<Schema> OdbcConnection::describeQuery(const std::string& select) {
    // A driver may run a statement to learn its columns.
    const std::vector<Token> tokens = tokenizeSql(select, Engine::Odbc);
    const auto first = std::ranges::find(tokens, Token::Kind::Word, &Token::kind);
    if (first == tokens.end() || !(first->is("SELECT") || first->is("WITH") || first->is("VALUES")))
        return makeNotAQueryError();
    MW_TRY(configureTransaction());
    const Statement statement = MW_TRY(newStatement());
    MW_TRY(statement->check(SQLPrepareW(statement->get(), WideText(select).data(), SQL_NTS)));
    return describeOdbcResult(*statement);
}

std::string OdbcConnection::getSelectExpression(const Column& column) const {
    return adapter_->getSelectExpression(column, quote(column.name));
}

std::string OdbcConnection::quote(std::string_view name) const {
    return quoteWith(name, quoteMark_);
}

} // namespace mw::db
