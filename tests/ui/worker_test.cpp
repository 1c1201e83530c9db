#include "tests/support/fixtures.h"
#include "ui/worker.h"

namespace mw::test {

class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    static void exceptionBecomesAnErrorResult() {
        Strings codes;
        ui::Worker worker;
        const auto recordCode = [&](const Status& status) { codes.push_back(getResultCode(status)); };
        worker.post([](Progress&) -> Status { throw std::out_of_range("index"); }, recordCode);
        worker.post([](Progress&) -> Status { throw std::bad_alloc(); }, recordCode);
        // NOLINTNEXTLINE(bugprone-std-exception-baseclass): the type must not derive from std::exception.
        worker.post([](Progress&) -> Status { throw 7; }, recordCode);
        worker.post([](Progress&) { return Status(); }, recordCode);
        QTRY_COMPARE(joinValues(codes), std::string("internal|memory|internal|ok"));
    }
};

MW_TEST(WorkerTest)

} // namespace mw::test

#include "worker_test.moc"
