#include "core/plan/table_decisions.h"

#include "core/detection/recognizers/recognizers.h"
#include "core/plan/column_rules.h"
#include "core/table/cell_text.h"
#include "core/text/ascii.h"

namespace mw {
namespace {

std::optional<AddressPart> parseAddressPart(const Decision& decision) {
    const auto* found = std::ranges::find(addressPartNames, decision.getSetting("part"));
    return found == addressPartNames.end() ? std::nullopt
                                           : std::optional(static_cast<AddressPart>(found - addressPartNames.begin()));
}

/// A code is copied into other rows, so `text` must not be free text, an identifier or a formula.
bool isSafeCode(std::string_view text) {
    return text.size() <= 50 && std::ranges::count(text, ' ') < 6 && std::ranges::count_if(text, isDigit) < 7 &&
           !text.contains('@') && !isFormula(text) && !containsPersonName(text);
}

/// Returns the category with which mentions of the column's values are labeled in free text.
std::string getValueCategory(const Decision& decision, const AlgorithmDefinition& definition) {
    if (!definition.traits.valueCategory.empty())
        return definition.traits.valueCategory;
    return decision.settings.contains("category") ? decision.getSetting("category") : "OTHER_ID";
}

/// Indexes a table's columns by role, to build each column's `ColumnContext`.
class RowRoles {
public:
    RowRoles(const TableDecisions& table, const AlgorithmCatalog& catalog, const Schema& schema)
        : table_(&table), catalog_(&catalog), schema_(&schema), finder_(schema) {
        for (std::size_t column = table.columns.size(); column-- > 0;) {
            const Decision& decision = table.columns[column];
            const AlgorithmTraits& traits = catalog.getTraits(decision.algorithm);
            names_.at(static_cast<std::size_t>(traits.outputNamePart)) = column;
            freeTextColumnCount_ += traits.readsFreeText ? 1 : 0;
            if (decision.masks() && !traits.readsFreeText) {
                if (const auto definition = catalog.find(decision.algorithm))
                    masked_.push_back({column, getValueCategory(decision, catalog.resolve(**definition))});
            }
            if (const auto part = traits.readsAddress ? parseAddressPart(decision) : std::nullopt)
                addresses_[decision.getSetting("address")].at(static_cast<std::size_t>(*part)) = column;
        }
    }

    /// Must be called in ascending `column` order.
    Result<ColumnContext> buildContext(std::size_t column) {
        constexpr std::size_t maxPrecedingDateColumns = 16;
        const Decision& decision = table_->columns[column];
        const AlgorithmTraits& traits = catalog_->getTraits(decision.algorithm);
        ColumnContext context{.dateFormat = traits.usesDateFormat ? decision.dateFormat : "",
                              .language = table_->language,
                              .category = traits.usesCategory ? decision.getSetting("category") : "",
                              .codes = traits.usesCodes ? getCodes(column) : std::vector<std::string>()};
        if (traits.readsId && table_->idColumn)
            context.idColumn = MW_TRY(findColumnsByName(*table_->idColumn, finder_)).front();
        if (traits.usesPlaceholderDates)
            context.placeholderDates = table_->placeholderDates;
        if (traits.readsId && traits.usesDateFormat) {
            auto& precedingColumns = dates_[decision.algorithm];
            context.precedingDateColumns = precedingColumns;
            if (precedingColumns.size() < maxPrecedingDateColumns)
                precedingColumns.emplace_back(column, decision.dateFormat);
        }
        if (const auto part = traits.readsAddress ? parseAddressPart(decision) : std::nullopt) {
            context.addressPart = *part;
            context.addressColumns = addresses_[decision.getSetting("address")];
            if (*part == AddressPart::City)
                context.addressColumns[0] = column;
        }
        if (traits.readsSex && decision.settings.contains("sexColumn")) {
            const std::size_t sex = MW_TRY(findColumnsByName(decision.getSetting("sexColumn"), finder_)).front();
            context.sexColumn = sex;
            context.isCodeMFemale = std::ranges::any_of(
                getCodes(sex), [](const std::string& code) { return equalsIgnoringCase(code, "h"); });
        }
        if (traits.readsFreeText) {
            context.maskedSiblings.assign(masked_.rbegin(), masked_.rend());
            context.hasOtherFreeText = freeTextColumnCount_ > 1;
            context.thresholdPercent = decision.thresholdPercent;
            context.rules = table_->rules;
        }
        context.maxLength = traits.usesMaxLength ? (*schema_)[column].maxLength : 0;
        if (traits.readsNames) {
            context.givenNameColumn = names_[static_cast<std::size_t>(NamePart::Given)];
            context.surnameColumn = names_[static_cast<std::size_t>(NamePart::Surname)];
            context.fullNameColumn = names_[static_cast<std::size_t>(NamePart::Full)];
        }
        return context;
    }

private:
    [[nodiscard]] std::vector<std::string> getCodes(std::size_t column) const {
        const auto found = table_->codes.find(column);
        return found == table_->codes.end() ? std::vector<std::string>() : found->second;
    }

