#include "core/detection/check_rules.h"
#include "core/detection/profiler.h"
#include "tests/support/fixtures.h"

namespace mw::test {
namespace {

/// Columns are separated by ` / `, each as `name:value|value|…`. Shorter columns repeat their values.
std::vector<Finding> classifyTestColumns(const std::string& table, const DetectionRules& rules = {},
                                         ColumnType type = ColumnType::Undeclared) {
    Schema schema;
    std::vector<QStringList> columns;
    qsizetype height = 0;
    for (const QString& column : QString::fromStdString(table).split(" / ")) {
        schema.push_back({column.section(": ", 0, 0).toStdString(), type});
        height = std::max(height, columns.emplace_back(column.section(": ", 1).split('|')).size());
    }
    Rows rows(height);
    for (qsizetype row = 0; row < height; ++row) {
        for (const QStringList& values : columns)
            rows[row].push_back(values[row % values.size()].toStdString());
    }
    return Profiler::create(rules).value()->profile({"t", schema, makeTextBatch(rows)});
}

/// Returns each column's category, or `-` for a non-sensitive column.
std::string listColumnCategories(const std::string& table, const DetectionRules& rules = {}) {
    Strings kinds;
    for (const Finding& finding : classifyTestColumns(table, rules))
        kinds.push_back(finding.isPersonal() ? finding.kind : "-");
    return joinValues(kinds, " ");
}

/// Returns 60 values that match the pattern (`#` is a digit, `?` an uppercase letter) and pass the check rule.
std::string generateValues(const std::string& shape, const std::function<bool(std::string_view)>& rule,
                           std::uint64_t seed = 1) {
    auto rng = makeSeededRng(seed);
    Strings values;
    while (values.size() < 60) {
        std::string value;
        for (const char c : shape)
            value += c == '#' || c == '?' ? makeRandomText(rng, c == '#' ? "0123456789" : "ABCDEFGHJKLMNPQRSTVWXYZ", 1)
                                          : std::string(1, c);
        if (rule == nullptr || rule(QString::fromStdString(value).remove(' ').remove('-').toStdString()))
            values.push_back(value);
    }
    return joinValues(values);
}

} // namespace

class ColumnsTest : public QObject {
    Q_OBJECT

private slots:
    static void findsEachCategory_data() {
        QTest::addColumn<std::string>("column");
        const auto add = [](const char* category, const std::string& column) { QTest::newRow(category) << column; };
        add("CREDIT_CARD", "c1: " + generateValues("4### #### #### ####", check::isCardNumber));
        add("CRYPTO", "c1: " + generateValues("0x########ab##########cd################ef", nullptr));
        add("DATE_TIME", "dob: " + generateValues("19##-0#-1#", [](std::string_view date) { return date[5] != '0'; }));
        add("DOMAIN_NAME", "c1: " + generateValues("www.???????.org", nullptr));
        add("EMAIL_ADDRESS", "c1: " + generateValues("?????#@example.org", nullptr));
        add("IBAN_CODE", "c1: " + generateValues("DE## #### #### #### #### ##", check::iban));
        add("IP_ADDRESS", "c1: " + generateValues("1##.1#.1##.#", nullptr));
        add("NRP", "c1: Peruvian|Catholic|Nigerian|Buddhist|española");
        add("LOCATION", "c1: " + generateValues("1### Elm Street", nullptr));
        add("PERSON", "c1: Mira Voss|Chinedu Okafor|Priya Raman|Nguyen Van Minh|Olga Petrova");
        add("PHONE_NUMBER", "c1: " + generateValues("+44 7### ######", nullptr));
        add("MEDICAL_LICENSE", "c1: " + generateValues("B?#######", check::usDea));
        add("US_BANK_NUMBER", "bank_acct: " + generateValues("############", nullptr));
        add("US_DRIVER_LICENSE", "DriversLicense: " + generateValues("?#######", nullptr));
        add("US_ITIN", "c1: " + generateValues("9##-##-####", check::isUsItin));
        add("US_PASSPORT", "passport_no: " + generateValues("?########", nullptr));
        add("US_SSN", "c1: " + generateValues("5##-##-####", check::isUsSsn));
        add("UK_NHS", "c1: " + generateValues("### ### ####", check::ukNhs));
        add("ES_NIF", "c1: " + generateValues("########?", check::esNif));
        add("SG_NRIC_FIN", "c1: " + generateValues("S#######?", check::sgNric));
        add("AU_ABN", "c1: " + generateValues("## ### ### ###", check::auAbn));
        add("AU_ACN", "c1: " + generateValues("### ### ###", check::auAcn));
        add("AU_TFN", "c1: " + generateValues("### ### ###", check::auTfn));
        add("AU_MEDICARE", "c1: " + generateValues("#### ##### #", check::auMedicare));
        add("CREDENTIAL", "c1: " + generateValues("$2b$12$????##??????###???????", nullptr));
        add("OTHER_ID", "MRN: " + generateValues("#######", nullptr));
        add("SENSITIVE_ATTRIBUTE", "diagnóstico: asma|gripe|otro");
        add("FREE_TEXT", "c1: please ring Hannah Baker about the order|the parcel went to mira@example.org again");
    }
    static void findsEachCategory() {
        QFETCH(const std::string, column);
        const Finding finding = classifyTestColumns(column)[0];
        QVERIFY(finding.isPersonal() && !finding.evidence.empty());
        MW_COMPARE(finding.category.value_or(Category()).code, QTest::currentDataTag());
    }

