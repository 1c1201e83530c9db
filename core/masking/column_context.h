#pragma once

#include "core/detection/detection_rules.h"
#include "core/text/dates/parsed_date.h"

#include <array>
#include <optional>

namespace mw {

enum class AddressPart : std::uint8_t { City, Region, Postcode, Country };
constexpr std::array<std::string_view, 4> addressPartNames{"city", "region", "postcode", "country"};

/// Describes an algorithm's column and its related columns. Only the members that its traits request are set.
struct ColumnContext {
    using OptionalColumn = std::optional<std::size_t>; ///< The index of another column of the batch.

    std::string dateFormat;
    Language language = Language::English;
    std::string category;
    std::vector<std::string> codes;          ///< The column's few distinct values, sorted.
    std::vector<CivilDate> placeholderDates; ///< The application's own, in any date column of the table. Sorted.

    // Columns whose original values are read.
    OptionalColumn idColumn;
    std::vector<std::pair<std::size_t, std::string>>
        precedingDateColumns; ///< With the same algorithm; index and format.
    AddressPart addressPart = AddressPart::City;
    std::array<OptionalColumn, 4> addressColumns;

    // Columns whose masked values are read.
    OptionalColumn sexColumn;
    bool isCodeMFemale = false; ///< The sex codes are H and M, for hombre and mujer.
    OptionalColumn givenNameColumn;
    OptionalColumn surnameColumn;
    OptionalColumn fullNameColumn;

    // For free text, which is masked last.
    struct MaskedSibling {
        std::size_t column;
        std::string category;

        auto operator<=>(const MaskedSibling&) const = default;
    };
    std::vector<MaskedSibling> maskedSiblings; ///< The row's other masked columns.
    bool hasOtherFreeText = false;
    int thresholdPercent = 0; ///< Overrides the algorithm's threshold unless 0.
    DetectionRules rules;
    std::uint32_t maxLength = 0; ///< See `Column::maxLength`.

    auto operator<=>(const ColumnContext&) const = default;
    [[nodiscard]] bool referencesOtherColumns() const {
        return idColumn || sexColumn || givenNameColumn || surnameColumn || fullNameColumn ||
               !precedingDateColumns.empty() || !maskedSiblings.empty() || addressColumns != decltype(addressColumns)();
    }
};

} // namespace mw
