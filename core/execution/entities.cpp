#include "core/execution/entities.h"

#include "core/plan/column_rules.h"
#include "core/text/json.h"
#include "core/text/unicode.h"

#include <nlohmann/json.hpp>

namespace mw {
namespace {

/// Uses the response format of Amazon Comprehend, with offsets in code points.
std::string formatEntitiesJson(std::string_view text, std::span<const TextFinding> findings) {
    Json entities = Json::array();
    std::size_t byteOffset = 0;
    std::size_t codePointOffset = 0;
    for (const TextFinding& finding : findings) {
        codePointOffset += countCodePoints(text.substr(byteOffset, finding.begin - byteOffset));
        byteOffset = finding.begin;
        entities.push_back({{"Id", entities.size()},
                            {"BeginOffset", codePointOffset},
                            {"EndOffset", codePointOffset + countCodePoints(finding.slice(text))},
                            {"Score", finding.percent() / 100.0},
                            {"Type", finding.category},
                            {"Text", finding.slice(text)}});
    }
    return R"({"Entities":)" + entities.dump() + "}";
}

} // namespace

Result<EntityColumns> EntityColumns::create(const EntityRequest& request, const Schema& schema, Language language,
                                            const DetectionRules& rules) {
    EntityColumns entityColumns;
    entityColumns.detector_ =
        MW_TRY(TextDetector::create({.language = language, .threshold = request.threshold, .rules = rules}));
    const ColumnFinder finder(schema);
    for (const std::string& name : request.columns) {
        const std::vector<std::size_t> columns = MW_TRY(findColumnsByName(name, finder));
        for (const std::size_t column : columns) {
            if (std::ranges::count(entityColumns.columns_, column) > 0)
                continue;
            entityColumns.columns_.push_back(column);
            entityColumns.names_.insert(entityColumns.names_.end(),
                                        {schema[column].name + "_entities", schema[column].name + "_error"});
        }
    }
    for (const std::string& name : entityColumns.names_) {
        if (std::ranges::count(schema, name, &Column::name) > 0)
            return makeError(ErrorCode::EntitiesColumnExists, MessageTemplate::tr("The table already has a column %1."),
                             quoteName(name));
    }
    return entityColumns;
}

void EntityColumns::appendColumns(Batch& batch) const {
    std::vector<Token> tokens;
    std::vector<TextFinding> findings;
    const auto makeCell = [&](std::string_view text) {
        return Cell{batch.arena.copy(text).data(), static_cast<std::uint32_t>(text.size()), CellKind::Text};
    };
    for (const std::size_t column : columns_) {
        BatchColumn entities{.cells = std::vector<Cell>(batch.rowCount)};
        BatchColumn errors = entities;
        for (std::size_t row = 0; row < batch.rowCount; ++row) {
            const Cell& cell = batch.columns[column].cells[row];
            const std::string_view text = cell.hasValue() ? cell.text() : "";
            if (cell.kind == CellKind::Binary || !TextDetector::isText(text)) {
                errors.cells[row] = makeCell("The cell holds binary data, not text.");
                continue;
            }
            detector_->find(text, tokens, findings);
            entities.cells[row] = makeCell(formatEntitiesJson(text, findings));
        }
        batch.columns.push_back(std::move(entities));
        batch.columns.push_back(std::move(errors));
    }
}

} // namespace mw
