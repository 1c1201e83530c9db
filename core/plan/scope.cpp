#include "core/plan/scope.h"

#include "core/text/ascii.h"

namespace mw {

Result<Environment> parseEnvironment(std::string_view name) {
    for (std::size_t i = 0; i < environmentNames.size(); ++i) {
        if (equalsIgnoringCase(name, environmentNames.at(i)))
            return static_cast<Environment>(i);
    }
    return makeUsageError(ErrorCode::Usage, MessageTemplate::tr("There is no environment %1. Choose DEV, UAT or PROD."),
                          quoteName(name));
}

Status MaskingScope::validate() const {
    if (isProd() && !customers)
        return makeUsageError(ErrorCode::ProdNoList,
                              MessageTemplate::tr("PROD masks only the customers on a list, and there is no list."));
    return {};
}

} // namespace mw
