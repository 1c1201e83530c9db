#include "core/detection/identifiers/encoded_text.h"
#include "core/detection/identifiers/identifier_matcher.h"
#include "core/text/hex.h"
#include "tests/support/fixtures.h"

namespace mw::test {

class IdentifierIndexTest : public QObject {
    Q_OBJECT

    /// Replaces the identifiers of three people in `text`, which is in the row of the person at `row`, if any.
    static std::string replaceMatches(const std::string& text, std::optional<std::size_t> row = {}) {
        Batch batch = makeTextBatch({{"Zoë", "Thorvald", "zt@fjord.no", "+47 912 34 567", "zthorv", "1984-03-09"},
                                     {"Will", "Price", "", "0000000000", "admin", ""},
                                     {"Test", "User", "", "", "paris", ""}});
        const Batch masked =
            makeTextBatch({{"Ana", "Quill", "aq@example.com", "+47 955 10 283", "kpwmle", "1984-07-21"},
                           {"Ben", "Okoro", "", "5551112222", "qwert", ""},
                           {"Cy", "Lund", "", "", "zzxcv", ""}});
        IdentifierSchema schema{.tables = {{}}};
        for (const IdentifierKind kind : {IdentifierKind::GivenName, IdentifierKind::Surname, IdentifierKind::Email,
                                          IdentifierKind::Phone, IdentifierKind::UserName, IdentifierKind::BirthDate}) {
            const std::size_t column = schema.sources.size();
            schema.addSource({0, column, kind});
            batch.columns[column].isMasked = true;
            batch.columns[column].masked = masked.columns[column].cells;
            for (Cell& cell : batch.columns[column].masked)
                cell.isReplaced = true;
        }
        schema.sources[1].givenName = 0;
        IdentifierIndexBuilder builder;
        builder.add(schema.extractEntries(0, batch, key_form::allInCells, true)).value();
        const auto index = std::move(builder).build(nullptr, {}).value();
        const AllowList allowList({});
        IdentifierMatcher matcher(schema, *index, allowList, [](std::string_view) { return "?"; });
        std::string scope;
        if (row)
            schema.appendScope(0, batch, *row, true, scope);
        return applyTextEdits(text, {std::from_range, matcher.findMatches(text, scope, isHexText(text)) |
                                                          std::views::transform(&IdentifierMatch::edit)});
    }

    static std::string toHexText(std::string_view bytes) {
        return "\\x" + QByteArrayView(bytes).toByteArray().toHex().toStdString();
    }

private slots:
    static void replacesMatches_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("accents and case") << "ZOE THORVALD called" << "ANA QUILL called";
        QTest::newRow("combining mark") << "Zoe\u0308 Thorvald" << "Ana Quill";
        QTest::newRow("reversed") << "Dentist - Thorvald, Zoë" << "Dentist - Quill, Ana";
        QTest::newRow("slug") << "/team/zoe-thorvald/" << "/team/ana-quill/";
        QTest::newRow("camel case") << "cvZoeThorvald2.pdf" << "cvAnaQuill2.pdf";
        QTest::newRow("no separator") << "thorvaldzoe" << "quillana";
        QTest::newRow("percent-encoded") << "?q=Zo%C3%AB%20Thorvald&m=zt%40fjord.no"
                                         << "?q=Ana%20Quill&m=aq%40example.com";
        QTest::newRow("encoded twice") << "zt%2540fjord.no" << "aq%2540example.com";
        QTest::newRow("entity") << "Zo&euml; Thorvald" << "Ana Quill";
        QTest::newRow("JSON escape") << R"({"n":"Zo\u00eb Thorvald"})" << R"({"n":"Ana Quill"})";
        QTest::newRow("base64") << "id=enRAZmpvcmQubm8=" << "id=YXFAZXhhbXBsZS5jb20=";
        QTest::newRow("national number") << "tel 91234567" << "tel 95510283";
        QTest::newRow("international prefix") << "0047-912-34-567" << "0047-955-10-283";
        QTest::newRow("login") << "password for zthorv from" << "password for kpwmle from";
        QTest::newRow("nested PHP") << R"(s:20:"s:12:"Zoe Thorvald";";)" << R"(s:16:"s:9:"Ana Quill";";)";
        QTest::newRow("match names the person") << "zthorv: Thorvald, 09/03/1984" << "kpwmle: Quill, 21/07/1984";
        QTest::newRow("ordinary words as a name") << "Ask Will Price" << "Ask Ben Okoro";
        for (const char* text : {"we will price it", "Test User", "0000000000", "admin", "Thorvald", "1984-03-09",
                                 "0.91234567", "zoethorvaldsen", "191234567", "comparison"})
            QTest::newRow(text) << text << text;
    }

    static void replacesMatches() {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        MW_COMPARE(replaceMatches(text.toStdString()), expected.toStdString());
    }

    static void loneNameCountsForOwnPerson() {
        MW_COMPARE(replaceMatches("Dear Ms Thorvald, see Price", 0), "Dear Ms Quill, see Price");
        MW_COMPARE(replaceMatches("Thorvalds-MacBook", 0), "Quills-MacBook");
        MW_COMPARE(replaceMatches("cb will price re the price", 1), "cb ben okoro re the price");
    }

    static void replacesInBinaryValues() {
        using namespace std::string_literals;
        MW_COMPARE(replaceMatches(toHexText("\x80\x0cZoe Thorvald\x94")), toHexText("\x80\x0c"
                                                                                    "Ana Quill___\x94"));
        MW_COMPARE(replaceMatches(toHexText("z\0t\0h\0o\0r\0v\0"s)), toHexText("k\0p\0w\0m\0l\0e\0"s));
        MW_COMPARE(replaceMatches(toHexText(compressBytes("to zt@fjord.no", "\x1F\x8B"))),
                   toHexText(compressBytes("to aq@example.com", "\x1F\x8B")));
    }

    static void spillBufferReadsWhatWasAppended() {
        auto rng = makeSeededRng(1);
        SpillBuffer buffer(1000);
        std::vector<std::pair<std::uint64_t, std::string>> segments;
        for (int index = 0; index < 100; ++index) {
            const std::string segment = makeRandomText(rng, "abcdef", 2 + (rng() % 300));
            segments.emplace_back(buffer.append(segment).value(), segment);
        }
        std::string storage;
        for (const auto& [offset, segment] : segments)
            MW_COMPARE(buffer.read(offset + 1, segment.size() - 1, storage), segment.substr(1));
    }

    static void findsKeysBeyondMemoryLimit() {
        constexpr std::uint64_t batchSize = 100000;
        constexpr std::uint64_t keyCount = 56 * batchSize;
        IdentifierIndexBuilder builder;
        for (std::uint64_t first = 0; first < keyCount; first += batchSize) {
            IndexEntries entries;
            entries.beginSource(static_cast<IdentifierSourceId>(first / batchSize), false, batchSize);
            for (std::uint64_t key = first; key < first + batchSize; ++key)
                entries.addKey(combineHashes(key, 1));
            MW_VERIFY_SUCCESS(builder.add(std::move(entries)));
        }
        const auto index = std::move(builder).build(nullptr, {}).value();
        for (std::uint64_t key = 0; key < keyCount; key += 997) {
            QCOMPARE(index->find(combineHashes(key, 1)).transform([](const auto& entry) -> std::uint64_t {
                return entry.source;
            }),
                     key / batchSize);
            QVERIFY(!index->find(combineHashes(key, 2)));
        }
    }
};

MW_TEST(IdentifierIndexTest)

} // namespace mw::test

#include "identifier_index_test.moc"
