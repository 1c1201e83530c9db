#pragma once

#include <QTemporaryDir>
#include <QTest>

#include <memory>

namespace mw::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* className, TestFactory make) noexcept;

template <class Test>
std::unique_ptr<QObject> makeTest() {
    return std::make_unique<Test>();
}

/// Isolates the tests from the user's key, settings and data for its lifetime, and selects English messages.
class IsolatedHome {
public:
    IsolatedHome();

private:
    QTemporaryDir temporaryDirectory_;
};

/// `PROGRAM [NAME [Qt Test options]]` runs the class for NAME (`csv_reading` for CsvReadingTest), or else all classes.
int runTests(const QStringList& arguments);

/// Marks the current test as failed, and returns to the caller. Outside a test, it aborts the program.
void failTest(const std::string& message);

} // namespace mw::test

#define MW_TEST(Class)                                                                                                 \
    namespace {                                                                                                        \
    const bool registered##Class = mw::test::registerTest(#Class, mw::test::makeTest<Class>);                          \
    }

namespace QTest {
template <>
inline char* toString(const std::string& text) {
    return toPrettyCString(text.data(), static_cast<qsizetype>(text.size()));
}
template <>
inline char* toString(const std::string_view& text) {
    return toString(std::string(text));
}
} // namespace QTest

/// Compares text of any standard type, and shows both sides where they differ.
#define MW_COMPARE(actual, expected) QCOMPARE(std::string(actual), std::string(expected))
// The copy keeps a temporary alive and supplies a terminator.
// NOLINTBEGIN(performance-unnecessary-copy-initialization)
/// Fails unless `text` contains `part`. Each argument is evaluated once.
#define MW_VERIFY_CONTAINS(text, part)                                                                                 \
    do {                                                                                                               \
        const std::string mwActualText(text);                                                                          \
        QVERIFY2(mwActualText.contains(part), mwActualText.c_str());                                                   \
    } while (false)
/// Fails if `text` contains `part`, or is empty, as the output of a failed step is. Each argument is evaluated once.
#define MW_VERIFY_LACKS(text, part)                                                                                    \
    do {                                                                                                               \
        const std::string mwActualText(text);                                                                          \
        QVERIFY2(!mwActualText.empty(), "The text of a negative check is empty: " #text);                              \
        QVERIFY2(!mwActualText.contains(part), mwActualText.c_str());                                                  \
    } while (false)
// NOLINTEND(performance-unnecessary-copy-initialization)
/// Fails with the error of a Result.
#define MW_VERIFY_SUCCESS(result)                                                                                      \
    QVERIFY2(mw::test::getResultError(result).empty(), mw::test::getLastResultError().c_str())
