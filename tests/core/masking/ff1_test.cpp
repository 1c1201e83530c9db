#include "core/crypto/permutation.h"
#include "tests/support/fixtures.h"

namespace mw::test {
namespace {

SecretKey makeNistKey() {
    KeyBytes bytes{};
    std::ranges::copy(QByteArray::fromHex("2B7E151628AED2A6ABF7158809CF4F3CEF4359D8D580AA4F7F036D6F04FC6A94"),
                      bytes.begin());
    return SecretKey(bytes);
}

std::vector<Permutation::Number> permuteRange(std::uint64_t size, std::uint64_t tweak = 0) {
    std::vector<Permutation::Number> numbers;
    for (std::uint64_t i = 0; i < size; ++i)
        numbers.push_back({i, size - 1, tweak});
    Permutation(makeTestKey()).apply(numbers);
    return numbers;
}

} // namespace

class Ff1Test : public QObject {
    Q_OBJECT

private slots:
    static void matchesNistSamples_data() {
        QTest::addColumn<int>("radix");
        QTest::addColumn<QString>("tweak");
        QTest::addColumn<QString>("plain");
        QTest::addColumn<QString>("cipher");
        QTest::newRow("7") << 10 << "" << "0123456789" << "6657667009";
        QTest::newRow("8") << 10 << "39383736353433323130" << "0123456789" << "1001623463";
        QTest::newRow("9") << 36 << "3737373770717273373737" << "0123456789abcdefghi" << "xs8a0azh2avyalyzuwd";
    }
    static void matchesNistSamples() {
        QFETCH(const int, radix);
        QFETCH(const QString, tweak);
        QFETCH(const QString, plain);
        QFETCH(const QString, cipher);
        const auto splitHalves = [&](const QString& text) {
            return std::array<std::uint64_t, 2>{text.first(text.size() / 2).toULongLong(nullptr, radix),
                                                text.sliced(text.size() / 2).toULongLong(nullptr, radix)};
        };
        const Ff1 ff1(makeNistKey());
        const QByteArray bytes = QByteArray::fromHex(tweak.toLatin1());
        const auto forms = ff1.createContexts(
            std::array{Ff1::Domain{static_cast<std::uint32_t>(radix), static_cast<std::uint32_t>(plain.size())}},
            std::vector<unsigned char>(bytes.begin(), bytes.end()));
        std::vector<Ff1::NumeralString> texts(300, {splitHalves(plain), 0, forms.data()});
        ff1.encrypt(texts);
        QVERIFY(texts.front().halves == splitHalves(cipher) && texts.back().halves == splitHalves(cipher));
        ff1.decrypt(texts);
        QVERIFY(texts.back().halves == splitHalves(plain));
    }

    /// The fast paths that the NIST samples do not cover must match the path that they cover.
    static void fastPathsMatchStandard() {
        const Ff1 ff1(makeNistKey());
        for (const std::uint32_t bits : {20, 41, 66, 126}) {
            const std::array shape{Ff1::Domain{2, bits}};
            const Ff1::Context untweaked = ff1.createContexts(shape, std::array<unsigned char, 7>{})[0];
            Ff1::Context general = ff1.createContexts(shape, std::array<unsigned char, 7>{1, 2, 3, 4, 5, 6, 7})[0];
            general.isBinary = false;
            std::array texts{Ff1::NumeralString{{417, 999}, 0x01020304050607, &untweaked},
                             Ff1::NumeralString{{417, 999}, 0, &general}};
            ff1.encrypt(texts);
            QVERIFY(texts[0].halves == texts[1].halves);
        }
    }

    static void smallRangeFormsOneCycle() {
        for (const std::uint64_t size : {2, 3, 10, 26, 28, 31, 100, 676, 4096, 99'999}) {
            const auto numbers = permuteRange(size, size % 3);
            std::uint64_t steps = 1;
            for (auto position = static_cast<std::size_t>(numbers[0].value); position != 0 && steps <= size;
                 position = static_cast<std::size_t>(numbers.at(position).value))
                ++steps;
            QCOMPARE(steps, size);
        }
    }

    static void largeRangeIsPermuted() {
        for (const std::uint64_t size : {1'000'000, 1'100'003}) {
            std::vector<bool> seen(size);
            int fixed = 0;
            std::uint64_t original = 0;
            for (const Permutation::Number& number : permuteRange(size)) {
                seen.at(static_cast<std::size_t>(number.value)) = true;
                fixed += number.value == original++ ? 1 : 0;
            }
            QVERIFY(std::ranges::find(seen, false) == seen.end());
            QVERIFY(fixed < 10);
        }
    }
};

MW_TEST(Ff1Test)

} // namespace mw::test

#include "ff1_test.moc"
