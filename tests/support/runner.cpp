#include "tests/support/runner.h"

#include <QTemporaryDir>

#include <map>

namespace mw::test {
namespace {

std::map<QString, TestFactory>& registry() {
    static std::map<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* className, TestFactory make) noexcept {
    return registry().emplace(QString(className).toLower(), make).second;
}

IsolatedHome::IsolatedHome() {
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, QFile::encodeName(temporaryDirectory_.path()));
    qputenv("LANGUAGE", "en");
}

void failTest(const std::string& message) {
    if (QTest::currentTestFunction() == nullptr)
        qFatal("%s", message.c_str());
    QTest::qFail(message.c_str(), __FILE__, __LINE__);
}

int runTests(const QStringList& arguments) {
    const IsolatedHome home;
    int ran = 0;
    int failures = 0;
    for (const auto& [name, make] : registry()) {
        if (arguments.size() > 1 && name != QString(arguments[1]).remove('_') + "test")
            continue;
        failures += QTest::qExec(make().get(), arguments.first(1) + arguments.mid(2));
        ++ran;
    }
    return ran == 0 || failures > 0 ? 1 : 0;
}

} // namespace mw::test
