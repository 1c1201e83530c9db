#include "tests/support/fixtures.h"
#include "tests/support/runner.h"

namespace mw::test {

class InstallerTest : public QObject {
    Q_OBJECT

private slots:

    static void installedProgramsAreSelfContained() {
        const TemporaryDirectory directory;
        directory.write("in.csv", makeCustomersCsv(50));
        const std::string installed =
            runShell(directory, MW_CMAKE " --install " MW_BUILD " --prefix usr && cd usr/share && "
                                         "desktop-file-validate applications/maskwright.desktop && "
                                         "ls icons/hicolor/scalable/apps/maskwright.svg man/man1/maskwright.1.gz && "
                                         "zcat man/man1/maskwright-cli.1.gz");
        MW_VERIFY_CONTAINS(installed, ".SS mask");
        MW_VERIFY_CONTAINS(installed, ".B \\-\\-report FILE");
        // Status 3 reports validation issues, which include warnings.
        const std::string validation =
            runShell(directory, "LC_ALL=C appstreamcli validate --no-net usr/share/metainfo/*.xml || test $? = 3");
        MW_VERIFY_CONTAINS(validation, "Validation ");
        MW_VERIFY_LACKS(validation, "E: ");

        // With the system's own C++ library, not the compiler's.
        const std::string alone =
            "export LD_LIBRARY_PATH=/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH) PATH=usr/bin; ";
        MW_VERIFY_CONTAINS(
            runShell(directory,
                     alone + "maskwright-cli scan in.csv --write-plan plan.json && "
                             "maskwright-cli mask in.csv -o out.csv --plan plan.json --report r.json --report r.html"),
            "Masked 50 rows");
        QVERIFY(directory.read("r.html").starts_with("<!DOCTYPE html>") && directory.read("r.json").starts_with("{"));
        MW_VERIFY_CONTAINS(runShell(directory, alone + "maskwright --version"), "Maskwright " MW_VERSION);
        const std::string dynamicSection = runShell(directory, "readelf -d usr/bin/*");
        MW_VERIFY_CONTAINS(dynamicSection, "NEEDED");
        MW_VERIFY_LACKS(dynamicSection, "PATH");
    }

    static void installedProgramsAreHardened() {
        const TemporaryDirectory directory;
        runShell(directory, MW_CMAKE " --install " MW_BUILD " --prefix usr");
        for (const std::string program : {"maskwright", "maskwright-cli"}) {
            const std::string elf = runShell(
                directory, "LC_ALL=C readelf --wide --dynamic --program-headers --dyn-syms usr/bin/" + program);
            for (const char* expected : {"BIND_NOW", "GNU_RELRO", " PIE", "__stack_chk_fail", "_chk@"})
                QVERIFY2(elf.contains(expected), (program + " lacks " + expected).c_str());
        }
    }

    static void buildRejectsAnOldToolchainBeforeInstalling_data() {
        QTest::addColumn<QString>("gccVersion");
        QTest::addColumn<QString>("cmakeVersion");
        QTest::addColumn<QString>("expected");
        QTest::newRow("old GCC") << "12.2.0" << "4.4.0" << "needs GCC 16 or later on the PATH; found: 12.2.0";
        QTest::newRow("no GCC") << "" << "4.4.0" << "needs GCC 16 or later on the PATH; found: none";
        QTest::newRow("old CMake") << "16.1.0" << "3.25.1" << "needs CMake 4.4 or later on the PATH; found: 3.25.1";
        QTest::newRow("no CMake") << "16.1.0" << "" << "needs CMake 4.4 or later on the PATH; found: none";
        QTest::newRow("control") << "16.1.0" << "4.10.0" << "package manager called";
    }
    static void buildRejectsAnOldToolchainBeforeInstalling() {
        QFETCH(const QString, gccVersion);
        QFETCH(const QString, cmakeVersion);
        QFETCH(const QString, expected);
        const TemporaryDirectory directory;
        directory.write("do", readFile(getProjectPath("do")));
        directory.write("installer/packages.txt", "build: missing-package\n");
        directory.write("bin/dpkg-query", "#!/bin/sh\nexit 1\n");
        for (const char* stub : {"bin/apt-get", "bin/sudo"})
            directory.write(stub, "#!/bin/sh\necho package manager called\nexit 1\n");
        if (!gccVersion.isEmpty())
            directory.write("bin/c++", "#!/bin/sh\necho " + gccVersion.toStdString() + "\n");
        if (!cmakeVersion.isEmpty())
            directory.write("bin/cmake", "#!/bin/sh\necho cmake version " + cmakeVersion.toStdString() + "\n");
        runShell(
            directory,
            "chmod +x bin/* && for tool in bash cat dirname head sed sort tr; do ln -s $(command -v $tool) bin/; done");
        const std::string output = runShell(directory, "unset CXX; PATH=$PWD/bin bin/bash do build; test $? = 1");
        MW_VERIFY_CONTAINS(output, expected.toStdString());
        QCOMPARE(output.contains("micromamba create"), !output.contains("package manager called"));
    }
};

MW_TEST(InstallerTest)

} // namespace mw::test

#include "installer_test.moc"
