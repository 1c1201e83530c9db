#pragma once

#include "core/detection/text/text_detector.h"
#include "core/table/batch.h"
#include "core/table/schema.h"

namespace mw {

struct EntityRequest {
    std::vector<std::string> columns;
    double threshold = defaultTextThreshold;
};

/// Adds the columns `C_entities` and `C_error` for each requested column C. Immutable and thread-safe.
class EntityColumns {
public:
    static Result<EntityColumns> create(const EntityRequest& request, const Schema& schema, Language language,
                                        const DetectionRules& rules);

    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    void appendColumns(Batch& batch) const;

private:
    std::shared_ptr<const TextDetector> detector_;
    std::vector<std::size_t> columns_;
    std::vector<std::string> names_;
};

} // namespace mw
