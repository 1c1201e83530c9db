#pragma once

#include "core/text/ascii.h"

#include <array>

namespace mw {

/// Whether the letter at `offset` is part of the escape sequence `\n`, `\r` or `\t`, as in JSON and logs.
inline bool isEscapeLetter(std::string_view text, std::size_t offset) {
    return charAt(text, offset - 1) == '\\' && isOneOf(charAt(text, offset), "nrt");
}

/// Returns the offset at which an identifier may start, given a run of letters from `begin` to `end`. Skips the letter
/// of an escape sequence, and a label with no space after it, as in `SSN536-90-4399` or `IBANGB21…`.
inline std::size_t skipAttachedLabel(std::string_view text, std::size_t begin, std::size_t end) {
    begin += isEscapeLetter(text, begin) ? 1 : 0;
    std::array<char, 12> word{};
    if (!isDigit(charAt(text, end)) || end < begin + 2 || end > begin + word.size())
        return begin;
    for (std::size_t i = 0; i < word.size(); ++i)
        word[i] = toLower(charAt(text, begin + i));
    // The identifier itself may start with up to two letters.
    for (std::size_t size = end - begin; size >= 2 && size + 2 >= end - begin; --size) {
        if (isInWordList({word.data(), size},
                         "card visa tarjeta cvv pin iban acct account cuenta ssn itin dni nif nie nhs "
                         "mrn passport pasaporte tel telf tlf tfno ph phone mob mobile cell movil fax"))
            return begin + size;
    }
    return begin;
}

} // namespace mw
