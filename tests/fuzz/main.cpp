#include "tests/fuzz/targets.h"

#include <QByteArray>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's entry point
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const mw::test::FuzzTarget target = mw::test::getFuzzTargets().at(qgetenv("MW_FUZZ_TARGET").toStdString());
    if (const std::string broken = target({data, size}); !broken.empty())
        qFatal("%s", broken.c_str());
    return 0;
}
