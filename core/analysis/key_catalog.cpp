#include "core/analysis/key_catalog.h"

#include "core/detection/lexicon.h"
#include "core/text/ascii.h"

#include <set>

namespace mw {
namespace {

std::string makePrefixedName(const KeyTable& table, const std::string& name) {
    return "/" + table.prefix + "/" + name;
}

bool isCandidateKeyColumn(const KeyColumn& column) {
    const TableScan& scan = *column.table->scan;
    if (column.summary->hasDuplicates)
        return false;
    if (scan.schema[column.index].isUnique)
        return true;
    if (2 * column.summary->valueCount < scan.scannedRowCount.value_or(0))
        return false;
    const Finding& finding = scan.columns[column.index].finding;
    if (finding.isPersonal() && finding.category && column.name.marker != KeyName::Marker::Id)
        return finding.kind == "user-name" ||
               !isInWordList(finding.category->code, "PERSON LOCATION PHONE_NUMBER DATE_TIME FREE_TEXT");
    return column.index == 0 || column.name.marker != KeyName::Marker::None ||
           isInWordList(column.name.normalized, "sku isbn ean upc slug login username");
}

/// Returns 0 if `column` cannot be the primary key of its table, and a higher rank the more it resembles one.
int rankAsPrimaryKey(const KeyColumn& column) {
    if (!column.isCandidateKey)
        return 0;
    const KeyName& name = column.name;
    const std::vector<std::string>& tableWords = column.table->words;
    if (column.table->scan->schema[column.index].isAutoIncrement || isInWordList(name.normalized, "id rowid pk"))
        return 5;
    const bool isNamedForTable = !name.words.empty() && !tableWords.empty() &&
                                 (makeLookupForms(name.words).back() == makeLookupForms(tableWords).back() ||
                                  (name.words.size() == 1 && stemNoun(name.words[0]) == stemNoun(tableWords.back())));
    if (isNamedForTable && name.marker != KeyName::Marker::None)
        return name.marker == KeyName::Marker::Id ? 4 : 3;
    if (column.index == 0)
        return 2;
    return name.words.empty() ? 1 : 0;
}

void addKeyColumns(KeyTable& table) {
    const TableScan& scan = *table.scan;
    std::map<std::string_view, std::size_t> nameCounts;
    for (const Column& column : scan.schema)
        ++nameCounts[column.name];
    for (std::size_t index = 0; index < scan.columns.size(); ++index) {
        const KeySummary* summary = scan.columns[index].keySummary.get();
        const std::string& name = scan.schema[index].name;
        if (summary == nullptr || summary->valueCount == 0 || name.empty() || nameCounts[name] > 1)
            continue;
        KeyColumn& column = table.columns.emplace_back(&table, index, KeyName(name), summary);
        column.isCandidateKey = isCandidateKeyColumn(column);
    }
    const auto best = std::ranges::max_element(table.columns, {}, rankAsPrimaryKey);
    if (best != table.columns.end() && rankAsPrimaryKey(*best) > 0)
        table.primaryKey = &*best;
}

KeyTable parseTableName(const TableScan& scan) {
    std::string_view name = scan.name;
    for (std::size_t dot = name.rfind('.');
         dot != std::string_view::npos &&
         isInWordList(name.substr(dot + 1), "csv tsv txt psv jsonl ndjson json gz zst");
         dot = name.rfind('.'))
        name = name.substr(0, dot);
    const std::size_t nameOffset = name.find_last_of("./") + 1;
    KeyTable table{&scan, std::string(name.substr(0, nameOffset)), splitIdentifier(name.substr(nameOffset))};
    // An export's date or suffix is not part of the noun.
    while (table.words.size() > 1 &&
           (isDigit(table.words.back().front()) || isInWordList(table.words.back(), "export extract dim tbl table")))
        table.words.pop_back();
    return table;
}

template <class Entry>
std::span<const Entry* const> findIndexEntries(const std::map<std::string, std::vector<const Entry*>>& index,
                                               const std::string& name) {
    const auto found = index.find(name);
    return found == index.end() ? std::span<const Entry* const>() : found->second;
}

} // namespace

KeyCatalog::KeyCatalog(std::span<const TableScan* const> scans) {
    for (const TableScan* scan : scans) {
        if (scan != nullptr)
            tables_.push_back(parseTableName(*scan));
    }
    removeTablePrefixes();
    for (KeyTable& table : tables_) {
        addKeyColumns(table);
        addToIndexes(table);
    }
}

/// Moves leading words to `KeyTable::prefix`. `wp` in `wp_users` is a prefix. `order` in `order_items` is not, if a
/// table has that name.
void KeyCatalog::removeTablePrefixes() {
    constexpr int maxPrefixWordCount = 3;
    for (int pass = 0; pass < maxPrefixWordCount; ++pass) {
        std::map<std::string, std::size_t> firstWordCounts;
        std::set<std::string> tableNouns;
        for (const KeyTable& table : tables_) {
            if (table.words.size() == 1)
                tableNouns.insert(stemNoun(table.words.front()));
            else if (!table.words.empty())
                ++firstWordCounts[table.words.front()];
        }
        for (KeyTable& table : tables_) {
            if (table.words.size() < 2)
                continue;
            const std::string& word = table.words.front();
            const bool isShared = firstWordCounts[word] > 1 && (pass == 0 || firstWordCounts[word] == tables_.size());
            const bool isPrefix = word.size() <= 2 || isShared || stemNoun(word) == stemNoun(table.words[1]) ||
                                  isInWordList(word, "tbl dim fact stg raw auth app core sys") ||
                                  (pass == 0 && Lexicon::get().words.find(word) == 0);
            if (isPrefix && !tableNouns.contains(stemNoun(word)) && !isInWordList(word, "tipo tipos estado estados")) {
                table.prefix += word + "_";
                table.words.erase(table.words.begin());
            }
        }
    }
}

void KeyCatalog::addToIndexes(const KeyTable& table) {
    std::set<std::string> forms(std::from_range, makeLookupForms(table.words));
    // A reference may repeat the prefix, as `product_category_id` does where `product_` is one.
    forms.insert_range(makeLookupForms(parseTableName(*table.scan).words));
    for (const std::string& form : forms) {
        tablesByName_[form].push_back(&table);
        tablesByName_[makePrefixedName(table, form)].push_back(&table);
    }
    for (const KeyColumn& column : table.columns) {
        // A column such as `contact_id` that is unique but not the primary key is itself a reference.
        if (column.isCandidateKey && (&column == table.primaryKey || column.name.marker != KeyName::Marker::Id)) {
            keysByName_[column.name.normalized].push_back(&column);
            keysByName_[makePrefixedName(table, column.name.normalized)].push_back(&column);
        }
    }
}

std::span<const KeyTable* const> KeyCatalog::findTables(std::span<const std::string> words,
                                                        const KeyTable& child) const {
    const std::vector<std::string> forms = makeLookupForms(words);
    for (const bool usesPrefix : {true, false}) {
        for (const std::string& form : forms) {
            const auto tables = findIndexEntries(tablesByName_, usesPrefix ? makePrefixedName(child, form) : form);
            if (!form.empty() && !tables.empty())
                return tables;
        }
    }
    return {};
}

std::vector<const KeyTable*> KeyCatalog::findAbbreviatedTables(const std::string& abbreviation) const {
    std::vector<const KeyTable*> tables;
    std::size_t visitCount = 0;
    for (auto entry = tablesByName_.lower_bound(abbreviation);
         entry != tablesByName_.end() && entry->first.starts_with(abbreviation); ++entry) {
        visitCount += entry->second.size();
        if (visitCount > 4 * maxCandidateCount)
            return {};
        for (const KeyTable* table : entry->second) {
            if (table->words.size() == 1 && table->words[0].starts_with(abbreviation) &&
                !std::ranges::contains(tables, table))
                tables.push_back(table);
        }
    }
    return tables;
}

std::span<const KeyColumn* const> KeyCatalog::findKeys(const KeyColumn& child) const {
    const auto keys = findIndexEntries(keysByName_, makePrefixedName(*child.table, child.name.normalized));
    return keys.empty() || (keys.size() == 1 && keys[0] == &child)
               ? findIndexEntries(keysByName_, child.name.normalized)
               : keys;
}

} // namespace mw
