#include "core/detection/phone.h"
#include "core/masking/algorithms/frameworks.h"
#include "core/masking/scrambler.h"
#include "core/text/ascii.h"

#include <functional>
#include <utility>

namespace mw {
namespace {

/// Copies `value` as its own result, and schedules the extension and any text around `number` for scrambling.
std::span<char> copyPhoneValue(const PhoneDigits& number, ChunkValue& value, ColumnChunk& chunk) {
    const std::span<char> out = chunk.copyText(value);
    value.setResult(asStringView(out));
    if (number.digitOffsets[0] > 0)
        chunk.addUnmaskedSpan(value, out.first(number.digitOffsets[0]));
    if (number.end < out.size() && value.text.substr(number.end) != ".0") {
        const std::size_t extension = skipExtensionLabel(value.text, number.end);
        const std::size_t rest = extension > number.end ? skipWhile(value.text, extension, isDigit) : extension;
        chunk.unmaskedSpans.push_back(out.subspan(extension, rest - extension));
        chunk.addUnmaskedSpan(value, out.subspan(rest));
    }
    return out;
}

/// Whether two short texts are certain to parse as phone numbers with the same layout, as most in a column do. The only
/// digits that affect parsing are a leading 0 or 1 and the 0 of a trailing ".0".
bool haveSamePhoneLayout(PaddedView current, PaddedView previous) {
    if (current.size() != previous.size() || current.size() > sizeof(ByteVector) || current.size() < 2 ||
        current[current.size() - 2] == '.')
        return false;
    const ByteVector a = loadVector(current);
    const ByteVector b = loadVector(previous);
    const std::size_t first = skipWhile(current.substr(0, current.size() - 1), 0, std::not_fn(isDigit));
    return !hasAnyLane((a != b) & ~(matchDigitLanes(a) & matchDigitLanes(b)) & makePrefixMask(current.size())) &&
           std::min(current[first], '2') == std::min(previous[first], '2');
}

class FictionalPhone final : public Algorithm {
public:
    explicit FictionalPhone(const BindArguments& arguments) : key_(arguments.key.derive(key_label::pick)) {}

    Status mask(ColumnChunk& chunk) const override {
        std::optional<PhoneDigits> number;
        PaddedView last;
        for (ChunkValue& value : chunk.values) {
            if (!haveSamePhoneLayout(value.text, last))
                number = parseUsPhone(last = value.text);
            if (number)
                replaceLocalNumber(*number, value.text, copyPhoneValue(*number, value, chunk));
        }
        return {};
    }

private:
    /// Keyed on the last ten digits, so that layout and country code make no difference.
    void replaceLocalNumber(const PhoneDigits& number, std::string_view text, std::span<char> out) const {
        constexpr std::uint32_t lines = 10'000;
        const std::span digitOffsets =
            std::span(number.digitOffsets).first(number.digitCount).last(std::min<std::size_t>(number.digitCount, 10));
        std::array<char, 10> digits{};
        std::ranges::transform(digitOffsets, digits.begin(), [&](std::uint32_t offset) { return text[offset]; });
        std::uint64_t hash = key_.hash({digits.data(), digitOffsets.size()});
        std::uint64_t line =
            (parseUnsigned({&digits[digitOffsets.size() - 4], 4}) + 1 + drawIndex(hash, lines - 1)) % lines;
        const std::span local = digitOffsets.last<7>();
        for (std::size_t i = local.size(); i-- > 0; line /= 10)
            out[local[i]] = static_cast<char>(i < 3 ? '5' : '0' + (line % 10));
    }

    SecretKey key_;
};

/// Returns the length of the country code at the start of `digits`.
std::size_t getCountryCodeLength(std::string_view digits) {
    if (digits[0] == '1' || digits[0] == '7')
        return 1;
    return isInWordList(digits.substr(0, 2),
                        "20 27 30 31 32 33 34 36 39 40 41 43 44 45 46 47 48 49 51 52 53 54 55 56 57 58 "
                        "60 61 62 63 64 65 66 81 82 84 86 90 91 92 93 94 95 98")
               ? 2
               : 3;
}

/// The properties of a phone number that masking preserves.
struct PhoneForm {
    std::size_t keptDigitCount = 0; ///< Leading digits; all of them if the number is too short to mask.
    bool isDialable = false;        ///< Under the North American Numbering Plan.

