#pragma once

#include "core/common/result.h"
#include "core/detection/category.h"

#include <optional>

namespace mw {

/// Whether the columns of a source or a table are scanned, and in which language. Either member may be unset.
struct DetectionSettings {
    std::optional<bool> piiDetectionEnabled;
    std::optional<Language> language;

    bool operator==(const DetectionSettings&) const = default;

    /// Parses JSON such as `{"piiDetectionEnabled":"true","language":"spanish"}`.
    static Result<DetectionSettings> parse(std::string_view text);
    [[nodiscard]] std::string toText() const;

    /// Returns these settings, with each unset member taken from `source`.
    [[nodiscard]] DetectionSettings withDefaults(const DetectionSettings& source) const {
        return {piiDetectionEnabled ? piiDetectionEnabled : source.piiDetectionEnabled,
                language ? language : source.language};
    }
    [[nodiscard]] bool isEnabled() const { return piiDetectionEnabled.value_or(false); }
    [[nodiscard]] Language dataLanguage() const { return language.value_or(Language::English); }
};

} // namespace mw
