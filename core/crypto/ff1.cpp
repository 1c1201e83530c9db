#include "core/crypto/ff1.h"

#include "core/common/assertion.h"
#include "core/common/target_clones.h"

#include <openssl/evp.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <memory>
#include <stdexcept>

namespace mw {
namespace {

using Block = Ff1::Block;
constexpr std::size_t rounds = 10;

class Aes {
public:
    explicit Aes(const SecretKey& key) {
        static const EVP_CIPHER* const cipher = EVP_CIPHER_fetch(nullptr, "AES-256-ECB", nullptr);
        require(context_ && EVP_EncryptInit_ex2(context_.get(), cipher, key.bytes().data(), nullptr, nullptr) == 1);
    }

    void encrypt(std::span<Block> blocks) {
        auto* bytes = reinterpret_cast<unsigned char*>(blocks.data());
        int size = static_cast<int>(blocks.size_bytes());
        require(EVP_EncryptUpdate(context_.get(), bytes, &size, bytes, size) == 1);
    }

private:
    /// OpenSSL fails only if its installation is broken or memory is exhausted. Throwing ensures that no value
    /// continues unencrypted.
    static void require(bool succeeded) {
        if (!succeeded)
            throw std::runtime_error("OpenSSL cannot run AES-256");
    }

    std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> context_{EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free};
};

std::uint64_t swapBytes(std::uint64_t value) {
    return __builtin_bswap64(value);
}

Block xorBytes(Block block, const unsigned char* bytes) {
    Block other{};
    std::memcpy(&other, bytes, sizeof other);
    return {block.first ^ other.first, block.second ^ other.second};
}

Ff1::Context createContext(Aes& aes, Ff1::Domain domain, std::span<const unsigned char> tweak) {
    MW_ASSERT(domain.radix >= 2 && domain.length >= 2);
    Ff1::Context context{.isBinary = std::has_single_bit(domain.radix)};
    const std::uint32_t left = domain.length / 2;
    for (const std::size_t half : {0, 1}) {
        Uint128 size = 1;
        for (std::uint32_t i = 0; i < (half == 0 ? left : domain.length - left); ++i)
            size *= domain.radix;
        MW_ASSERT(size - 1 <= UINT64_MAX);
        context.maxValue.at(half) = static_cast<std::uint64_t>(size - 1);
    }
    const auto halfBytes = static_cast<std::size_t>((std::bit_width(context.maxValue[1]) + 7) / 8);
    context.isWide = halfBytes > 4;

    // The standard's block P, followed by its Q with the round number and the half set to zero.
    std::vector<unsigned char> prfInput{1, 2, 1};
    const auto appendBigEndian = [&](std::size_t value, int bytes) {
        while (bytes-- > 0)
            prfInput.push_back(static_cast<unsigned char>(value >> (8 * bytes)));
    };
    appendBigEndian(domain.radix, 3);
    appendBigEndian(rounds, 1);
    appendBigEndian(left, 1);
    appendBigEndian(domain.length, 4);
    appendBigEndian(tweak.size(), 4);
    prfInput.insert(prfInput.end(), tweak.begin(), tweak.end());
    prfInput.resize((prfInput.size() + 1 + halfBytes + 15) / 16 * 16);

    Block chained{};
    const std::size_t last = prfInput.size() - sizeof(Block);
    for (std::size_t at = 0; at < last; at += sizeof(Block)) {
        chained = xorBytes(chained, &prfInput[at]);
        aes.encrypt({&chained, 1});
    }
    for (std::size_t round = 0; round < rounds; ++round) {
        prfInput[prfInput.size() - 1 - halfBytes] = static_cast<unsigned char>(round);
        context.roundInputs.at(round) = xorBytes(chained, &prfInput[last]);
    }
    return context;
}

/// The precomputed state that one round uses.
struct Round {
    Block nextInput;
    std::uint64_t maxValue; ///< The maximum value of the half that changes.
    bool isBinary;
    bool isWide;
};

/// Adds `output` to `half`, or subtracts it when decrypting, modulo the half's range.
template <bool Forward>
[[gnu::always_inline]] inline std::uint64_t applyRoundOutput(std::uint64_t half, Block output, const Round& round) {
    const std::uint64_t high = swapBytes(output.first);
    const std::uint64_t low = round.isWide ? (high << 32) | (swapBytes(output.second) >> 32) : high;
    if (round.isBinary)
        return (Forward ? half + low : half - low) & round.maxValue;
    const std::uint64_t range = round.maxValue + 1;
    const auto step =
        round.isWide ? static_cast<std::uint64_t>(((Uint128{high >> 32} << 64) | low) % range) : low % range;
    const std::uint64_t back = Forward ? range - step : step;
    return half - back + (half < back ? range : 0);
}

Block makeRoundInput(const Block& start, const Ff1::NumeralString& text, std::uint64_t half) {
    return {start.first ^ swapBytes(text.tweak << 8), start.second ^ swapBytes(half)};
}

/// Instead of swapping the halves as the standard does, even rounds change the left half and odd rounds the right.
template <bool Forward, bool SharesContext>
MW_HOT void runRoundsOnChunk(Aes& aes, std::span<Ff1::NumeralString> texts, std::span<Block> blocks) {
    const auto getRoundIndex = [](std::size_t step) { return Forward ? step : rounds - 1 - step; };
    for (std::size_t i = 0; i < texts.size(); ++i)
        blocks[i] = makeRoundInput(texts[i].context->roundInputs[getRoundIndex(0)], texts[i],
                                   texts[i].halves[1 - (getRoundIndex(0) % 2)]);
    for (std::size_t step = 0; step < rounds; ++step) {
        aes.encrypt(blocks.first(texts.size()));
        const std::size_t changed = getRoundIndex(step) % 2;
        const auto makeRound = [changed, next = getRoundIndex((step + 1) % rounds)](const Ff1::Context& context) {
            return Round{context.roundInputs[next], context.maxValue[changed], context.isBinary, context.isWide};
        };
        const Round shared = makeRound(*texts[0].context);
        for (Block* block = blocks.data(); Ff1::NumeralString& text : texts) {
            const Round round = SharesContext ? shared : makeRound(*text.context);
            const std::uint64_t half = applyRoundOutput<Forward>(text.halves[changed], *block, round);
            text.halves[changed] = half;
            *block++ = makeRoundInput(round.nextInput, text, half);
        }
    }
}

template <bool Forward>
void runRounds(const SecretKey& key, std::span<Ff1::NumeralString> all) {
    if (all.empty())
        return;
    Aes aes(key);
    std::array<Block, 256> blocks; // NOLINT(*-member-init): filled before each use
    for (std::size_t from = 0; from < all.size(); from += blocks.size()) {
        const std::span<Ff1::NumeralString> texts = all.subspan(from, std::min(blocks.size(), all.size() - from));
        // Most values of a column share one `context`, which can then stay in registers.
        if (std::ranges::all_of(texts,
                                [&](const Ff1::NumeralString& text) { return text.context == texts[0].context; }))
            runRoundsOnChunk<Forward, true>(aes, texts, blocks);
        else
            runRoundsOnChunk<Forward, false>(aes, texts, blocks);
    }
}

} // namespace

std::vector<Ff1::Context> Ff1::createContexts(std::span<const Domain> domains,
                                              std::span<const unsigned char> tweak) const {
    Aes aes(key_);
    std::vector<Context> result;
    for (const Domain domain : domains)
        result.push_back(createContext(aes, domain, tweak));
    return result;
}

void Ff1::encrypt(std::span<NumeralString> texts) const {
    runRounds<true>(key_, texts);
}

void Ff1::decrypt(std::span<NumeralString> texts) const {
    runRounds<false>(key_, texts);
}

} // namespace mw
