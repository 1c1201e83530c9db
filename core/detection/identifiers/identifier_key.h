#pragma once

#include "core/common/uint128.h"
#include "core/text/buffer.h"
#include "core/text/simd.h"

#include <optional>
#include <string>

// The key of a value is its letters and digits, with case and accents folded. The index stores only hashes of keys.
namespace mw {

enum class IdentifierKind : std::uint8_t {
    None,
    GivenName,
    Surname,
    FullName,
    Email,
    Phone,
    UserName,
    Street,
    Code,        ///< A national, account, card or member number.
    ShortNumber, ///< A code or a phone number in a column of mostly 5 to 7 digits.
    BirthDate
};

/// A set of `key_form` bits. A job indexes only the forms that the text which it copies could contain.
using KeyForms = unsigned;
namespace key_form {
constexpr KeyForms text = 1; ///< Names, user names, streets and codes with a letter.
constexpr KeyForms email = 2;
constexpr KeyForms longNumber = 4; ///< At least `minLongNumberDigits` digits.
constexpr KeyForms shortNumber = 8;
constexpr KeyForms digest = 16;  ///< The MD5, SHA-1 and SHA-256 of an e-mail address.
constexpr KeyForms surname = 32; ///< A surname alone. Only SQL definitions are searched for these.
constexpr KeyForms allInCells = text | email | longNumber | shortNumber | digest;
} // namespace key_form

constexpr std::size_t minTextKeyBytes = 4;
constexpr std::size_t maxKeyBytes = 100;
constexpr std::size_t minNumberDigits = 5;
constexpr std::size_t minLongNumberDigits = 8;
constexpr std::size_t maxNumberDigits = 24;

/// Random for each process.
extern const std::array<std::uint64_t, 4> keyHashSeeds;

inline std::uint64_t combineHashes(std::uint64_t first, std::uint64_t second) {
    const Uint128 product = Uint128{first ^ keyHashSeeds[0]} * (second ^ keyHashSeeds[1]);
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

[[gnu::always_inline]] inline std::uint64_t hashKey(PaddedView key) {
    std::uint64_t state = keyHashSeeds[2];
    for (std::size_t offset = 0; offset < key.size(); offset += sizeof(ByteVector)) {
        const auto words =
            reinterpret_cast<Uint64Vector>(loadVector(key, offset) & makePrefixMask(key.size() - offset));
        state = combineHashes(words[0], words[1] ^ state);
    }
    return combineHashes(state, keyHashSeeds[3] + key.size());
}

/// Writes the key of the non-ASCII character at `offset` to `out`, advances `offset`, and returns the end of the key.
char* writeCharacterKey(std::string_view text, std::size_t& offset, char* out);

/// Writes the key of `text` to `out`, which has room for twice its size in a `Buffer`, and returns the end of the key.
[[gnu::always_inline]] inline char* writeKey(PaddedView text, char* out) {
    for (std::size_t offset = 0; offset < text.size();) {
        const ByteVector lanes = loadVector(text, offset);
        const ByteVector lowercase = lanes | 0x20;
        storeVector(out, lowercase);
        const std::size_t count = std::min(
            findFirstLane(~(matchDigitLanes(lanes) | ((lowercase >= 'a') & (lowercase <= 'z')))), text.size() - offset);
        out += count;
        offset += count;
        if (offset == text.size() || count == sizeof(ByteVector))
            continue;
        if (static_cast<signed char>(text[offset]) < 0)
            out = writeCharacterKey(text, offset, out);
        else
            ++offset;
    }
    return out;
}

/// Appends the key of `text` to `key`, and returns the appended part, which is valid until `key` grows.
PaddedView appendKey(PaddedView text, Buffer& key);
/// Returns the key of the non-ASCII `character`: empty for a combining mark, and unset for a separator.
std::optional<std::string_view> foldCharacter(std::string_view character, std::string& storage);

/// Returns the digits of a `key` such as `60159097k`: at least six, with at most three letters around them. Otherwise
/// empty.
PaddedView findDigitCore(PaddedView key);
PaddedView stripLeadingZeros(PaddedView digits);
/// Returns the phone number `digits` without its country code, or an empty view if it evidently has none. `hasPlusSign`
/// is whether a plus sign precedes it.
PaddedView stripCountryCode(PaddedView digits, bool hasPlusSign);

/// Whether `run` has the length and the mixture of cases of base64.
bool mayBeBase64(std::string_view run);
/// Returns the forms of the keys that `text` could contain, plain or encoded.
KeyForms detectKeyForms(std::string_view text);

} // namespace mw
