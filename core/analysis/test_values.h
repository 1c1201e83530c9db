#pragma once

#include "core/execution/table_masker.h"

namespace mw {

struct MaskedTestValue {
    std::string masked; ///< Empty if the result is null.
    bool isConforming = true;
};

/// Masks each of `values`, which the user entered, as a separate row. Other columns that `algorithm` reads get
/// synthetic values.
std::vector<Result<MaskedTestValue>> maskTestValues(const std::string& algorithm,
                                                    const std::vector<std::string>& values, MaskerCache& maskerCache);

} // namespace mw
