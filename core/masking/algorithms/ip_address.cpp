#include "core/platform/ip_address.h"
#include "core/crypto/permutation.h"
#include "core/masking/algorithms/frameworks.h"
#include "core/masking/algorithms/letter_case.h"
#include "core/text/ascii.h"

#include <charconv>

namespace mw {
namespace {

constexpr std::size_t maxIpv4Length = 15;
constexpr std::size_t maxIpv6Length = 45;

struct ParsedIp {
    Uint128 number = 0;
    unsigned bitCount = 32;
    std::string_view suffix; ///< A port or a prefix length.
};

std::optional<ParsedIp> parseIp(std::string_view text) {
    const bool isIpv6 = std::ranges::count(text, ':') > 1;
    const std::size_t end = skipWhile(text, 0, [&](char c) { return c != '/' && (isIpv6 || c != ':'); });
    std::array<char, maxIpv6Length + 1> address{};
    if (end >= address.size() || text.size() > end + 6 || skipWhile(text, end + 1, isDigit) < text.size())
        return std::nullopt;
    text.copy(address.data(), end);
    const auto toAddress = [&](const auto& bytes) {
        ParsedIp ip{.bitCount = isIpv6 ? 128U : 32U, .suffix = text.substr(end)};
        for (const unsigned char byte : bytes)
            ip.number = (ip.number << 8) | byte;
        return ip;
    };
    return isIpv6 ? platform::parseIpv6Address(address.data()).transform(toAddress)
                  : platform::parseIpv4Address(address.data()).transform(toAddress);
}

/// Returns the number of leading bits that identify the range of `ip` (private, local, multicast); 0 for public IPv4.
unsigned countNetworkBits(const ParsedIp& ip) {
    if (ip.bitCount == 128) {
        if (ip.number >> 32 == 0xFFFF)
            return 96;
        return ip.number >> 125 == 1 ? 6 : 16;
    }
    constexpr std::array<std::pair<std::uint32_t, unsigned>, 8> reserved{{{0x00000000, 8},
                                                                          {0x0A000000, 8},
                                                                          {0x64400000, 10},
                                                                          {0x7F000000, 8},
                                                                          {0xA9FE0000, 16},
                                                                          {0xAC100000, 12},
                                                                          {0xC0A80000, 16},
                                                                          {0xE0000000, 3}}};
    for (const auto& [network, bits] : reserved) {
        if ((static_cast<std::uint32_t>(ip.number) ^ network) >> (32 - bits) == 0)
            return bits;
    }
    return 0;
}

char* writeIp(const ParsedIp& ip, char* out) {
    const unsigned step = ip.bitCount == 32 ? 8 : 16;
    for (unsigned remainingBits = ip.bitCount; remainingBits > 0; remainingBits -= step) {
        const auto group = static_cast<unsigned>(ip.number >> (remainingBits - step)) & ((1U << step) - 1);
        out = step == 8 ? std::to_chars(out, out + 4, group).ptr : std::to_chars(out, out + 4, group, 16).ptr;
        *out++ = step == 8 ? '.' : ':';
    }
    return std::ranges::copy(ip.suffix, out - 1).out;
}

class IpAddress final : public Algorithm {
public:
    explicit IpAddress(const BindArguments& arguments) : permutation_(arguments.key.derive(key_label::hosts)) {}

    Status mask(ColumnChunk& chunk) const override {
        std::vector<std::pair<ChunkValue*, ParsedIp>> pending;
        for (ChunkValue& value : chunk.values) {
            if (const std::optional<ParsedIp> ip = parseIp(value.text))
                pending.emplace_back(&value, *ip);
        }
        // Cycle walking: a public address is permuted again until the result is public.
        for (bool isFirst = true; !pending.empty(); isFirst = false) {
            std::vector<Permutation::Number> hosts;
            for (const auto& [value, ip] : pending) {
                const Uint128 largest = ~Uint128{0} >> (128 - ip.bitCount + (isFirst ? countNetworkBits(ip) : 0));
                hosts.push_back({ip.number & largest, largest});
            }
            permutation_.apply(hosts);
            for (std::size_t i = 0; i < pending.size(); ++i) {
                auto& [value, ip] = pending[i];
                ip.number = (ip.number & ~hosts[i].maxValue) | hosts[i].value;
                if (ip.bitCount == 128 || hosts[i].maxValue != 0xFFFFFFFF || countNetworkBits(ip) == 0)
                    value->setResult(applyLetterCase(
                        asStringView(chunk.arena.commitBytes(writeIp(ip, chunk.arena.reserveBytes(48)))),
                        detectLetterCase(value->text), chunk.arena));
            }
            std::erase_if(pending, [](const auto& element) { return element.first->outcome == MaskOutcome::Masked; });
        }
        return {};
    }

    [[nodiscard]] bool isConforming(std::string_view scrambled) const override {
        return parseIp(scrambled).has_value();
    }

private:
    Permutation permutation_;
};

} // namespace

Framework createIpAddressFramework() {
    return {"ip address",
            MessageTemplate::tr(
                "Another IP address of the same version, one-to-one. A private address stays in its range."),
            {},
            [](const Parameters&) {
                return AlgorithmTraits{.isOneToOne = true,
                                       .maxOutputLength = maxIpv6Length,
                                       .columnTypes = {ColumnType::Text},
                                       .valueCategory = "IP_ADDRESS",
                                       .minColumnLength = maxIpv4Length};
            },
            bindAs<IpAddress>};
}

} // namespace mw
