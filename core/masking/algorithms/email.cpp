#include "core/detection/email.h"
#include "core/masking/algorithms/name_parser.h"
#include "core/text/ascii.h"
#include "core/text/simd.h"
#include "core/text/unicode.h"

#include <bit>
#include <utility>

namespace mw {
namespace {

constexpr std::string_view maskedDomain = "@example.com";
/// With the two names, an address has 70 bits of entropy. Without them, 15 consonants provide 64.
constexpr std::size_t suffixSize = 11;
constexpr std::size_t opaqueSize = 15;
constexpr std::size_t maxAddressLength = (2 * (NameLists::maxLength + 1)) + suffixSize + maskedDomain.size();

enum class EmailStyle : std::uint8_t { NameLike, Opaque, FromName };

EmailStyle parseEmailStyle(const Parameters& parameters) {
    const std::string& style = parameters.getText("style");
    if (style == "name-like")
        return EmailStyle::NameLike;
    return style == "opaque" ? EmailStyle::Opaque : EmailStyle::FromName;
}

/// Writes up to ten letters of `name` and a dot at `begin`, and returns the end. Writes nothing without an ASCII
/// letter.
char* writeNamePart(std::string_view name, std::string& storage, char* const begin) {
    char* out = begin;
    for (const char c : fold(name.substr(0, 40), storage)) {
        if (isLower(c) && out - begin < 10)
            *out++ = c;
    }
    *out = '.';
    return out == begin ? out : out + 1;
}

/// In the sum of these weights over a text, the low 32 bits count at signs, with 2 for each character that is invalid
/// in an address. The high 32 bits count upper-case letters and non-ASCII bytes.
constexpr auto byteWeights = [] {
    std::array<std::uint64_t, 256> weights{};
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const auto c = static_cast<char>(i);
        if (isUpper(c) || isNonAscii(c))
            weights.at(i) = std::uint64_t{1} << 32;
        else if (c == '@')
            weights.at(i) = 1;
        else if (c <= ' ' || isOneOf(c, "<>()[],;:\"/\\|="))
            weights.at(i) = 2;
    }
    return weights;
}();

/// Bit masks with one bit for each letter of a text: its upper-case letters, all letters, and the first of each word.
struct CapitalizationMask {
    std::uint64_t actual = 0;
    std::uint64_t all = 0;
    std::uint64_t wordStarts = 0;
    std::size_t letters = 0;

    /// Bit positions wrap around after `width` letters.
    CapitalizationMask(std::string_view text, std::size_t width) {
        bool inWord = false;
        for (std::size_t offset = 0; offset < text.size();) {
            const char32_t codePoint = decodeCodePoint(text, offset);
            const bool letter = isUppercaseLetter(codePoint) || isLowercaseLetter(codePoint);
            if (letter) {
                const std::uint64_t bit = std::uint64_t{1} << (letters++ % width);
                actual ^= isUppercaseLetter(codePoint) ? bit : 0;
                all ^= bit;
                wordStarts ^= inWord ? 0 : bit;
            }
            inWord = letter;
        }
    }
};

/// Applies the capitalization of `input` to the lower-case `output`: all upper case, title case, or else letter by
/// letter. The two special cases are swaps, so distinct capitalizations remain distinct.
void copyCapitalization(std::string_view input, std::span<char> output, std::size_t words) {
    const LetterCase letterCase = detectLetterCase(input);
    if (letterCase == LetterCase::Lower || !hasLetter(input))
        return;
    const CapitalizationMask to(asStringView(output), 64);
    const CapitalizationMask from(input, to.letters);
    if (from.actual == 0 && letterCase != LetterCase::Upper)
        return;
    std::uint64_t starts = to.wordStarts;
    while (std::cmp_greater(std::popcount(starts), words))
        starts ^= std::bit_floor(starts);
    // All bits but the first map to the keyed suffix, so that the names stay readable.
    const auto mapToOutputBits = [&](std::uint64_t bits) {
        const std::size_t rest = to.letters - 1;
        const std::size_t shift = rest - std::min(rest, suffixSize);
        return (bits & 1) | (((((bits >> 1) << shift) | ((bits >> 1) >> (rest - shift))) << 1) & to.all);
    };
    std::uint64_t capitals = mapToOutputBits(from.actual);
    if (letterCase == LetterCase::Upper)
        capitals = to.all;
    else if (from.actual == from.wordStarts)
        capitals = starts;
    else if (capitals == starts)
        capitals = mapToOutputBits(from.wordStarts);
    for (char& c : output) {
        if (isLower(c)) {
            c = (capitals & 1) != 0 ? toUpper(c) : c;
            capitals >>= 1;
        }
    }
}

/// An input address with its keyed hashes and the names selected from them.
struct HashedAddress {
    std::uint64_t nameHash = 0;
    std::string_view text;
    bool isLowerCase = false;
    std::uint64_t suffixHash = 0;
    std::array<std::string_view, 2> names;
};

class EmailAddress final : public Algorithm {
public:
    explicit EmailAddress(const BindArguments& arguments)
        : key_(arguments.key.derive(key_label::pick)),
          style_(parseEmailStyle(arguments.parameters)),
          context_(arguments.context) {}

