#include "core/execution/job_spec.h"

#include "core/detection/profiler.h"
#include "core/execution/table_masker.h"

namespace mw {

Result<std::shared_ptr<JobResources>> JobResources::create(const Plan& plan, const SecretKey& key) {
    return std::make_shared<JobResources>(MW_TRY(Profiler::create(plan.detection)),
                                          std::make_shared<MaskerCache>(plan.catalog, key));
}

const MaskOperation& JobSpec::mask() const {
    static const MaskOperation defaults;
    const auto* masking = std::get_if<MaskOperation>(&operation);
    return masking != nullptr ? *masking : defaults;
}

} // namespace mw
