#include "core/connectors/sql/mysql/mysql_triggers.h"
#include "core/connectors/sql/odbc/odbc_adapter.h"
#include "core/connectors/sql/odbc/odbc_handle.h"
#include "core/connectors/sql/packed_rows.h"
#include "tests/support/databases.h"

#include <sqlext.h>

// SQL Server and Snowflake cannot run beside the tests. These tests check the statements that their adapters generate.
namespace mw::test {
namespace {

class CannedRowStream final : public db::RowStream {
public:
    explicit CannedRowStream(Rows rows) : rows_(std::move(rows)) {}

    [[nodiscard]] std::size_t columnCount() const override { return rows_.empty() ? 1 : rows_[0].size(); }
    Status fill(Batch& batch) override {
        db::RowPacker packer(batch);
        for (const Strings& row : std::exchange(rows_, {})) {
            for (const std::string& value : row)
                packer.add(db::RowPacker::Tag::Text, value);
            static_cast<void>(packer.endRow());
        }
        return {};
    }

private:
    Rows rows_;
};

/// Records statements, and answers a query that contains a key of `replies` with that key's rows.
class RecordingConnection final : public db::Connection {
public:
    explicit RecordingConnection(std::map<std::string, mw::test::Rows> replies = {}) : replies_(std::move(replies)) {}

    [[nodiscard]] Engine engine() const override { return Engine::Odbc; }
    [[nodiscard]] const db::Dialect& dialect() const override { return db::OdbcAdapter::find("").dialect(); }
    [[nodiscard]] std::string product() const override { return {}; }
    Result<std::string> readIdentity() override { return {}; }
    Status execute(const std::string& sql) override {
        statements.push_back(sql);
        return {};
    }
    Result<std::unique_ptr<db::RowStream>> openStream(const std::string& select) override {
        const auto reply =
            std::ranges::find_if(replies_, [&](const auto& entry) { return select.contains(entry.first); });
        return std::make_unique<CannedRowStream>(reply == replies_.end() ? Rows() : reply->second);
    }
    Result<bool> beginSnapshot() override { return false; }
    void interrupt() override {}
    bool isAlive() override { return true; }
    Result<std::vector<TableMetadata>> describeTables() override { return {}; }
    Result<Schema> describeQuery(const std::string& /*select*/) override { return {}; }

    Strings statements;

private:
    std::map<std::string, mw::test::Rows> replies_;
};

const db::OdbcAdapter& getSqlServer() {
    return db::OdbcAdapter::find("Microsoft SQL Server");
}

const db::OdbcAdapter& getSnowflake() {
    return db::OdbcAdapter::find("Snowflake");
}

TableMetadata makePeopleTable() {
    return {.name = "hr.people",
            .schemaName = "hr",
            .unqualifiedName = "people",
            .sql = R"("hr"."people")",
            .columns = {{"id"}, {"last name"}, {"badge"}, {"shown"}, {"version"}},
            .uniqueKeys = {{"badge"}}};
}

Result<std::vector<TableMetadata>> readPeopleCatalog() {
    return std::vector{makePeopleTable()};
}

/// An existing table whose identity column is masked.
struct ReloadedPeople {
    ReloadedPeople() { target.metadata.columns[0].isAutoIncrement = true; }

    db::LoadedTable loaded{.masked = {true, false, false, false, false}};
    db::DestinationTable target{db::DestinationTable::Origin::Existing, &loaded, makePeopleTable(), {0, 1, 2, 3, 4}};
};

} // namespace

class OdbcAdaptersTest : public QObject {
    Q_OBJECT

private slots:
    static void sqlServerNeverTakesSharedLocksForTheJob() {
        for (const bool isAllowed : {true, false}) {
            RecordingConnection connection({{"snapshot_isolation_state", {{isAllowed ? "1" : "0"}}}});
            QCOMPARE(getSqlServer().beginSnapshot(connection).value(), isAllowed);
            MW_COMPARE(joinValues(connection.statements),
                       std::string("SET TRANSACTION ISOLATION LEVEL ") + (isAllowed ? "SNAPSHOT" : "READ COMMITTED"));
        }
    }