    Status mask(ColumnChunk& chunk) const override {
        // Hashing all values before writing any lets the prefetches of their names overlap.
        thread_local std::vector<HashedAddress> addresses;
        addresses.resize(chunk.values.size());
        for (HashedAddress* next = addresses.data(); const ChunkValue& value : chunk.values) {
            std::uint64_t weight = 0;
#pragma GCC unroll 4
            for (const char c : value.text)
                weight += byteWeights[static_cast<unsigned char>(c)];
            const bool isSingleAddress =
                static_cast<std::uint32_t>(weight) == 1 && value.text.front() != '@' && value.text.back() != '@';
            next->text = {};
            if (isSingleAddress)
                hashAddress(value.text, weight == 1, *next);
            ++next;
        }
        for (HashedAddress& address : addresses)
            chooseNames(address);
        std::string storage;
        for (const HashedAddress* address = addresses.data(); ChunkValue& value : chunk.values) {
            std::array<char, 24> names; // NOLINT(*-member-init): only what is written is read
            const std::string_view prefix(names.data(), style_ == EmailStyle::FromName
                                                            ? writeRowName(value, chunk, storage, names.data())
                                                            : names.data());
            if (address->text.empty())
                maskEmbeddedAddresses(value, prefix, chunk);
            else
                value.setResult(asStringView(chunk.arena.commitBytes(
                    writeAddress(*address, prefix, chunk.arena.reserveBytes(maxAddressLength)))));
            ++address;
        }
        return {};
    }

private:
    char* writeRowName(const ChunkValue& value, const ColumnChunk& chunk, std::string& storage, char* out) const {
        std::string_view given = chunk.getOutputText(context_.givenNameColumn, value);
        std::string_view surname = chunk.getOutputText(context_.surnameColumn, value);
        if (const std::string_view full = chunk.getOutputText(context_.fullNameColumn, value); !full.empty()) {
            thread_local std::vector<NameWord> words;
            parseName(full.substr(0, 200), context_.language, nameLists_, words);
            for (const NameWord& word : words) {
                std::string_view& part = word.role == NameWord::Role::Given ? given : surname;
                if (part.empty() && (word.role == NameWord::Role::Given || word.role == NameWord::Role::Surname))
                    part = word.text;
            }
        }
        return writeNamePart(surname, storage, writeNamePart(given, storage, out));
    }

    /// Fills `address` in place, because copying a freshly written struct causes a store-forwarding stall.
    void hashAddress(std::string_view text, bool isLowerCase, HashedAddress& address) const {
        address.text = text;
        address.isLowerCase = isLowerCase;
        const auto [first, second] =
            isLowerCase ? key_.hash128(text) : key_.hash128(convertLetterCase(text, LetterCase::Lower));
        address.nameHash = first;
        address.suffixHash = second;
    }

    void chooseNames(HashedAddress& address) const {
        if (std::uint64_t hash = address.nameHash; style_ == EmailStyle::NameLike) {
            const WordTable& given = *givenNames_[drawIndex(hash, 2)];
            address.names[0] = given[drawIndex(hash, given.size())];
            address.names[1] = nameLists_.surnames[drawIndex(hash, nameLists_.surnames.size())];
            __builtin_prefetch(&address.names[0].front());
            __builtin_prefetch(&address.names[1].front());
        }
    }

