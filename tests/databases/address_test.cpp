#include "tests/support/databases.h"

#include <format>

namespace mw::test {

class AddressTest : public QObject {
    Q_OBJECT

private slots:
    static void secretIsNotShown_data() {
        QTest::addColumn<std::string>("location");
        QTest::addColumn<std::string>("shown");
        QTest::addColumn<std::string>("password");
        const auto add = [](const std::string& location, const std::string& shown, const std::string& password = {}) {
            QTest::newRow(location.c_str()) << location << shown << password;
        };
        for (const std::string password :
             {"zq?zq=zq", "12?sslmode=zq", "zq@zq?zq=zq", "zq/zq?zq=zq&zq", "zq#?=:", "?zq"}) {
            add("postgresql://ann:" + password + "@127.0.0.1:1/shop", "postgresql://ann@127.0.0.1:1/shop", password);
            add("mysql://ann:" + password + "@127.0.0.1:1/shop?ssl-mode=disabled",
                "mysql://ann@127.0.0.1:1/shop?ssl-mode=disabled", password);
        }
        add("postgresql://127.0.0.1:1/shop?user=ann@corp&password=zq@zq", "postgresql://127.0.0.1:1/shop?user=ann@corp",
            "zq@zq");
        add("postgresql://127.0.0.1:1/shop?password=zq&zq=zq&sslmode=disable",
            "postgresql://127.0.0.1:1/shop?sslmode=disable", "zq&zq=zq");
        add("postgresql://127.0.0.1:1,[::1]:1/shop?sslpassword=zq", "postgresql://127.0.0.1:1,[::1]:1/shop");
        add("postgresql://ann:zq/shop", "postgresql://…");
        add("odbc:Driver=None;PRIV_KEY_BASE64=zqzq;Warehouse=small", "odbc:Driver=None;Warehouse=small");
        add("odbc:Driver=None;PWD=zq;zq=zq;Vendor_Assertion=zqzq;BoolsAsChar=0;PIN=4711",
            "odbc:Driver=None;BoolsAsChar=0");
        add("odbc:Driver=None;UID=ann PWD=zq", "odbc:Driver=None");
        add("Driver=None;PWD=zq", "Driver://…");
        add("host=127.0.0.1 password=zq", "host://…");
    }
    static void secretIsNotShown() {
        QFETCH(const std::string, location);
        QFETCH(const std::string, shown);
        QFETCH(const std::string, password);
        MW_COMPARE(db::removeSecrets(location), shown);
        MW_COMPARE(db::Address::parseSource(location).value_or({}).password, password);
        MW_VERIFY_LACKS(db::removeLogin(location), "zq");
        for (const char* command : {"scan", "keygen key"}) {
            const CliResult exit = invokeCli(TemporaryDirectory(), std::string(command) + " \"" + location + "\"");
            QVERIFY(exit.status == 1 || exit.status == 2);
            MW_VERIFY_LACKS(exit.err, "zq");
        }
    }

    static void unescapedPasswordConnects() {
        const TestDatabase source(Engine::Postgres, "CREATE TABLE t (n int)");
        db::ServerLocation login = db::ServerLocation::parse(source.createUser("ALTER ROLE {0} PASSWORD 'a?b=c'"));
        MW_VERIFY_SUCCESS(openDataset(
            {std::format("postgresql://{}:a?b=c@{}:{}/{}", login.user, login.host, login.port, login.database)}));
    }
};

MW_TEST(AddressTest)

} // namespace mw::test

#include "address_test.moc"
