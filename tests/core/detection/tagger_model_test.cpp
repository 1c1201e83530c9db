#include "core/common/resource.h"
#include "core/detection/text/model.h"
#include "tests/support/fixtures.h"

#include <cstddef>

namespace mw::test {
namespace {

constexpr FeatureKey packedFeatureKey = 0x123456789ABCDEF0;

/// A model with `gateBias` 2 and one feature, whose embedding starts with 0.5.
std::string packSmallModel() {
    const auto weights = std::make_unique<tagger::Weights>();
    weights->gateBias = 2;
    const std::array rows{std::pair(packedFeatureKey, tagger::Embedding{0.5F})};
    return tagger::Model::pack(*weights, rows);
}

bool isRejectedModel(const std::string& bytes) {
    const Result<tagger::Model> model = tagger::Model::load(bytes);
    return !model && model.error().code() == ErrorCode::ModelInvalid;
}

} // namespace

class TaggerModelTest : public QObject {
    Q_OBJECT

private slots:
    static void embeddedModelsLoadWithAlignedWeights() {
        for (const char* name : {"models/english.tagger", "models/spanish.tagger"}) {
            const Result<tagger::Model> model = tagger::Model::load(getResource(name));
            QVERIFY2(model.has_value(), name);
            QVERIFY(reinterpret_cast<std::uintptr_t>(&model->weights()) % 64 == 0);
        }
    }

    static void packedModelRoundTrips() {
        const std::string bytes = packSmallModel();
        QVERIFY(bytes.starts_with("MWTAGGER"));
        const Result<tagger::Model> model = tagger::Model::load(bytes);
        QVERIFY(model.has_value());
        QCOMPARE(model->weights().gateBias, 2.0F);
        QCOMPARE(model->sumEmbeddings(std::array{packedFeatureKey})[0], 0.5F);
    }

    static void changedHeaderFieldIsRejected() {
        using tagger::ModelHeader;
        for (const std::size_t offset :
             {offsetof(ModelHeader, magic), offsetof(ModelHeader, version), offsetof(ModelHeader, weightsSize),
              offsetof(ModelHeader, rowSize), offsetof(ModelHeader, slotCount)}) {
            std::string bytes = packSmallModel();
            ++bytes[offset];
            QVERIFY(isRejectedModel(bytes));
        }
    }

    static void wrongFileSizeIsRejected() {
        const std::string bytes = packSmallModel();
        for (const std::size_t size : {0UZ, 8UZ, sizeof(tagger::ModelHeader), bytes.size() - 1})
            QVERIFY(isRejectedModel(bytes.substr(0, size)));
        QVERIFY(isRejectedModel(bytes + "x"));
    }

    static void fileWithoutHeaderIsRejected() {
        QVERIFY(isRejectedModel(packSmallModel().substr(sizeof(tagger::ModelHeader))));
    }
};

MW_TEST(TaggerModelTest)

} // namespace mw::test

#include "tagger_model_test.moc"
