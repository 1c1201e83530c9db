#include "tests/support/runner.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return mw::test::runTests(QCoreApplication::arguments());
}
