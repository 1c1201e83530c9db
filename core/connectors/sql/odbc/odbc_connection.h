#pragma once

#include "core/connectors/sql/odbc/odbc_adapter.h"
#include "core/connectors/sql/odbc/odbc_handle.h"

#include <functional>
#include <mutex>

namespace mw::db {

/// It never commits by itself, so a reader changes nothing even where its driver ignores the read-only mode.
class OdbcConnection final : public Connection {
public:
    /// A statement that `interrupt` can reach. It does not outlive the connection.
    using Statement = std::shared_ptr<OdbcHandle>;

    static Result<std::unique_ptr<OdbcConnection>> connect(const Address& address, Access access);

    [[nodiscard]] Engine engine() const override { return Engine::Odbc; }
    [[nodiscard]] const Dialect& dialect() const override { return adapter_->dialect(); }
    [[nodiscard]] std::string product() const override;
    Result<std::string> readIdentity() override;
    Status execute(const std::string& sql) override;
    Result<std::unique_ptr<RowStream>> openStream(const std::string& select) override;
    Result<bool> beginSnapshot() override;
    void interrupt() override;
    bool isAlive() override;
    void rollBack() override { static_cast<void>(endTransaction(false)); }
    Result<std::vector<TableMetadata>> describeTables() override;
    Result<Schema> describeQuery(const std::string& select) override;
    [[nodiscard]] std::string quote(std::string_view name) const override;
    [[nodiscard]] std::string getSelectExpression(const Column& column) const override;

    Result<Statement> newStatement();
    /// Invokes `call` with a new statement handle, and returns the rows of that catalog function.
    Result<Rows> queryCatalog(const std::function<short(void*)>& call);
    Status endTransaction(bool commits);
    [[nodiscard]] std::string getTextInfo(unsigned short which) const;
    [[nodiscard]] std::uint32_t getNumberInfo(unsigned short which) const;
    [[nodiscard]] const OdbcAdapter& adapter() const { return *adapter_; }

private:
    OdbcConnection() = default;
    Status logIn(const std::string& text, const Address& address);
    Status configureTransaction();
    Result<Statement> executeDirectly(const std::string& sql);

    const OdbcAdapter* adapter_ = nullptr;
    Access access_ = Access::ReadOnly;
    bool isSnapshot_ = false;
    bool isTransactionConfigured_ = false;
    OdbcHandle environment_;
    OdbcHandle handle_;
    std::string engineName_;
    char quoteMark_ = '"';
    std::mutex mutex_;
    std::weak_ptr<OdbcHandle> currentStatement_;
    std::atomic<bool> isInterrupted_ = false;
};

} // namespace mw::db