    bool operator==(const PhoneForm&) const = default;
};

class PermutedPhone final : public Algorithm {
public:
    explicit PermutedPhone(const BindArguments& arguments)
        : scrambler_(arguments.key.derive(key_label::characters)),
          changesLastSevenDigits_(arguments.parameters.getText("change") == "last seven digits") {}

    Status mask(ColumnChunk& chunk) const override {
        struct Item {
            PhoneDigits number;
            std::span<char> digits;
            std::span<char> out;
            PhoneForm form;
        };
        std::vector<Item> items;
        std::vector<std::span<char>> payloads;
        items.reserve(chunk.values.size());
        for (ChunkValue& value : chunk.values) {
            const PhoneDigits number = PhoneDigits::parse(value.text, 0);
            const std::span<char> digits =
                chunk.arena.commitBytes(extractDigits(number, value.text, chunk.arena.reserveBytes(number.digitCount)));
            const PhoneForm form = classifyNumber(asStringView(digits), number.hasPlus);
            if (form.keptDigitCount == digits.size())
                continue;
            items.push_back({number, digits, copyPhoneValue(number, value, chunk), form});
            payloads.push_back(digits.subspan(form.keptDigitCount));
        }
        scrambler_.cycleWalk(payloads, Scrambler::CharacterSet::AsciiDigits, [&](std::size_t i) {
            return classifyNumber(asStringView(items[i].digits), items[i].number.hasPlus) == items[i].form;
        });
        for (const Item& item : items) {
            for (std::size_t i = 0; i < item.digits.size(); ++i)
                item.out[item.number.digitOffsets[i]] = item.digits[i];
        }
        return {};
    }

    [[nodiscard]] bool isConforming(std::string_view scrambled) const override {
        const PhoneDigits number = PhoneDigits::parse(scrambled, 0);
        std::array<char, PhoneDigits::maxDigits> digits{};
        return classifyNumber({digits.data(), extractDigits(number, scrambled, digits.data())}, number.hasPlus)
                   .keptDigitCount < number.digitCount;
    }

private:
    static char* extractDigits(const PhoneDigits& number, std::string_view text, char* out) {
        return std::ranges::transform(std::span(number.digitOffsets).first(number.digitCount), out,
                                      [&](std::uint32_t offset) { return text[offset]; })
            .out;
    }

    [[nodiscard]] PhoneForm classifyNumber(std::string_view digits, bool hasPlus) const {
        const std::size_t size = digits.size();
        if (std::cmp_less(size, (changesLastSevenDigits_ ? 7 : 5)))
            return {size};
        // More than 13 digits are two numbers, of which the first would remain unmasked.
        if (changesLastSevenDigits_)
            return {size > 13 ? size : size - 7};
        const std::size_t exitCodeLength = !hasPlus && size >= 10 && digits.starts_with("00") ? 2 : 0;
        const bool hasCode = hasPlus || exitCodeLength > 0 || (size == 11 && digits[0] == '1');
        const std::size_t code = hasCode ? exitCodeLength + getCountryCodeLength(digits.substr(exitCodeLength)) : 0;
        if (size - code < 4)
            return {size};
        const std::size_t national = skipWhile(digits.substr(0, size - 4), code, [](char c) { return c == '0'; });
        // The first national digit is kept, because it distinguishes mobile numbers from landlines.
        const bool isAmerican = size - code == 10 && national == code && (!hasCode || digits[exitCodeLength] == '1');
        return {national + (size - national >= 8 ? 1 : 0),
                isAmerican && digits[code + 1] != '9' && digits[code + 3] >= '2'};
    }

    Scrambler scrambler_;
    bool changesLastSevenDigits_;
};

bool isFictional(const Parameters& parameters) {
    return parameters.getText("change") == "to the 555 exchange";
}

} // namespace

Framework createPhoneFramework() {
    return {"phone",
            MessageTemplate::tr("Another phone number with the same country code and layout."),
            {Parameter::createChoice("change", MessageTemplate::tr("Change"),
                                     MessageTemplate::tr("What changes. Only the 555 exchange is not one-to-one."),
                                     {"national number", "last seven digits", "to the 555 exchange"})},
            [](const Parameters& parameters) {
                return AlgorithmTraits{.isOneToOne = !isFictional(parameters),
                                       .columnTypes = {ColumnType::Text},
                                       .keepsLayout = true,
                                       .valueCategory = "PHONE_NUMBER"};
            },
            [](const BindArguments& arguments) {
                return isFictional(arguments.parameters) ? bindAs<FictionalPhone>(arguments)
                                                         : bindAs<PermutedPhone>(arguments);
            }};
}

} // namespace mw