    static void sqlServerMarksComputedAndRowversionColumns() {
        RecordingConnection connection({{"sys.computed_columns",
                                         {{"hr", "people", "id", "1", "0", ""},
                                          {"hr", "people", "shown", "0", "1", "(upper([last name]))"},
                                          {"hr", "people", "version", "0", "0", ""},
                                          {"dbo", "people", "badge", "0", "1", ""}}}});
        const Schema columns = getSqlServer().describeTables(connection, readPeopleCatalog).value()[0].columns;
        QVERIFY(columns[0].isAutoIncrement && !columns[0].isGenerated && !columns[2].isGenerated &&
                columns[2].hasUniqueNull);
        QVERIFY(columns[3].isGenerated && columns[4].isGenerated && columns[4].generatedFrom.empty());
        MW_COMPARE(joinValues(columns[3].generatedFrom), "last name");
    }

    static void sqlServerTreatsHiddenExpressionAsReadingAllColumns() {
        RecordingConnection connection({{"sys.computed_columns", {{"hr", "people", "shown", "0", "1", ""}}}});
        MW_COMPARE(
            joinValues(
                getSqlServer().describeTables(connection, readPeopleCatalog).value()[0].columns[3].generatedFrom),
            "id|last name|badge|version");
    }

    static void sqlServerConvertsTimestampsWithoutTheLoginLanguage() {
        MW_COMPARE(getSqlServer().sessionSettings(), "SET DATEFORMAT ymd");
        MW_COMPARE(getSqlServer().getParameter({.type = ColumnType::Timestamp, .declaredType = "datetime"}, true),
                   "CAST(? AS datetime2)");
        MW_COMPARE(getSqlServer().getParameter({.type = ColumnType::Timestamp, .hasTimeZone = true}, false),
                   "CAST(? AS datetimeoffset)");
    }

    static void sqlServerKeepsTimeOffsetAndUuidTypes() {
        const db::OdbcTypes types({{"nvarchar", std::to_string(SQL_WVARCHAR)}});
        Strings names;
        for (const Column& column : Schema{{.type = ColumnType::Text, .syntax = TextSyntax::Time},
                                           {.type = ColumnType::Text, .syntax = TextSyntax::Uuid},
                                           {.type = ColumnType::Timestamp, .hasTimeZone = true},
                                           {.type = ColumnType::Text, .maxLength = 9}})
            names.push_back(getSqlServer().getTypeName(column, false, types));
        MW_COMPARE(joinValues(names), "time|uniqueidentifier|datetimeoffset|nvarchar(9)");
    }

    static void sqlServerShowsPermissionErrorsButNoValue() {
        const auto render = [](int number, const char* text) {
            return db::OdbcDiagnostic{"42000", number, text}
                .toFailure(getSqlServer().valueFreeErrors())
                .error()
                .render();
        };
        MW_VERIFY_CONTAINS(render(229, "The SELECT permission was denied on the object 'people'"),
                           "permission was denied");
        MW_VERIFY_LACKS(render(50000, "A trigger rejected Voss"), "Voss");
    }

    static void sqlServerAllowsSeveralNullsInUniqueKey() {
        RecordingConnection connection;
        QVERIFY(!getSqlServer().addNullableKey(connection, makePeopleTable(), {"badge"}, false).value());
        QVERIFY(getSqlServer().addNullableKey(connection, makePeopleTable(), {"badge"}, true).value());
        MW_COMPARE(joinValues(connection.statements),
                   R"(CREATE UNIQUE INDEX unique_key_1 ON "hr"."people" ("badge") WHERE "badge" IS NOT NULL|)"
                   R"(ALTER TABLE "hr"."people" ADD UNIQUE ("badge"))");
        RecordingConnection withNulls({{"HAVING count(*) > 1", {{"1"}}}});
        QVERIFY(!getSqlServer().addNullableKey(withNulls, makePeopleTable(), {"badge"}, true).value());
    }

    static void sqlServerCreatesSchema() {
        RecordingConnection connection;
        MW_VERIFY_SUCCESS(getSqlServer().createSchema(connection, "o'hr"));
        MW_COMPARE(joinValues(connection.statements),
                   R"(IF SCHEMA_ID(N'o''hr') IS NULL EXEC(N'CREATE SCHEMA "o''hr"'))");
    }