    /// Writes the masked address at `begin`, and returns its end. `prefix` is used unless the style is name-like.
    char* writeAddress(const HashedAddress& address, std::string_view prefix, char* const begin) const {
        char* out = begin;
        if (std::uint64_t hash = address.nameHash; style_ != EmailStyle::NameLike) {
            out = drawConsonants(hash, opaqueSize - suffixSize, std::ranges::copy(prefix, out).out);
        } else {
            for (const std::string_view name : address.names) {
                // Whole lanes, into the arena's slack.
                storeVector(out, loadVector(PaddedView::assumePadded(name)) | 0x20);
                out += name.size();
                *out++ = '.';
            }
        }
        std::uint64_t hash = address.suffixHash;
        out = drawConsonants(hash, suffixSize, out);
        char* const end = std::ranges::copy(maskedDomain, out).out;
        if (!address.isLowerCase) {
            const std::size_t atSign = std::min(address.text.rfind('@'), address.text.size());
            copyCapitalization(address.text.substr(0, atSign), {begin, out}, 2);
            copyCapitalization(address.text.substr(atSign), {out, end}, 1);
        }
        return end;
    }

    /// Masks each address in a list of addresses, or in text such as `Mira Voss <mira@example.org>`.
    void maskEmbeddedAddresses(ChunkValue& value, std::string_view prefix, ColumnChunk& chunk) const {
        std::vector<std::string_view> addresses;
        const char* const textEnd = value.text.data() + value.text.size();
        for (std::string_view address = findEmailAddress(value.text); !address.empty();
             address = findEmailAddress({address.end(), textEnd}))
            addresses.push_back(address);
        if (addresses.empty())
            return;
        char* out = chunk.arena.reserveBytes(value.text.size() + (addresses.size() * maxAddressLength));
        const char* copied = value.text.data();
        const auto copyUpTo = [&](const char* end) {
            char* const begin = std::exchange(out, std::copy(copied, end, out));
            chunk.addUnmaskedSpan(value, {begin, out});
        };
        value.outcome = MaskOutcome::Masked;
        for (const std::string_view address : addresses) {
            copyUpTo(address.data());
            HashedAddress hashed;
            hashAddress(address, false, hashed);
            chooseNames(hashed);
            out = writeAddress(hashed, prefix, out);
            copied = address.data() + address.size();
        }
        copyUpTo(textEnd);
        value.masked = asStringView(chunk.arena.commitBytes(out));
    }

    SecretKey key_;
    EmailStyle style_;
    ColumnContext context_;
    NameLists nameLists_;
    /// An array, because a branch on a hash bit is mispredicted half the time.
    std::array<const WordTable*, 2> givenNames_{&nameLists_.female, &nameLists_.male};
};

} // namespace

Framework createEmailFramework() {
    return {"email",
            MessageTemplate::tr("An address at example.com, keyed on the whole address regardless of case."),
            {Parameter::createChoice(
                "style", MessageTemplate::tr("Style"),
                MessageTemplate::tr("The prefix before the keyed letters that make each address unique."),
                {"name-like", "opaque", "the row's masked name"})},
            [](const Parameters& parameters) {
                return AlgorithmTraits{.isOneToOne = true,
                                       .maxOutputLength = parseEmailStyle(parameters) == EmailStyle::Opaque
                                                              ? opaqueSize + maskedDomain.size()
                                                              : maxAddressLength,
                                       .columnTypes = {ColumnType::Text},
                                       .valueCategory = "EMAIL_ADDRESS",
                                       .readsNames = parseEmailStyle(parameters) == EmailStyle::FromName};
            },
            [](const BindArguments& arguments) -> Result<std::unique_ptr<Algorithm>> {
                const ColumnContext& row = arguments.context;
                if (parseEmailStyle(arguments.parameters) == EmailStyle::FromName && !row.givenNameColumn &&
                    !row.surnameColumn && !row.fullNameColumn)
                    return makeDecisionError(
                        ErrorCode::MaskNoName,
                        MessageTemplate::tr(
                            "The algorithm uses the row's masked name, and no column is masked as a name."));
                return bindAs<EmailAddress>(arguments);
            }};
}

} // namespace mw
