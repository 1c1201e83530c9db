#include "core/analysis/foreign_key_inference.h"

#include "core/analysis/key_summary.h"
#include "tests/support/fixtures.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace mw::test {
namespace {

/// Expands `NAME=FIRST..LAST[/STEP][@PREFIX]` to a header and the values of that range.
Strings expandColumnSpec(const QString& spec) {
    const QStringList parts = spec.split(QRegularExpression(R"(=|\.\.|/|@)"));
    const int step = spec.contains('/') ? parts[3].toInt() : 1;
    const std::string prefix = spec.contains('@') ? parts.back().toStdString() : "";
    Strings column{parts[0].toStdString()};
    for (int value = parts[1].toInt(); value <= parts[2].toInt(); value += step)
        column.push_back(prefix + std::to_string(value));
    return column;
}

/// Scans `spec`: a table name and column specs. A column that is shorter than the longest repeats its values.
TableScan scanTableSpec(const QString& spec) {
    static const auto profiler = Profiler::create().value();
    const QStringList parts = spec.split(' ', Qt::SkipEmptyParts);
    Rows columns;
    for (const QString& part : parts.mid(1))
        columns.push_back(expandColumnSpec(part));
    std::string text;
    const std::size_t lineCount = std::ranges::max_element(columns, {}, &Strings::size)->size();
    for (std::size_t row = 0; row < lineCount; ++row) {
        Strings cells;
        for (const Strings& column : columns)
            cells.push_back(column[row == 0 ? 0 : 1 + ((row - 1) % (column.size() - 1))]);
        text += joinValues(cells, ",") + "\n";
    }
    const TemporaryDirectory directory;
    const std::string name = parts[0].toStdString();
    Progress progress;
    const AlgorithmCatalog catalog;
    return TableScanner(name, openSampledTable({name, directory.write("t.csv", text), "t.csv"}, {}, *profiler).value(),
                        *profiler, catalog, Language::English)
        .scanAllRows(progress)
        .value();
}

std::vector<ForeignKey> inferFromScans(const std::vector<TableScan>& scans, const std::vector<ForeignKey>& knownKeys) {
    std::vector<const TableScan*> pointers;
    for (const TableScan& scan : scans)
        pointers.push_back(&scan);
    return inferForeignKeys(pointers, knownKeys);
}

std::string describeInferredKeys(const QString& specs, const std::vector<ForeignKey>& knownKeys = {}) {
    std::vector<TableScan> scans;
    for (const QString& spec : specs.split(';'))
        scans.push_back(scanTableSpec(spec));
    Strings lines;
    for (const ForeignKey& key : inferFromScans(scans, knownKeys))
        lines.push_back(key.table + "." + key.columns[0] + ">" + key.parentTable + "." + key.parentColumns[0]);
    return joinValues(lines, " ");
}

} // namespace

