#include "tests/fuzz/targets.h"
#include "tests/support/fixtures.h"

#include <filesystem>

namespace mw::test {

class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    static void corpusSatisfiesInvariants() {
        for (const auto& [name, target] : getFuzzTargets()) {
            int inputs = 0;
            for (const auto& file : std::filesystem::directory_iterator(getProjectPath("tests/fuzz/corpus/" + name))) {
                MW_COMPARE(file.path().string() + target(readFile(file.path())), file.path().string());
                ++inputs;
            }
            QVERIFY(inputs >= 3);
        }
    }
};

MW_TEST(CorpusTest)

} // namespace mw::test

#include "corpus_test.moc"
