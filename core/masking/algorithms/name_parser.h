#pragma once

#include "core/masking/algorithms/name_lists.h"

namespace mw {

struct NameWord {
    enum class Role : std::uint8_t { Given, Surname, Title, Suffix };

    std::string_view text; ///< May span several words, as in `van der Berg` or `María José`.
    Role role = Role::Given;
    bool isAfterComma = false;
};

/// Splits the full name `text` into `words`, which cover all its letters and digits. Masked values depend on this.
void parseName(std::string_view text, Language language, const NameLists& lists, std::vector<NameWord>& words);

} // namespace mw
