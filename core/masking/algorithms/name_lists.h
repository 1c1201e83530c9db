#pragma once

#include "core/common/resource.h"
#include "core/masking/algorithms/frameworks.h"
#include "core/text/word_table.h"

namespace mw {

enum class Sex : std::uint8_t { Unknown, Female, Male, Other };

/// The frozen replacement names: capitalized, with 3 to `maxLength` letters. The English ones are ASCII.
struct NameLists {
    static constexpr std::size_t maxLength = 12;

    WordTable female{getResource("lists/female-names")};
    WordTable male{getResource("lists/male-names")};
    WordTable unisex{getResource("lists/unisex-names")};
    WordTable surnames{getResource("lists/surnames")};
    WordTable spanishFemale{getResource("lists/spanish-female-names")};
    WordTable spanishMale{getResource("lists/spanish-male-names")};
    WordTable spanishSurnames{getResource("lists/spanish-surnames")};
    WordTable sexes{getResource("lists/given-name-sexes")}; ///< Maps a folded given name to its `Sex`.

    /// Returns the sex of the given name `folded`, or else of its first word.
    [[nodiscard]] Sex inferSex(std::string_view folded) const {
        const std::uint32_t sex = sexes.find(folded);
        const std::size_t firstWord = sex != 0 ? std::string_view::npos : folded.find_first_of(" -");
        return static_cast<Sex>(firstWord == std::string_view::npos ? sex : sexes.find(folded.substr(0, firstWord)));
    }
};

} // namespace mw
