#include "core/common/translation.h"
#include "core/masking/algorithm_catalog.h"
#include "tests/support/fixtures.h"
#include "tests/support/runner.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTranslator>
#include <QXmlStreamReader>

namespace mw::test {
namespace {

QStringList extractPlaceholders(const QString& text) {
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression("%\\d|--[a-z-]+").globalMatch(text))
        found << match.captured();
    found.sort();
    return found;
}

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT

private slots:

    static void everyMessageIsTranslated() {
        const TemporaryDirectory directory;
        const std::string copy = directory.write("es.ts", readFile(getProjectPath("translations/maskwright_es.ts")));
        QProcess lupdate;
        lupdate.start(MW_LUPDATE, {QString("@%1/translations/lupdate.txt").arg(MW_BUILD), "-locations", "none", "-ts",
                                   copy.c_str()});
        QVERIFY(lupdate.waitForFinished() && lupdate.exitCode() == 0);

        QXmlStreamReader xml(QByteArray::fromStdString(directory.read("es.ts")));
        QString source;
        QStringList faults;
        int count = 0;
        while (xml.readNext() != QXmlStreamReader::EndDocument && !xml.hasError()) {
            if (xml.isStartElement() && xml.name() == u"name") {
                // A text under any other context would never be looked up.
                if (const QString context = xml.readElementText();
                    !matchesRegex(context.toStdString(), "mw::.+|MessageTemplate|QObject"))
                    faults << context;
            } else if (xml.isStartElement() && xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                const bool isFinished = !xml.attributes().hasAttribute("type");
                if (const QString text = xml.readElementText();
                    !isFinished || text.isEmpty() || extractPlaceholders(text) != extractPlaceholders(source))
                    faults << source;
                ++count;
            }
        }
        MW_COMPARE(faults.join('\n').toStdString(), "");
        QVERIFY(count > 1000 && !xml.hasError());
    }

    static void catalogAndKeywordsAreTranslated() {
        installTranslation(QLocale("es_MX"));
        const auto restore = qScopeGuard([] { installTranslation(QLocale("en")); });
        const auto isTranslated = [](const std::string& text) {
            return findBuiltInCategory(text) != nullptr ||
                   !getTranslator().translate("mw::MessageTemplate", text.c_str()).isEmpty();
        };
        const AlgorithmCatalog algorithmCatalog;
        for (const AlgorithmDefinition& definition : algorithmCatalog.all())
            QVERIFY2(definition.description.empty() || isTranslated(definition.description), definition.name.c_str());
        for (const Framework& framework : getFrameworks()) {
            QVERIFY2(isTranslated(framework.name), framework.name.c_str());
            for (const Parameter& parameter : framework.parameters)
                QVERIFY2(std::ranges::all_of(parameter.choices, isTranslated), parameter.name.c_str());
        }
        MW_COMPARE(formatInteger(1234567), "1.234.567");
    }

    static void localeAffectsOnlyMessages() {
        const TemporaryDirectory directory;
        writeTestKey(directory);
        directory.write("in.csv", readFile(getProjectPath("resources/samples/customers.csv")));
        const CliResult english = invokeCli(directory, "scan in.csv --json --write-plan en.json");
        QCOMPARE(invokeCli(directory, "mask in.csv -o en.csv --plan en.json --key-file key").status, 0);
        qputenv("LANGUAGE", "es");
        const auto restore = qScopeGuard([] { qputenv("LANGUAGE", "en"); });
        MW_COMPARE(invokeCli(directory, "scan in.csv --json").out, english.out);
        MW_VERIFY_CONTAINS(invokeCli(directory, "scan in.csv --write-plan es.json").out, "Nombre de pila");
        MW_VERIFY_CONTAINS(invokeCli(directory, "mask in.csv -o es.csv --plan es.json --key-file key").err,
                           "200 filas");
        MW_VERIFY_CONTAINS(invokeCli(directory, "mask in.csv -o es.csv --plan es.json --key-file key").err,
                           "ya existe");
        QVERIFY(directory.read("es.json") == directory.read("en.json") &&
                directory.read("es.csv") == directory.read("en.csv"));
    }

    static void parserErrorIsTranslated_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("spanish");
        QTest::newRow("unknown option") << "keygen key --nope" << "was not expected: --nope"
                                        << "este argumento: --nope";
        QTest::newRow("unknown options") << "keygen key --x --y" << "were not expected: --" << "estos argumentos: --";
        QTest::newRow("missing option") << "erase" << "--vault is required" << "Se requiere --vault";
        QTest::newRow("missing value") << "erase --vault" << "--vault: 1 required FILE missing"
                                       << "--vault: falta 1 valor";
        QTest::newRow("repeated option") << "erase --vault a --vault b" << "At most 1 allowed but received 2"
                                         << "valores es 1, y se han recibido 2";
        QTest::newRow("out of range") << "scan a.csv --threads 0" << "Value 0 not in range 1 to 1024"
                                      << "0 no está entre 1 y 1024";
        QTest::newRow("unknown choice") << "mask a.csv -o b.csv --near-ids x" << "x not in {match,ignore}"
                                        << "x no es uno de {match,ignore}";
        QTest::newRow("conflict") << "scan a.csv --plan p --assignment a" << " excludes --"
                                  << " es incompatible con --";
    }

    static void parserErrorIsTranslated() {
        QFETCH(const QString, arguments);
        QFETCH(const QString, english);
        QFETCH(const QString, spanish);
        const TemporaryDirectory directory;
        MW_VERIFY_CONTAINS(runCliExpecting(2, directory, arguments.toStdString()).err, english.toStdString());
        qputenv("LANGUAGE", "es");
        const auto restore = qScopeGuard([] { qputenv("LANGUAGE", "en"); });
        MW_VERIFY_CONTAINS(runCliExpecting(2, directory, arguments.toStdString()).err, spanish.toStdString());
    }
};

MW_TEST(TranslationTest)

} // namespace mw::test

#include "translation_test.moc"
