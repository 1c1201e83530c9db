#include "core/table/column_constraints.h"
#include "tests/support/runner.h"

namespace mw::test {

class ColumnFitTest : public QObject {
    Q_OBJECT

private slots:
    static void wholeZeroDateIsANonValue() {
        for (const char* text :
             {"0000-00-00", "0000-00-00 00:00:00", "0000-00-00T00:00:00.000000Z", "0000-00-00 00:00:00+00"})
            QVERIFY2(isSpecialValue(text), text);
    }

    static void zeroDateWithOtherTextIsAValue() {
        for (const char* text : {"0000-00-00 call Iris Lane", "0000-00-00 14:35:00", "0000-00-00 00:00:00.604918",
                                 "0000-00-00 00:00:00+05:30", "0000-00-007138535926"})
            QVERIFY2(!isSpecialValue(text), text);
    }
};

MW_TEST(ColumnFitTest)

} // namespace mw::test

#include "column_fit_test.moc"
