#include "core/detection/check_rules.h"
#include "core/detection/wallet.h"
#include "core/text/ascii.h"
#include "tests/support/fixtures.h"

namespace mw::test {

class CheckRulesTest : public QObject {
    Q_OBJECT

private slots:
    static void checksumDetectsChangedDigit() {
        const std::vector<std::pair<std::function<bool(std::string_view)>, std::string>> samples{
            {check::isCardNumber, "4000123456789017"},
            {check::isCardNumber, "2234567890123450"},
            {check::isCardNumber, "4000123456789012343"},
            {check::iban, "GB21TEST00000012345678"},
            {check::usDea, "AV1002005"},
            {check::usNpi, "1234567893"},
            {check::usRouting, "011000015"},
            {check::ukNhs, "9991234578"},
            {check::esNif, "12000345A"},
            {check::esNif, "X1234567L"},
            {check::sgNric, "S1002003D"},
            {check::auAbn, "53000111222"},
            {check::auAcn, "000111222"},
            {check::auTfn, "100200300"},
            {check::auMedicare, "2000111211"},
            {check::brCpf, "11144477735"},
            {check::brCnpj, "11222333000181"},
            {isWalletAddress, "1A1zP1eP5QGefi2DMPTfTL5SLmv7DivfNa"},
            {isWalletAddress, "bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4"}};
        for (const auto& [rule, sample] : samples) {
            QVERIFY2(rule(sample), sample.c_str());
            std::string changed = sample;
            char& digit = *std::find_if(changed.begin() + 4, changed.end(), isDigit);
            digit = digit == '4' ? '5' : '4';
            QVERIFY2(!rule(changed), changed.c_str());
            QVERIFY2(!rule(sample.substr(0, 5)) && !rule(""), sample.c_str());
        }
    }

    static void validatesSocialSecurityRanges() {
        QVERIFY(check::isUsSsn("536904399") && check::isUsSsn("936904399"));
        for (const char* number : {"000904399", "666904399", "536004399", "536900000", "53690439"})
            QVERIFY2(!check::isUsSsn(number), number);
        QVERIFY(check::isUsItin("912700042") && check::isUsItin("912500042") && check::isUsItin("912990042"));
        for (const char* number : {"812700042", "912490042", "912660042", "912890042", "912930042"})
            QVERIFY2(!check::isUsItin(number), number);
    }
};

MW_TEST(CheckRulesTest)

} // namespace mw::test

#include "check_rules_test.moc"
