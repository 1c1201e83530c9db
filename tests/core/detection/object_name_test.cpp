#include "core/detection/object_name.h"

#include "tests/support/fixtures.h"

namespace mw::test {

class ObjectNameTest : public QObject {
    Q_OBJECT

private slots:
    static void findsPeople() {
        for (const char* name :
             {"Hannah Lindgren 1984-03-12", "hours_hannah_lindgren", "HannahLindgren", "LINDGREN, HANNAH", "John Smith",
              "team.hannah.okonjola.role", "Hannah K. McCarthy", "José García", "Dear Mrs Thorvaldsen", "Mark Hansen",
              "mira@example.org", "labs_536-90-4399", "calls 713-853-5926", "+34612345678"})
            QVERIFY2(findPersonInObjectName(name, AllowList({})), name);
    }

    static void acceptsOrdinaryNames() {
        for (const char* name :
             {"Grant Amount", "Mark Price", "Max Price", "Bill Rate", "Virginia Sales", "April Sales", "San Francisco",
              "Sr Analyst", "dr_amount", "fecha_alta", "Unit Price", "Iris Setosa", "export_2024-03-12_101530",
              "orders-20240312101530", "part-00000-100-2000", "Hi Temp"})
            QVERIFY2(!findPersonInObjectName(name, AllowList({})), name);
    }

    static void allowListAcceptsMatchingPart() {
        QVERIFY(findPersonInObjectName("thomas_hansen_fund", AllowList({})));
        QVERIFY(!findPersonInObjectName("thomas_hansen_fund", AllowList({"Thomas Hansen"})));
    }

    static void findsColumnsOfGivenNames() {
        QVERIFY(findPersonInColumnNames({{"date"}, {"Hannah"}, {"Ingrid"}, {"Robert"}}, AllowList({})));
        QVERIFY(!findPersonInColumnNames({{"date"}, {"Georgia"}, {"Virginia"}, {"Texas"}}, AllowList({})));
    }
};

MW_TEST(ObjectNameTest)

} // namespace mw::test

#include "object_name_test.moc"