    static void distinguishesCategories_data() {
        QTest::addColumn<std::string>("table");
        QTest::addColumn<std::string>("kinds");
        const auto add = [](const char* title, const std::string& table, const std::string& kinds) {
            QTest::newRow(title) << table << kinds;
        };
        add("capitals", "c3: AMÉLIE|LUC|MARÍA JOSÉ", "given-name");
        add("lower case", "c3: amélie|luc|maría josé", "given-name");
        add("other scripts", "c1: Иван Петров|Ольга Смирнова|Сергей Иванов / c2: 王伟|李娜|张敏",
            "full-name full-name");
        add("pasted dashes", "c1: 536\u201190\u20114399|524\u201317\u20138802|517\u221233\u22126145", "ssn");
        add("new card ranges", "c1: 2234567890123450|4000123456789012343", "card");
        add("wrong check digits", "CardNumber: 11112222333344|55556666777788 / dni: 11111111A|22222222B", "card nif");
        add("milliseconds", "created_ms: 1712345678907", "-");
        add("codes", "a: CONFIRMATION / b: B7 / version: 1.2.3.4|1.2.4.0|2.0.0.1", "- - -");
        add("things",
            "name: Road Frame Black|Chain Stays|Mountain Bike Socks / title: Sales Manager|Design Engineer / "
            "company: Acme Supplies Ltd|Miller and Sons|Northwind Traders",
            "- - -");
        add("a name beside an address", "name: Wanjiru|Oyelaran|Thandeka / email: a@example.org", "given-name email");
        add("a name beside a price", "name: Wanjiru|Oyelaran|Thandeka / price: 4.50", "- -");
        add("names that the address shows",
            "c1: Xqwabe|Zzyzla|Vrkoc / c2: xqwabe1@example.org|t.zzyzla@example.org|vrkoc@example.org",
            "given-name email");
        add("abbreviations",
            "fname: Xq / tlf: 612345678 / fec_nac: 01/02/1990 / BRTH_DT: 19900201 / CUSTLASTNAME: Xq / pstl_cd: 45402",
            "given-name phone birth-date birth-date surname postcode");
        add("about a thing", "email_verified: true|false / phone_type: home|work / password_changed: 2024-01-05",
            "- - -");
        add("an address without headers",
            "c1: 14 Elm Street|9 High Road|220 Oak Avenue / c2: Qaanaaq|Dayton|Brakpan / "
            "c3: 45402|3971|15401 / c4: 41.27454|-26.22096|58.29339 / c5: -7.87665|28.28339|24.43485",
            "street city postcode coordinates coordinates");
        add("an initial", "MiddleInitial: A|B|K / hired: 2019-04-01", "initial -");
        add("JSON",
            R"(extra: {"tier":2,"contact":{"phone":"937-555-0142"}} / theme: {"name":"Olivia"}|{"name":"Dawn"})",
            "json -");
    }
    static void distinguishesCategories() {
        QFETCH(const std::string, table);
        QFETCH(const std::string, kinds);
        MW_COMPARE(listColumnCategories(table), kinds);
    }

    static void randomIdsAreNotSensitive() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            for (const std::size_t digits : {9, 10, 11}) {
                const std::string ids = generateValues(std::string(digits, '#'), nullptr, seed);
                MW_COMPARE(listColumnCategories(
                               joinValues({"c1: " + ids, "reference: " + ids, "email: a@example.org"}, " / ")),
                           "- - email");
            }
        }
    }

    static void declaredTypeAffectsClassification() {
        QVERIFY(classifyTestColumns("phone: 9375550142", {}, ColumnType::Integer)[0].isPersonal());
        QVERIFY(classifyTestColumns("surname: ")[0].isPersonal());
        QVERIFY(!classifyTestColumns("surname: ", {}, ColumnType::Integer)[0].isPersonal());
    }

    static void appliesCustomClassifiersAndAllowList() {
        const DetectionRules rules{{{.name = "Staff", .headerWords = {"badge no"}, .pattern = "EMP-\\d{6}"},
                                    {.name = "Mission", .words = {"Blue Heron", "Águila"}}},
                                   {"HELP@example.com", "@corp.example"}};
        MW_COMPARE(
            listColumnCategories(
                "BadgeNo: 17 / c2: EMP-104233|by EMP-220871 / c3: EMP-1042339 / c4: AGUILA|on blue heron now", rules),
            "Staff Staff - Mission");
        MW_COMPARE(listColumnCategories(
                       "email: help@example.com|a@corp.example / c2: help@example.com|a@corp.example.org", rules),
                   "- email");
        MW_COMPARE(getResultCode(Profiler::create({{{.name = "Bad", .pattern = "("}}, {}})), "category.pattern");
        MW_COMPARE(getResultCode(Profiler::create({{{.name = "PERSON", .pattern = "x"}}, {}})), "category.invalid");
    }

    static void tagsListContainedCategories() {
        const auto findings = classifyTestColumns(R"(kyc: {"surname":"Voss","email":"mira@example.org"} / total: 4)");
        MW_COMPARE(joinValues(findings[0].tags()), "PII|Free text|Person|Email address");
        QVERIFY(findings[1].tags().empty());
    }
};

MW_TEST(ColumnsTest)

} // namespace mw::test

#include "columns_test.moc"
