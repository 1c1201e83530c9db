#include "core/io/key_file.h"
#include "core/io/text_stream.h"
#include "core/platform/output_file.h"
#include "tests/support/fixtures.h"

#include <filesystem>
#include <future>

namespace mw::test {
namespace {

std::filesystem::perms getFileMode(const std::string& path) {
    return std::filesystem::status(path).permissions();
}

constexpr auto ownerOnly = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    static void outputAppearsOnlyOnCommit() {
        const TemporaryDirectory directory;
        {
            auto dropped = OutputFile::create(directory.path("out"), {});
            MW_VERIFY_SUCCESS(dropped->write("half"));
            MW_COMPARE(getResultCode(OutputFile::create(directory.path("out"), {})), "output.busy");
            QVERIFY(!directory.exists("out"));
        }
        MW_COMPARE(directory.listFiles(), "");
        MW_VERIFY_SUCCESS(saveFile(directory.path("out"), "whole", {}));
        MW_COMPARE(directory.listFiles() + ":" + directory.read("out"), "out:whole");
    }

    static void overwriteRequiresOptionAndKeepsMode() {
        const TemporaryDirectory directory;
        {
            auto late = OutputFile::create(directory.path("out"), {});
            std::filesystem::permissions(directory.write("out", "old"), ownerOnly);
            MW_COMPARE(getResultCode(late->commit()), "output.exists");
        }
        MW_COMPARE(getResultCode(saveFile(directory.path("out"), "new", {})) + directory.read("out"),
                   "output.existsold");
        MW_VERIFY_SUCCESS(saveFile(directory.path("out"), "new", {.overwrite = true}));
        MW_COMPARE(directory.read("out"), "new");
        QVERIFY(getFileMode(directory.path("out")) == ownerOnly);
    }

    static void truncatedSourceIsAnError() {
        const TemporaryDirectory directory;
        const auto stream = TextStream::open(directory.write("in", std::string(1000, 'x'))).value();
        std::filesystem::resize_file(directory.path("in"), 500);
        Buffer text;
        MW_COMPARE(getResultCode(stream->read(text, 2000)), "input.changed");
    }

    static void keyFileIsPrivateRandomAndNotOverwritten() {
        const TemporaryDirectory directory;
        const SecretKey key = generateKeyFile(directory.path("key")).value();
        QVERIFY(getFileMode(directory.path("key")) == ownerOnly);
        MW_COMPARE(getResultCode(generateKeyFile(directory.path("key"))), "key.exists");
        MW_COMPARE(loadKeyFile(directory.path("key"))->fingerprint(), key.fingerprint());
        QVERIFY(generateKeyFile(directory.path("other"))->fingerprint() != key.fingerprint());
        MW_VERIFY_LACKS(directory.read("key"), key.fingerprint());
    }

    static void missingOrCorruptKeyIsAnError() {
        const TemporaryDirectory directory;
        MW_COMPARE(getResultCode(loadKeyFile(directory.path("key"))), "key.missing");
        MW_COMPARE(directory.listFiles(), "");
        for (const std::string& text :
             {std::string(), "maskwright-key-1:" + std::string(63, 'a'), "maskwright-key-1:" + std::string(64, 'g')})
            MW_COMPARE(getResultCode(loadKeyFile(directory.write("key", text))), "key.invalid");
    }

    static void concurrentJobsShareNewKey() {
        std::vector<std::future<std::string>> fingerprints(6);
        for (auto& fingerprint : fingerprints)
            fingerprint = std::async(std::launch::async, [] { return loadKeyFile({}).value().fingerprint(); });
        for (auto& fingerprint : fingerprints) {
            const std::string made = fingerprint.get();
            MW_COMPARE(made, loadKeyFile({})->fingerprint());
        }
        QVERIFY(getFileMode(getDefaultKeyPath()) == ownerOnly);
    }
};

MW_TEST(FilesTest)

} // namespace mw::test

#include "files_test.moc"
