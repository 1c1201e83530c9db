#include "core/text/well_known_binary.h"

#include "core/text/ascii.h"

#include <bit>
#include <charconv>

namespace mw {
namespace {

class WkbParser {
public:
    explicit WkbParser(std::string_view hex) : rest_(hex) {}

    std::optional<std::vector<std::string_view>> parse() {
        return parseGeometry(0) && rest_.empty() ? std::optional(std::move(coordinates_)) : std::nullopt;
    }

private:
    std::optional<std::uint32_t> readInteger(bool isLittleEndian) {
        std::uint32_t value = 0;
        if (rest_.size() < 8)
            return std::nullopt;
        const std::string_view digits = rest_.substr(0, 8);
        std::from_chars(digits.begin(), digits.end(), value, 16);
        rest_.remove_prefix(8);
        return isLittleEndian ? std::byteswap(value) : value;
    }

    bool readPoints(std::optional<std::uint32_t> count, std::size_t dimensionCount) {
        const std::size_t size = 16 * dimensionCount * count.value_or(0);
        if (!count || size > rest_.size())
            return false;
        coordinates_.push_back(rest_.substr(0, size));
        rest_.remove_prefix(size);
        return true;
    }

    bool parseGeometry(int depth) {
        constexpr std::uint32_t point = 1;
        constexpr std::uint32_t lineString = 2;
        constexpr std::uint32_t polygon = 3;
        constexpr std::uint32_t collection = 7;
        constexpr std::uint32_t sridFlag = 0x20000000;
        const bool isLittleEndian = rest_.starts_with("01");
        if (depth > 8 || (!isLittleEndian && !rest_.starts_with("00")))
            return false;
        rest_.remove_prefix(2);
        const std::uint32_t header = readInteger(isLittleEndian).value_or(0);
        // Z and M are the two high bits in EWKB, and the thousands digit in ISO WKB.
        const std::uint32_t isoType = header & (sridFlag - 1);
        const std::uint32_t type = isoType % 1000;
        const std::size_t dimensionCount = 2 + std::popcount(header >> 30) + std::popcount(isoType / 1000);
        if (type < point || type > collection || isoType > 3007 || ((header & sridFlag) != 0 && !readInteger(true)))
            return false;
        if (type <= lineString)
            return readPoints(type == point ? 1 : readInteger(isLittleEndian), dimensionCount);
        const std::optional<std::uint32_t> partCount = readInteger(isLittleEndian);
        for (std::uint32_t part = 0; part < partCount.value_or(0); ++part) {
            if (type == polygon ? !readPoints(readInteger(isLittleEndian), dimensionCount) : !parseGeometry(depth + 1))
                return false;
        }
        return partCount.has_value();
    }

    std::string_view rest_;
    std::vector<std::string_view> coordinates_;
};

} // namespace

std::optional<std::vector<std::string_view>> findWkbCoordinates(std::string_view text) {
    const bool isBinary = text.starts_with("\\x");
    text.remove_prefix(isBinary ? 2 : 0);
    if (text.size() < 18 || !std::ranges::all_of(text, isHex))
        return std::nullopt;
    auto coordinates = WkbParser(text).parse();
    return coordinates || !isBinary ? coordinates : WkbParser(text.substr(8)).parse();
}

} // namespace mw