class ForeignKeyInferenceTest : public QObject {
    Q_OBJECT

private slots:
    static void infersKeys_data() {
        QTest::addColumn<QString>("specs");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char* name, const char* specs, const char* expected) {
            QTest::newRow(name) << QString(specs) << QString(expected);
        };
        addRow("plural", "companies id=1..20; deals id=1..50 company_id=1..20", "deals.company_id>companies.id");
        addRow("camel case", "Customer CustomerID=1..20; Sale SaleID=1..50 CustomerID=1..9",
               "Sale.CustomerID>Customer.CustomerID");
        addRow("Spanish", "ciudades id=1..9; clientes id=1..30 idciudad=1..9; ventas id=1..60 id_cliente_envio=1..30",
               "clientes.idciudad>ciudades.id ventas.id_cliente_envio>clientes.id");
        addRow("table prefix",
               "abc_user rowid=1..9; abc_bill rowid=1..40 fk_user=1..5 fk_user_valid=1..3 fk_user_type=1..3",
               "abc_bill.fk_user>abc_user.rowid abc_bill.fk_user_valid>abc_user.rowid");
        addRow("role words", "wp_users ID=1..9; wp_posts ID=1..40 post_author=1..5 post_parent=0..7 is_owner=0..1",
               "wp_posts.post_author>wp_users.ID wp_posts.post_parent>wp_posts.ID");
        addRow("the same prefix", "wp_posts ID=1..9; wp_2_posts ID=1..9; wp_2_postmeta meta_id=1..30 post_id=1..9",
               "wp_2_postmeta.post_id>wp_2_posts.ID");
        addRow("role prefix", "contacts id=1..20; deals id=1..50 billing_contact_id=1..20 contact_type_id=1..3",
               "deals.billing_contact_id>contacts.id");
        addRow("manager", "employees id=1..20 manager_id=1..4; shops id=1..9 manager_id=5..8",
               "employees.manager_id>employees.id shops.manager_id>employees.id");
        addRow("unique column", "patients id=1..30 mrn=70001..70030@M; visits id=1..90 patient_id=70001..70030@M",
               "visits.patient_id>patients.mrn");
        addRow("key name", "kna1 kunnr=50001..50030; vbak vbeln=1..90 kunnr=50001..50020", "vbak.kunnr>kna1.kunnr");
        addRow("owned lookup table", "orders id=1..30 status_id=1..3; order_statuses id=1..4",
               "orders.status_id>order_statuses.id");
        addRow("sampled parent", "users id=1..400/4; posts id=1..500 user_id=1..390 created_by=1..390",
               "posts.user_id>users.id");
        addRow("large parent", "users id=1..90000; posts id=1..50 user_id=1..9", "posts.user_id>users.id");
        addRow("0 and -1", "users id=1..3; posts id=1..50 owner=-1..2", "posts.owner>users.id");
        addRow("other values", "users id=1..20; posts id=1..50 user_id=500..520", "");
        addRow("parent with duplicates", "users id=1..20 age=1..40; posts id=1..50 user_id=1..20", "");
        addRow("polymorphic",
               "entities id=1..20; users id=1..9; notes id=1..50 entity_id=1..9 entity_table=1..2@t "
               "owner_id=1..9 owner_type=1..2@t",
               "");
        addRow("ambiguous", "crm.users id=1..9; shop.users id=1..9; log.events id=1..50 user_id=1..9", "");
        addRow("similar noun", "addresses id=1..30; letters id=1..20 addressee_id=1..3", "");
        addRow("row numbers", "post_meta meta_id=1..30; term_meta meta_id=1..20", "");
        addRow("counts", "orders id=1..30; shops id=1..20 orders=1..9 num_orders=1..9 order=1..5", "");
    }
    static void infersKeys() {
        QFETCH(const QString, specs);
        QFETCH(const QString, expected);
        MW_COMPARE(describeInferredKeys(specs), expected.toStdString());
    }

    static void omitsKnownKeys() {
        MW_COMPARE(describeInferredKeys("users id=1..9; posts id=1..50 user_id=1..9 author=1..9",
                                        {{"posts", {"user_id"}, "accounts", {"id"}}}),
                   "posts.author>users.id");
    }

    static void estimatesDistinctCount() {
        const TableScan scan = scanTableSpec("events id=1..60000 session_id=1..20000");
        QVERIFY(!scan.columns[0].keySummary->hasDuplicates);
        QVERIFY(std::abs(scan.columns[1].keySummary->estimateDistinctCount() - 20'000) < 2000);
    }

    static void scalesToManyTables() {
        const std::array templates{scanTableSpec("users id=1..9"), scanTableSpec("posts id=1..50 user_id=1..9")};
        std::vector<TableScan> scans;
        for (std::size_t i = 0; i < 10'000; ++i)
            scans.emplace_back(templates.at(i % 2)).name.insert(0, "tenant" + std::to_string(i / 2) + ".");
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(inferFromScans(scans, {}).size(), 5000UZ);
        QCOMPARE_LT(timer.elapsed(), 20'000);
    }
};

MW_TEST(ForeignKeyInferenceTest)

} // namespace mw::test

#include "foreign_key_inference_test.moc"
