#include "core/detection/category.h"

#include <algorithm>

namespace mw {

const Category* findBuiltInCategory(std::string_view code) {
    static const std::vector<Category> categories{
        {"CREDIT_CARD", MessageTemplate::tr("Credit card")},
        {"CRYPTO", MessageTemplate::tr("Crypto wallet")},
        {"DATE_TIME", MessageTemplate::tr("Date")},
        {"DOMAIN_NAME", MessageTemplate::tr("Domain name")},
        {"EMAIL_ADDRESS", MessageTemplate::tr("Email address")},
        {"IBAN_CODE", MessageTemplate::tr("IBAN")},
        {"IP_ADDRESS", MessageTemplate::tr("IP address")},
        {"NRP", MessageTemplate::tr("Nationality, religion or politics")},
        {"LOCATION", MessageTemplate::tr("Location")},
        {"PERSON", MessageTemplate::tr("Person")},
        {"PHONE_NUMBER", MessageTemplate::tr("Phone number")},
        {"MEDICAL_LICENSE", MessageTemplate::tr("Medical licence")},
        {"US_BANK_NUMBER", MessageTemplate::tr("US bank number")},
        {"US_DRIVER_LICENSE", MessageTemplate::tr("US driver's licence")},
        {"US_ITIN", MessageTemplate::tr("US ITIN")},
        {"US_PASSPORT", MessageTemplate::tr("US passport")},
        {"US_SSN", MessageTemplate::tr("US Social Security number")},
        {"UK_NHS", MessageTemplate::tr("UK NHS number")},
        {"ES_NIF", MessageTemplate::tr("Spanish NIF")},
        {"SG_NRIC_FIN", MessageTemplate::tr("Singapore NRIC or FIN")},
        {"AU_ABN", MessageTemplate::tr("Australian business number")},
        {"AU_ACN", MessageTemplate::tr("Australian company number")},
        {"AU_TFN", MessageTemplate::tr("Australian tax file number")},
        {"AU_MEDICARE", MessageTemplate::tr("Australian Medicare number")},
        {"CREDENTIAL", MessageTemplate::tr("Credential")},
        {"OTHER_ID", MessageTemplate::tr("Other identifier")},
        {"SENSITIVE_ATTRIBUTE", MessageTemplate::tr("Sensitive attribute")},
        {"FREE_TEXT", MessageTemplate::tr("Free text")},
    };
    const auto found = std::ranges::find(categories, code, &Category::code);
    return found == categories.end() ? nullptr : &*found;
}

} // namespace mw
