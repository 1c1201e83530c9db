#include "core/plan/foreign_key_graph.h"
#include "tests/support/fixtures.h"

namespace mw::test {
namespace {

using TableIndexes = std::vector<std::size_t>;

ForeignKey makeGraphKey(const std::string& child, const std::string& parent) {
    return {child, {"parent_id"}, parent, {"id"}};
}

} // namespace

class ForeignKeyGraphTest : public QObject {
    Q_OBJECT

private slots:
    static void resolvesNormalizedNamesAndOmitsUnknownTables() {
        const std::vector keys{makeGraphKey("orders", "CUSTOMERS"), makeGraphKey("orders", "missing")};
        const ForeignKeyGraph graph({"orders", "customers"}, keys);
        QVERIFY(graph.edges().size() == 1);
        QVERIFY(graph.edges()[0].key == keys[0]);
        QVERIFY(graph.getParents(0) == TableIndexes{1});
        QVERIFY(graph.getChildren(1) == TableIndexes{0});
        QVERIFY(graph.getParents(1).empty());
    }

    static void sortsParentsBeforeChildren() {
        const std::vector keys{makeGraphKey("items", "orders"), makeGraphKey("orders", "customers")};
        const TableIndexes expected{3, 2, 0, 1};
        QVERIFY(ForeignKeyGraph({"items", "logs", "orders", "customers"}, keys).sortParentsFirst() == expected);
    }

    static void sortsEachTableOfACycleOnce() {
        const std::vector keys{makeGraphKey("a", "b"), makeGraphKey("b", "a"), makeGraphKey("c", "c")};
        const TableIndexes expected{1, 0, 2};
        QVERIFY(ForeignKeyGraph({"a", "b", "c"}, keys).sortParentsFirst() == expected);
    }
};

MW_TEST(ForeignKeyGraphTest)

} // namespace mw::test

#include "foreign_key_graph_test.moc"
