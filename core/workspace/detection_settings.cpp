#include "core/workspace/detection_settings.h"

#include "core/plan/plan.h"
#include "core/text/json.h"
#include "core/text/unicode.h"

#include <nlohmann/json.hpp>

namespace mw {

Result<DetectionSettings> DetectionSettings::parse(std::string_view text) {
    const Json json = MW_TRY(parseJson(text));
    if (!json.is_object())
        return makeError(ErrorCode::SettingsStructure,
                         MessageTemplate::tr("Detection settings must be a JSON object."));
    DetectionSettings settings;
    for (const auto& [name, value] : json.items()) {
        const bool isEnabledKey = name == "piiDetectionEnabled";
        if (!isEnabledKey && name != "language")
            return makeError(ErrorCode::SettingsStructure,
                             MessageTemplate::tr(
                                 "%1 is not a detection setting. The settings are piiDetectionEnabled and language."),
                             quoteName(name));
        const std::string word = foldCase(trimSpaces(value.is_string() ? value.get<std::string>() : value.dump()));
        if (value.is_null() || word.empty())
            continue;
        if (isEnabledKey && word != "true" && word != "false")
            return makeError(ErrorCode::SettingsStructure,
                             MessageTemplate::tr("piiDetectionEnabled must be true, false or empty."));
        if (!isEnabledKey && !parseLanguage(word))
            return makeError(ErrorCode::SettingsStructure,
                             MessageTemplate::tr("language must be english, spanish or empty."));
        if (isEnabledKey)
            settings.piiDetectionEnabled = word == "true";
        else
            settings.language = parseLanguage(word);
    }
    return settings;
}

std::string DetectionSettings::toText() const {
    const std::string_view enabled = isEnabled() ? "true" : "false";
    return Json{{"piiDetectionEnabled", piiDetectionEnabled ? enabled : ""},
                {"language", language ? getLanguageName(*language) : ""}}
        .dump();
}

} // namespace mw
