#include "core/common/error_code.h"

#include <array>
#include <utility>

namespace mw {

std::string_view getErrorName(ErrorCode code) {
#define MW_NAME(enumerator, name) name,
    static constexpr std::array names{"", MW_ERROR_CODES(MW_NAME)};
#undef MW_NAME
    return names.at(std::to_underlying(code));
}

} // namespace mw
