#pragma once

#include "core/common/message.h"

namespace mw {

enum class Language : std::uint8_t { English, Spanish };

/// A class of personal data. `code` is stored in plans and reports; `label` is shown to the user.
struct Category {
    std::string code;
    Message label;
};

/// Returns the built-in category that has `code`, or null.
const Category* findBuiltInCategory(std::string_view code);

} // namespace mw
