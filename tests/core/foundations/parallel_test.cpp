#include "core/common/parallel.h"
#include "tests/support/fixtures.h"

namespace mw::test {

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    static void tasksRunOnceWithoutNestedThreads() {
        const ThreadLimit limit(5);
        std::vector<unsigned> allowed(1000);
        MW_VERIFY_SUCCESS(forEachInParallel(allowed.size(), [&](std::size_t i) {
            allowed[i] += ThreadLimit::current();
            return Status();
        }));
        QCOMPARE(std::ranges::count(allowed, 1U), 1000);
        QCOMPARE(ThreadLimit::current(), 5U);
    }

    static void returnsEarliestError() {
        const ThreadLimit limit(8);
        for (int round = 0; round < 50; ++round) {
            const Status done = forEachInParallel(100, [](std::size_t i) -> Status {
                if (i == 40)
                    throw std::bad_alloc();
                return i > 40 ? makeCancelledError() : Status();
            });
            MW_COMPARE(getResultCode(done), "memory");
        }
    }
};

MW_TEST(ParallelTest)

} // namespace mw::test

#include "parallel_test.moc"
