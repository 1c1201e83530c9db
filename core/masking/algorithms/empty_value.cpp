#include "core/masking/algorithms/frameworks.h"
#include "core/text/ascii.h"
#include "core/text/well_known_binary.h"

namespace mw {
namespace {

/// Returns a value that has the syntax of `text` and none of its content.
std::string makeEmptyValue(std::string_view text) {
    std::string result(text);
    if (const auto coordinates = findWkbCoordinates(text)) {
        for (const std::string_view digits : *coordinates)
            result.replace(digits.data() - text.data(), digits.size(), digits.size(), '0');
        return result;
    }
    // A point, a vector or a list of points. `[1,9)` and `[1.5,2.5]` stay valid as ranges too.
    if (text.find_first_not_of("0123456789.,+-e()[]<>") == std::string_view::npos && isOneOf(text.front(), "([<") &&
        !matchesLayout(text, 1, "9999-") && !matchesLayout(text, 2, "9999-") && text.contains(',')) {
        result.clear();
        for (const char c : text) {
            if (isOneOf(c, ",()[]<>"))
                result += c;
            else if (!result.ends_with('0'))
                result += '0';
        }
        return result;
    }
    if (isOneOf(text.front(), "[(") || text == "empty")
        return "empty";
    return text.starts_with('{') ? "{}" : "0";
}

class EmptyValue final : public Algorithm {
public:
    explicit EmptyValue(const BindArguments& /*arguments*/) {}

    Status mask(ColumnChunk& chunk) const override {
        for (ChunkValue& value : chunk.values)
            value.setResult(asStringView(chunk.arena.copy(makeEmptyValue(value.text))));
        return {};
    }
};

} // namespace

Framework createEmptyValueFramework() {
    return {"empty value",
            MessageTemplate::tr("An empty range, a zero interval or a geometry at the origin, for a column of such a "
                                "type that cannot be null."),
            {},
            [](const Parameters&) { return AlgorithmTraits{.columnTypes = {ColumnType::Text, ColumnType::Binary}}; },
            bindAs<EmptyValue>};
}

} // namespace mw
