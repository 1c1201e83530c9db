#include "core/masking/algorithms/postcode.h"

#include "core/masking/algorithms/frameworks.h"
#include "core/text/ascii.h"

namespace mw {
namespace {

constexpr std::size_t maxPostcodeLength = 12;

/// The upper-cased letters and digits of a postcode, and its layout with `A` for a letter and `9` for a digit.
class Postcode {
public:
    explicit Postcode(std::string_view text) {
        for (const char c : text.substr(0, maxPostcodeLength)) {
            if (isAlnum(c)) {
                layout_[size_] = isDigit(c) ? '9' : 'A';
                code_[size_++] = toUpper(c);
            }
        }
    }

    [[nodiscard]] std::string_view code() const { return {code_.data(), size_}; }
    [[nodiscard]] std::string_view layout() const { return {layout_.data(), size_}; }
    [[nodiscard]] bool isCanadian() const { return layout() == "A9A9A9"; }
    [[nodiscard]] bool isBritish() const {
        return layout().ends_with("9AA") && layout().starts_with('A') && size_ >= 5 && size_ <= 7;
    }

    /// Returns a class number that masking preserves: whether it meets its country's letter rules, or has a leading
    /// zero.
    [[nodiscard]] int classify() const {
        const auto avoids = [](std::string_view part, std::string_view letters) {
            return part.find_first_of(letters) == std::string_view::npos;
        };
        const std::string_view text = code();
        if (isCanadian())
            return avoids(text, "DFIOQU") && avoids(text.substr(0, 1), "WZ") ? 1 : 0;
        if (isBritish())
            return avoids(text.substr(0, 1), "QVX") && avoids(text.substr(1, 1), "IJZ") &&
                           avoids(text.substr(size_ - 2), "CIKMOV") && avoids(text.substr(2, size_ - 5), "ILOQZ") &&
                           text[layout().find('9')] != '0'
                       ? 1
                       : 0;
        return size_ > 1 && text.starts_with('0') ? 1 : 0;
    }

private:
    std::array<char, maxPostcodeLength> code_{};
    std::array<char, maxPostcodeLength> layout_{};
    std::size_t size_ = 0;
};

bool isZipPlusFour(std::string_view text) {
    return (text.size() == 9 || (text.size() == 10 && text[5] == '-')) && std::ranges::count_if(text, isDigit) == 9;
}

class PostalCode final : public Algorithm {
public:
    explicit PostalCode(const BindArguments& arguments) : scrambler_(arguments.key) {}

    Status mask(ColumnChunk& chunk) const override {
        std::vector<std::span<char>> postcodes;
        for (ChunkValue& value : chunk.values) {
            if (isPostcode(value.text))
                value.setResult(asStringView(postcodes.emplace_back(chunk.copyText(value))));
        }
        scrambler_.scramble(postcodes);
        return {};
    }

private:
    PostcodeScrambler scrambler_;
};

} // namespace

bool isPostcode(std::string_view text) {
    return text.size() <= maxPostcodeLength && std::ranges::none_of(text, isNonAscii) &&
           std::ranges::any_of(text, isDigit) && std::ranges::count_if(text, isAlpha) <= 5;
}

std::string_view inferPostcodeCountry(std::string_view text) {
    const Postcode postcode(text);
    if (isZipPlusFour(text))
        return "US";
    if (postcode.layout() == "9999AA")
        return "NL";
    if (postcode.isCanadian())
        return "CA";
    return postcode.isBritish() ? "GB" : "";
}

void PostcodeScrambler::scrambleNumbers(std::span<const std::span<char>> codes) const {
    std::vector<Permutation::Number> numbers;
    std::vector<std::uint64_t> starts;
    for (const std::span<char> code : codes) {
        // No code gains or loses a leading zero, and the Spanish range 01000 to 52999 maps to itself.
        const auto end = static_cast<std::uint64_t>(powersOfTen[code.size()]);
        const std::array<std::uint64_t, 5> rangeBounds{0, code.size() == 5 ? 1000U : 0U, end / 10,
                                                       code.size() == 5 ? 53'000 : end, end};
        const std::uint64_t number = parseUnsigned(asStringView(code));
        const auto* const next = std::ranges::upper_bound(rangeBounds, number);
        numbers.push_back({number - starts.emplace_back(next[-1]), *next - next[-1] - 1});
    }
    numberPermutation_.apply(numbers);
    for (std::size_t i = 0; i < codes.size(); ++i) {
        Uint128 number = starts[i] + numbers[i].value;
        std::generate(codes[i].rbegin(), codes[i].rend(), [&] { return popDigit(number); });
    }
}

void PostcodeScrambler::scramble(std::span<const std::span<char>> postcodes) const {
    std::vector<std::span<char>> numbers;
    std::vector<std::span<char>> alphanumericCodes;
    std::vector<int> classes;
    for (std::span<char> text : postcodes) {
        // The first five digits of a ZIP+4, or the digits before a spreadsheet's ".0", get the same result as they do
        // alone.
        if (isZipPlusFour(asStringView(text))) {
            numbers.push_back(text.last(4));
            text = text.first(5);
        } else if (asStringView(text).ends_with(".0") && text.size() > 4) {
            text = text.first(text.size() - 2);
        }
        if (text.size() > 1 && std::ranges::all_of(text, isDigit))
            numbers.push_back(text);
        else
            classes.push_back(Postcode(asStringView(alphanumericCodes.emplace_back(text))).classify());
    }
    scrambleNumbers(numbers);
    alphanumericScrambler_.cycleWalk(alphanumericCodes, Scrambler::CharacterSet::LettersAndDigits, [&](std::size_t i) {
        return Postcode(asStringView(alphanumericCodes[i])).classify() == classes[i];
    });
}

Framework createPostalCodeFramework() {
    return {"postal code",
            MessageTemplate::tr("Another postcode of the same country's shape, one-to-one."),
            {},
            [](const Parameters&) {
                return AlgorithmTraits{.isOneToOne = true,
                                       .columnTypes = {ColumnType::Text, ColumnType::Integer},
                                       .keepsLayout = true,
                                       .valueCategory = "LOCATION",
                                       .masksSharedValues = true};
            },
            bindAs<PostalCode>};
}

} // namespace mw
