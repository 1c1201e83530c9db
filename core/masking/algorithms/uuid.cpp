#include "core/masking/algorithms/frameworks.h"
#include "core/masking/algorithms/uuid_mapping.h"

namespace mw {
namespace {

std::span<char> stripBraces(std::span<char> text) {
    return text.size() > 2 && text.front() == '{' && text.back() == '}' ? text.subspan(1, text.size() - 2) : text;
}

class Uuid final : public Algorithm {
public:
    explicit Uuid(const BindArguments& arguments) : permutation_(arguments.key.derive(key_label::uuid)) {}

    Status mask(ColumnChunk& chunk) const override {
        UuidMapping uuids(UuidMapping::Bits::ExceptVersion);
        for (ChunkValue& value : chunk.values) {
            if (const std::span<char> out = chunk.copyText(value); uuids.addIfUuid(stripBraces(out)))
                value.setResult(asStringView(out));
        }
        uuids.apply(permutation_);
        return {};
    }

    [[nodiscard]] bool isConforming(std::string_view scrambled) const override {
        std::string text(scrambled);
        return UuidMapping(UuidMapping::Bits::ExceptVersion).addIfUuid(stripBraces(text));
    }

private:
    Permutation permutation_;
};

} // namespace

Framework createUuidFramework() {
    return {"uuid",
            MessageTemplate::tr("Another UUID of the same version, one-to-one."),
            {},
            [](const Parameters&) {
                return AlgorithmTraits{.isOneToOne = true, .columnTypes = {ColumnType::Text}, .keepsLayout = true};
            },
            bindAs<Uuid>};
}

} // namespace mw
