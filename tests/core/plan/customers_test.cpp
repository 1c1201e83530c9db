#include "core/plan/customer_file.h"
#include "core/workspace/customer_settings.h"
#include "tests/support/fixtures.h"

namespace mw::test {
namespace {

std::string formatIds(const Result<IdList>& ids) {
    Strings all;
    for (std::size_t entry = 0; ids && entry < ids->size(); ++entry)
        all.emplace_back((*ids)[entry]);
    return ids ? joinValues(all, " ") : getResultCode(ids);
}

} // namespace

class CustomersTest : public QObject {
    Q_OBJECT

private slots:
    static void parsesCommonListFormats() {
        const TemporaryDirectory directory;
        for (const char* text :
             {"Id\n007\nC-8\n", "007\nC-8", "\uFEFFID\r\n007\r\n\r\n C-8 \r\n", "id\r007\rC-8\r",
              "\"Id\"\n\"007\"\n\"C-8\"\n", "sep=;\nId;\n007;\nC-8;\n;\n", "Id\n=\"007\"\nC-8\u00A0\n",
              "Name;Id\nVoss, Mira;007\nLane;C-8\n", "\"Name, full\";Id\nVoss;007\nLane;C-8\n", "Id\n007\nId\nC-8\n",
              "Note,Id\nJos\xE9,007\n5\" nail,C-8\n", "Id,Address1\n007,\"by phone\n3, Mill Lane\"\nC-8,\n"})
            MW_COMPARE(formatIds(loadCustomers(directory.write("list.csv", text))), "007 C-8");
        MW_COMPARE(formatIds(loadCustomers(directory.write("wide.csv", std::string("\xFF\xFE"
                                                                                   "I\0d\0\n\0"
                                                                                   "7\0",
                                                                                   10)))),
                   "7");
        MW_COMPARE(formatIds(parseTypedCustomers(" 7, 8;9\t\"a,b\" ")), "7 8 9 a,b");
    }

    static void rejectsAmbiguousOrLossyIds() {
        MW_COMPARE(formatIds(parseCustomers("7,Mira\n8,Teo\n")), "customers.columns");
        MW_COMPARE(formatIds(parseCustomers("7,Boise,ID\n")), "customers.columns");
        MW_COMPARE(formatIds(parseCustomers("Id\n1.23457E+11\n")), "customers.rounded");
        MW_COMPARE(formatIds(parseCustomers("Id\nJos\xE9\n")), "customers.encoding");
        MW_COMPARE(formatIds(parseCustomers("Name,Id\nMira,1\n2\n")), "customers.columns");
    }

    static void exportedListRoundTrips() {
        IdList ids;
        for (const char* id : {"007", "a,b", "5\" x", "007", "a|b"})
            ids.add(id);
        const std::string text = formatCustomerList(CustomerList(ids));
        QVERIFY(text.starts_with("Id\n007\n"));
        MW_COMPARE(formatIds(parseCustomers(text)), "007 a,b 5\" x a|b");
    }

    static void distinguishesExactAndNearMatches() {
        const CustomerList list(parseTypedCustomers("417,C-1,0,0417,ÉA,10").value());
        const auto found = [&](const char* id) {
            const auto match = list.find(id);
            return match ? std::to_string(match->entry) + (match->isExact ? "" : "~") : "-";
        };
        Strings results;
        for (const char* id : {"417", "0417", "00417", "417.00", "4170", "417.5", "c-1", "00", "", "éa", "1", "1.0"})
            results.push_back(found(id));
        MW_COMPARE(joinValues(results, " "), "0 3 0~ 0~ - - 1~ 2~ - 4~ - -");
    }

    static void keepsSeveralNamedLists() {
        CustomerSettings customers;
        customers.addIds(parseTypedCustomers("7,8,7").value());
        customers.addList("Customers");
        MW_COMPARE(customers.lists[1].name, "Customers 2");
        customers.environment = Environment::Prod;
        MW_COMPARE(getResultCode(customers.scope().validate()), "prod.no-list");
        customers.removeList();
        customers.removeDuplicates();
        MW_COMPARE(formatIds(customers.scope().customers->ids()), "7 8");
    }
};

MW_TEST(CustomersTest)

} // namespace mw::test

#include "customers_test.moc"
