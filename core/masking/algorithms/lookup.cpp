#include "core/masking/algorithm_names.h"
#include "core/masking/algorithms/frameworks.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

/// The result may equal the input: with a short list, excluding the input would reveal it.
class Lookup final : public Algorithm {
public:
    explicit Lookup(const BindArguments& arguments)
        : key_(arguments.key.derive(key_label::pick)), values_(arguments.parameters.getList("values")) {}

    Status mask(ColumnChunk& chunk) const override {
        std::string storage;
        for (ChunkValue& value : chunk.values) {
            std::uint64_t hash = key_.hash(fold(value.text, storage));
            value.setResult(
                asStringView(chunk.arena.copy(values_[drawIndex(hash, static_cast<std::uint32_t>(values_.size()))])));
        }
        return {};
    }

private:
    SecretKey key_;
    std::vector<std::string> values_;
};

/// Selects a code by rendezvous hashing of the row, since keying on the value would only relabel the codes. If a file
/// lacks one code, only the rows that would have received it change.
class CodePick final : public Algorithm {
public:
    explicit CodePick(const BindArguments& arguments)
        : key_(arguments.key.derive(key_label::pick)),
          codes_(arguments.context.codes),
          idColumn_(arguments.context.idColumn) {
        for (const std::string& code : codes_)
            salts_.push_back(key_.hash128(code)[0]);
    }

    Status mask(ColumnChunk& chunk) const override {
        if (codes_.size() < 2 && !chunk.values.empty())
            return makeDecisionError(
                ErrorCode::MaskNoCodes,
                MessageTemplate::tr(
                    "The algorithm picks among a few codes that recur, and this column does not have such codes."));
        std::string row;
        for (ChunkValue& value : chunk.values) {
            row = chunk.getPersonId(idColumn_, value);
            for (std::size_t column = row.empty() ? 0 : chunk.batch.columns.size(); column < chunk.batch.columns.size();
                 ++column)
                row.append(chunk.getOriginalText(column, value).substr(0, 64)).push_back('\0');
            const auto computeWeight = [hash = key_.hash(row)](std::uint64_t salt) { return mixBits(hash ^ salt); };
            value.setResult(asStringView(
                chunk.arena.copy(codes_[std::ranges::max_element(salts_, {}, computeWeight) - salts_.begin()])));
        }
        return {};
    }

private:
    SecretKey key_;
    std::vector<std::string> codes_;
    std::vector<std::uint64_t> salts_;
    ColumnContext::OptionalColumn idColumn_;
};

AlgorithmTraits getLookupTraits(const Parameters& parameters) {
    AlgorithmTraits traits{.columnTypes = {ColumnType::Text}};
    for (const std::string& value : parameters.getList("values"))
        traits.maxOutputLength = std::max(traits.maxOutputLength, countCodePoints(value));
    return traits;
}

} // namespace

Framework createLookupFramework() {
    return {framework_name::lookup,
            MessageTemplate::tr("A keyed pick from your own list. Case and accents do not affect the pick."),
            {{"values", Parameter::Type::Values, MessageTemplate::tr("Values"),
              MessageTemplate::tr("The values to pick from.")}},
            getLookupTraits,
            bindAs<Lookup>};
}

Framework createCodePickFramework() {
    return {
        "pick from column",
        MessageTemplate::tr("One of the column's own few codes, keyed on the customer's ID or else on the whole row."),
        {},
        [](const Parameters&) {
            return AlgorithmTraits{.valueCategory = "SENSITIVE_ATTRIBUTE", .usesCodes = true, .readsId = true};
        },
        bindAs<CodePick>};
}

} // namespace mw
