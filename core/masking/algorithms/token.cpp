#include "core/masking/algorithms/frameworks.h"
#include "core/masking/vault/vault_token.h"

#include <sodium.h>

#include <bit>

namespace mw {
namespace {

class TokenMasking final : public Algorithm {
public:
    explicit TokenMasking(const BindArguments& arguments)
        : key_(arguments.key.derive(key_label::token)), isUnique_(arguments.parameters.getText("mode") == "unique") {}

    Status mask(ColumnChunk& chunk) const override {
        // A unique token is the keyed hash of a counter that starts at random.
        std::array<std::uint64_t, 3> counter{};
        if (isUnique_)
            randombytes_buf(counter.data(), sizeof counter);
        const std::string_view counterBytes(reinterpret_cast<const char*>(counter.data()), sizeof counter);
        for (ChunkValue& value : chunk.values) {
            ++counter[0];
            const auto token = std::bit_cast<VaultToken>(key_.hash128(isUnique_ ? counterBytes : value.text));
            value.setResult(
                asStringView(chunk.arena.commitBytes(token.format(chunk.arena.reserveBytes(VaultToken::length)))));
        }
        return {};
    }

private:
    SecretKey key_;
    bool isUnique_;
};

} // namespace

Framework createTokenFramework() {
    return {"token",
            MessageTemplate::tr(
                "A token in place of each value. The job records the original in a vault, from which it can be "
                "restored."),
            {Parameter::createChoice(
                "mode", MessageTemplate::tr("Mode"),
                MessageTemplate::tr("Whether equal values get equal tokens, or every occurrence gets a new one."),
                {"consistent", "unique"})},
            [](const Parameters& parameters) {
                return AlgorithmTraits{.isOneToOne = true,
                                       .isReversible = true,
                                       .isNonDeterministic = parameters.getText("mode") == "unique",
                                       .isDistinguishableFromInput = true,
                                       .maxOutputLength = VaultToken::length,
                                       .columnTypes = {ColumnType::Text}};
            },
            bindAs<TokenMasking>};
}

} // namespace mw