    const TableDecisions* table_;
    const AlgorithmCatalog* catalog_;
    const Schema* schema_;
    ColumnFinder finder_;
    std::size_t freeTextColumnCount_ = 0;
    std::vector<ColumnContext::MaskedSibling> masked_;   ///< In descending column order.
    std::array<ColumnContext::OptionalColumn, 4> names_; ///< The first column of each `NamePart`.
    std::map<std::string, std::array<ColumnContext::OptionalColumn, 4>> addresses_;
    /// The date columns visited so far, by algorithm.
    std::map<std::string, std::vector<std::pair<std::size_t, std::string>>> dates_;
};

} // namespace

std::vector<std::string> findRecurringCodes(std::span<const Cell> cells) {
    constexpr std::size_t maxCodeCount = 100;
    std::map<std::string_view, std::size_t> counts;
    std::size_t values = 0;
    for (const Cell& cell : cells) {
        if (const std::string_view text = getTrimmedText(cell); !text.empty()) {
            ++counts[text];
            ++values;
        }
    }
    std::vector<std::string> codes;
    std::size_t coveredCount = 0;
    for (const auto& [text, count] : counts) {
        // In a large sample a typo can also recur, so a code must make up 0.5% of the values.
        const bool recurs = count > 1 && 200 * count >= values;
        if ((recurs || (values < 20 && text.size() <= 3)) && isSafeCode(text)) {
            codes.emplace_back(text);
            coveredCount += count;
        }
    }
    return codes.size() <= maxCodeCount && 4 * coveredCount >= 3 * values ? codes : std::vector<std::string>();
}

bool TableDecisions::needsCodes(const AlgorithmCatalog& catalog) const {
    return std::ranges::any_of(columns, [&](const Decision& decision) {
        return catalog.getTraits(decision.algorithm).usesCodes || decision.settings.contains("sexColumn");
    });
}

void TableDecisions::collectCodes(const AlgorithmCatalog& catalog, const Schema& schema, const Batch& sample) {
    if (!needsCodes(catalog))
        return;
    const ColumnFinder finder(schema);
    for (std::size_t column = 0; column < columns.size(); ++column) {
        std::vector<std::size_t> codeColumns;
        if (columns[column].settings.contains("sexColumn"))
            codeColumns = finder.find(columns[column].getSetting("sexColumn"));
        if (catalog.getTraits(columns[column].algorithm).usesCodes)
            codeColumns.push_back(column);
        for (const std::size_t codeColumn : codeColumns) {
            if (!codes.contains(codeColumn))
                codes[codeColumn] = findRecurringCodes(sample.originalCells(codeColumn));
        }
    }
}

std::vector<Result<ColumnContext>> TableDecisions::buildContexts(const AlgorithmCatalog& catalog,
                                                                 const Schema& schema) const {
    RowRoles roles(*this, catalog, schema);
    std::vector<Result<ColumnContext>> all;
    for (std::size_t column = 0; column < columns.size(); ++column)
        all.push_back(roles.buildContext(column));
    return all;
}

} // namespace mw
