#include "core/execution/person_keys.h"

#include "core/table/cell_text.h"
#include "core/text/ascii.h"

#include <format>

namespace mw {
namespace {

/// Replaces each word of `name` with its masked value in `scope`. Returns an empty string unless `scope` has them all.
std::string replaceNameWords(PaddedView name, const PersonScope& scope) {
    std::vector<TextEdit> edits;
    bool hasAllWords = true;
    Buffer key;
    forEachSplit(name, " ,-", [&](std::string_view word) {
        key.clear();
        const PersonScope::Item* const item =
            scope.find(PersonScope::ItemType::Word, hashKey(appendKey(name.narrowTo(word), key)));
        hasAllWords &= item != nullptr && !item->masked.empty();
        const auto begin = static_cast<std::uint32_t>(word.begin() - name.begin());
        if (item != nullptr)
            edits.emplace_back(begin, begin + word.size(), convertLetterCase(item->masked, detectLetterCase(word)));
    });
    return hasAllWords ? applyTextEdits(name, std::move(edits)) : "";
}

} // namespace

void assignPersonKeys(Batch& batch, std::size_t idColumn, const std::string& entity, const SecretKey& key,
                      const KnownIdentifiers& known) {
    const std::vector<LinkedKey>& foreignKeys = known.schema->tables[known.table].foreignKeys;
    const auto path = known.index ? std::ranges::find(foreignKeys, true, &LinkedKey::leadsToPerson) : foreignKeys.end();
    const SecretKey entityKey = key.derive(entity);
    batch.personKeys.assign(batch.rowCount, {});
    for (std::size_t row = 0; row < batch.rowCount; ++row) {
        const std::string_view id = getTrimmedText(batch.originalCells(idColumn)[batch.findValueRow(idColumn, row)]);
        if (id.empty())
            continue;
        std::string personKey;
        if (const auto linkHash = path != foreignKeys.end() ? path->hashRow(batch, row) : std::nullopt)
            personKey = PersonScope::findPersonKey(*linkHash, *known.index);
        if (personKey.empty())
            personKey = std::format("{:x}", entityKey.hash(id));
        batch.personKeys[row] = asStringView(batch.arena.copy(personKey));
    }
}

void copySharedValues(Batch& batch, std::size_t column, IdentifierSourceId source, bool matchesAnyRow,
                      const KnownIdentifiers& known) {
    const IdentifierIndex& index = *known.index;
    // A full name is known as its parent's given name and surname.
    const bool isFullName = std::ranges::any_of(known.schema->tables[known.table].sources, [&](IdentifierSourceId id) {
        return known.schema->sources[id].column == column && known.schema->sources[id].kind == IdentifierKind::FullName;
    });
    std::string links;
    PersonScope scope;
    Buffer keyStorage;
    for (std::size_t row = 0; row < batch.rowCount; ++row) {
        Cell& cell = batch.columns[column].masked[row];
        const PaddedView original = getTrimmedText(batch.originalCells(column)[row]);
        if (!cell.isReplaced || !cell.hasValue() || original.size() > 2 * maxKeyBytes)
            continue;
        links.clear();
        known.schema->appendLinks(known.table, batch, row, links);
        scope.assign(links, index);
        keyStorage.clear();
        const PaddedView key = appendKey(original, keyStorage);
        std::string masked;
        if (const auto* item = scope.find(PersonScope::ItemType::SharedValue, hashSharedValue(source, key)))
            masked = item->masked;
        else if (const auto entry = matchesAnyRow ? index.find(hashSharedValue(source, key)) : std::nullopt)
            masked = index.readPayload(entry->payload).bytes;
        else if (isFullName)
            masked = replaceNameWords(original, scope);
        if (masked.empty())
            continue;
        if (const LetterCase letterCase = detectLetterCase(original); letterCase != LetterCase::Mixed)
            masked = convertLetterCase(masked, letterCase);
        cell.data = batch.arena.copy(masked).data();
        cell.size = static_cast<std::uint32_t>(masked.size());
    }
}

} // namespace mw
