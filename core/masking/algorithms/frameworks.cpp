#include "core/masking/algorithms/frameworks.h"

namespace mw {

const std::vector<Framework>& getFrameworks() {
#define MW_CALL_FACTORY(factory) factory(),
    static const std::vector<Framework> all{MW_FRAMEWORKS(MW_CALL_FACTORY)};
#undef MW_CALL_FACTORY
    return all;
}

} // namespace mw