    static void sqlServerReloadSuspendsTriggersAndReseeds() {
        const ReloadedPeople people;
        RecordingConnection connection({{"sys.triggers", {{"auditing"}}}});
        MW_COMPARE(joinValues(getSqlServer().emptyTables(connection, {&people.target, 1}).value().afterRows),
                   R"(ALTER TABLE "hr"."people" ENABLE TRIGGER "auditing")");
        MW_VERIFY_SUCCESS(getSqlServer().finishLoad(connection, {&people.target, 1}, nullptr));
        MW_COMPARE(joinValues(connection.statements),
                   R"(ALTER TABLE "hr"."people" DISABLE TRIGGER "auditing"|DELETE FROM "hr"."people"|)"
                   R"(DBCC CHECKIDENT (N'"hr"."people"', RESEED, 0) WITH NO_INFOMSGS|)"
                   R"(DBCC CHECKIDENT (N'"hr"."people"', RESEED) WITH NO_INFOMSGS)");
    }

    static void sqlServerRefusesToReloadTemporalTable() {
        const ReloadedPeople people;
        RecordingConnection connection({{"TableTemporalType", {{"2"}}}});
        MW_COMPARE(getResultCode(getSqlServer().emptyTables(connection, {&people.target, 1})), "db.history");
        QVERIFY(connection.statements.empty());
    }

    static void snowflakeIdentityNamesTheAccount() {
        RecordingConnection connection({{"CURRENT_ACCOUNT()", {{"AWS_EU_WEST_1/XY12345/SHOP"}}}});
        MW_COMPARE(getSnowflake().readIdentity(connection).value(), "AWS_EU_WEST_1/XY12345/SHOP");
    }

    static void snowflakeKeepsTimestampOffsets() {
        RecordingConnection connection({{"information_schema.columns", {{"hr", "people", "shown", "TIMESTAMP_TZ"}}}});
        const Column column = getSnowflake().describeTables(connection, readPeopleCatalog).value()[0].columns[3];
        MW_COMPARE(getSnowflake().getSelectExpression(column, "\"shown\""),
                   "TO_VARCHAR(\"shown\", 'YYYY-MM-DD HH24:MI:SS.FF9TZH:TZM')");
        MW_COMPARE(getSnowflake().getTypeName(column, false, db::OdbcTypes({})), "TIMESTAMP_TZ");
    }

    static void snowflakeStaysInItsSchema() {
        RecordingConnection connection({{"CURRENT_SCHEMA()", {{"PUBLIC"}}}});
        MW_VERIFY_SUCCESS(getSnowflake().createSchema(connection, "HR"));
        MW_COMPARE(joinValues(connection.statements), R"(CREATE SCHEMA IF NOT EXISTS "HR"|USE SCHEMA "PUBLIC")");
    }

    static void unknownProductRefusesToFireTriggers() {
        const ReloadedPeople people;
        RecordingConnection connection({{"all_triggers", {{"people"}}}});
        MW_COMPARE(getResultCode(db::OdbcAdapter::find("Oracle").emptyTables(connection, {&people.target, 1})),
                   "db.triggers");
        QVERIFY(connection.statements.empty());
    }

    static void mysqlTriggerPrivilegeIsReadFromGrants_data() {
        QTest::addColumn<QString>("grants");
        QTest::addColumn<bool>("expected");
        const auto add = [](const char* grants, bool expected) { QTest::newRow(grants) << grants << expected; };
        add("GRANT ALL PRIVILEGES ON *.* TO `u`@`%`", true);
        add("GRANT SELECT, TRIGGER ON `my\\_%`.* TO `u`@`%`", true);
        add("GRANT TRIGGER ON `my_shop`.`people` TO `u`@`%`", true);
        add("GRANT TRIGGER ON `my_shop`.`pets` TO `u`@`%`|GRANT `role`@`%` TO `u`@`%`", false);
        add("GRANT SELECT (`TRIGGER`) ON `my_shop`.`people` TO `u`@`%`", false);
        add("GRANT TRIGGER ON *.* TO `u`@`%`|REVOKE TRIGGER ON `my_shop`.* FROM `u`@`%`", false);
        add("GRANT TRIGGER ON `my%`.* TO `u`@`%`|GRANT SELECT ON `my_shop`.* TO `u`@`%`", false);
    }
    static void mysqlTriggerPrivilegeIsReadFromGrants() {
        QFETCH(const QString, grants);
        QFETCH(const bool, expected);
        Strings lines;
        for (const QString& line : grants.split('|'))
            lines.push_back(line.toStdString());
        QCOMPARE(db::grantsPrivilege(lines, "TRIGGER", "my_shop", "people"), expected);
    }
};

MW_TEST(OdbcAdaptersTest)

} // namespace mw::test

#include "odbc_adapters_test.moc"
