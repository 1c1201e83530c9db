#include "core/plan/id_sharing.h"

#include "core/table/cell_text.h"
#include "core/text/ascii.h"

#include <ranges>
#include <set>

namespace mw {
namespace {

bool hasAnyWord(std::span<const std::string> words, std::string_view wordList) {
    return std::ranges::any_of(words, [&](const std::string& word) { return isInWordList(word, wordList); });
}

bool isNamedForOrganization(const NameAnalysis& name) {
    return hasAnyWord(name.words, "tenant company organization organisation org site branch store shop department dept "
                                  "workspace realm domain mandt school clinic hospital facility employer batch empresa "
                                  "organizacion sucursal tienda centro departamento");
}

/// Whether a column describes the person whom its row is about, and not a doctor or a payee.
bool identifiesRowSubject(const Column& column, const Finding& finding) {
    return finding.isPersonal() &&
           isInWordList(finding.kind,
                        "given-name surname full-name birth-date email user-name ssn itin nif national-id") &&
           !hasAnyWord(NameAnalyzer::splitWords(column.name),
                       "by doctor physician provider nurse clinician practitioner agent author manager rep teacher "
                       "recipient sender payee payer counterparty merchant to por medico autor destinatario");
}

} // namespace

IdSharing::IdSharing(const Schema& schema, const Batch& sample, std::size_t idColumn, const NameAnalyzer& names)
    : schema_(&schema), sample_(&sample), idColumn_(idColumn), name_(names.analyze(schema[idColumn].name)) {
    for (std::size_t row = 0; row < sample.rowCount; ++row) {
        // Values in an array describe a record's relatives or items.
        const std::string_view id = getTrimmedText(sample.originalCells(idColumn)[row]);
        if (!id.empty() && sample.getRecordFirstRow(row) == row) {
            rowsById_[id].push_back(row);
            ++rowCount_;
        }
    }
}

bool IdSharing::isSuspect() const {
    std::size_t maxRowCount = 0;
    for (const std::vector<std::size_t>& rows : rowsById_ | std::views::values)
        maxRowCount = std::max(maxRowCount, rows.size());
    return maxRowCount > 2 && (2 * maxRowCount >= rowCount_ || isNamedForOrganization(name_) ||
                               (rowsById_.size() <= 10 && name_.personWord.empty()));
}

std::size_t IdSharing::countSharedRows(std::size_t column, std::size_t minValueCount) const {
    std::size_t sharedRowCount = 0;
    for (const std::vector<std::size_t>& rows : rowsById_ | std::views::values) {
        std::set<std::string_view> values;
        for (const std::size_t row : rows)
            values.insert(getTrimmedText(sample_->originalCells(column)[row]));
        values.erase("");
        sharedRowCount += values.size() >= minValueCount ? rows.size() : 0;
    }
    return sharedRowCount;
}

bool IdSharing::isSharedByPeople(std::span<const Finding> findings, std::size_t minPersonCount) const {
    if (rowsById_.size() == rowCount_)
        return false;
    std::size_t subjectColumnCount = 0;
    std::size_t sharedColumnCount = 0;
    for (std::size_t column = 0; column < findings.size(); ++column) {
        if (column == idColumn_ || !identifiesRowSubject((*schema_)[column], findings[column]) ||
            countSharedRows(column, 1) == 0)
            continue;
        ++subjectColumnCount;
        sharedColumnCount += 2 * countSharedRows(column, minPersonCount) >= rowCount_ ? 1 : 0;
    }
    if (subjectColumnCount == 0)
        return isNamedForOrganization(name_) && rowCount_ >= 10 * rowsById_.size();
    return 2 * sharedColumnCount >= subjectColumnCount;
}

} // namespace mw
