#include "core/detection/nested_values.h"

#include "core/text/unicode.h"

#include <QXmlStreamReader>
#include <nlohmann/json.hpp>
#include <re2/re2.h>

namespace mw {
namespace {

constexpr std::size_t maxParsedBytes = std::size_t{1} << 20;
constexpr std::size_t maxMemberCount = 200;
constexpr std::size_t maxValuesPerMember = 300;

/// Joins `key` to the last component of `parent`, because "name" under "product" differs from "name" under "customer".
std::string makeNestedKey(const std::string& parent, const std::string& key) {
    return parent.substr(parent.rfind('/') + 1) + "/" + key;
}

} // namespace

NestedValues::NestedValues(const std::string& name, const std::string& subject, std::span<const Cell> cells) {
    static const RE2 arrayItem(R"re([{},]+(?:"((?:[^"\\]|\\.)*)"|([^{},"]+)))re");
    static const RE2 hstorePair(R"re("((?:[^"\\]|\\.)*)" ?=> ?"((?:[^"\\]|\\.)*)")re");
    std::size_t parsedBytes = 0;
    for (const Cell& cell : cells) {
        const std::string_view text = cell.kind == CellKind::Text ? trimSpaces(cell.text()) : "";
        const std::string delimiters = text.size() > 2 ? std::string{text.front(), text.back()} : "";
        const bool isHstore = delimiters.starts_with('"') && text.contains("=>");
        if ((delimiters != "{}" && delimiters != "[]" && delimiters != "<>" && !isHstore) ||
            parsedBytes + text.size() > maxParsedBytes)
            continue;
        parsedBytes += text.size();
        re2::StringPiece rest(text.data(), text.size());
        std::string first;
        std::string second;
        if (delimiters == "<>") {
            collectXml(text, subject);
        } else if (isHstore) {
            while (RE2::FindAndConsume(&rest, hstorePair, &first, &second)) {
                addMemberName(first);
                add(makeNestedKey(subject, first), second);
            }
        } else if (const Result<Json> json = parseJson(text)) {
            collectJson(*json, json->is_array() && !json->empty() && json->front().is_primitive() ? name : subject);
        } else {
            while (RE2::Consume(&rest, arrayItem, &first, &second))
                add(name, first + second);
        }
    }
}

NestedValues::NestedValues(std::span<const Cell> keys, std::span<const Cell> values) {
    for (std::size_t row = 0; row < keys.size(); ++row) {
        if (values[row].hasValue())
            add(std::string(keys[row].text().substr(0, 100)), values[row].text());
    }
}

void NestedValues::add(const std::string& key, std::string_view value) {
    if (members_.size() == maxMemberCount && !indexes_.contains(key))
        return;
    const auto [entry, isNew] = indexes_.try_emplace(key, members_.size());
    if (isNew)
        members_.push_back({key, {}});
    if (std::vector<Cell>& values = members_[entry->second].values; values.size() < maxValuesPerMember) {
        const std::span<char> text = arena_.copy(value);
        values.push_back({text.data(), static_cast<std::uint32_t>(text.size()), CellKind::Text});
    }
}

void NestedValues::addMemberName(const std::string& name) {
    constexpr std::size_t maxNameCount = 2000;
    if (memberNames_.size() < maxNameCount)
        memberNames_.insert(name.substr(0, 200));
}

void NestedValues::collectJson(const Json& json, const std::string& key) {
    if (json.is_structured()) {
        for (const auto& item : json.items()) {
            if (json.is_object())
                addMemberName(item.key());
            collectJson(item.value(), json.is_object() ? makeNestedKey(key, item.key()) : key);
        }
    } else if (!json.is_null()) {
        add(key, json.is_string() ? json.get<std::string>() : json.dump());
    }
}

void NestedValues::collectXml(std::string_view text, const std::string& subject) {
    std::vector keys{subject};
    for (QXmlStreamReader xml(QString::fromUtf8(text)); !xml.atEnd() && xml.readNext() != QXmlStreamReader::DTD;) {
        if (xml.isStartElement()) {
            keys.push_back(makeNestedKey(keys.back(), xml.name().toString().toStdString()));
            for (const QXmlStreamAttribute& attribute : xml.attributes())
                add(makeNestedKey(keys.back(), attribute.name().toString().toStdString()),
                    attribute.value().toString().toStdString());
        } else if (xml.isEndElement()) {
            keys.pop_back();
        } else if (xml.isCharacters() && !xml.isWhitespace()) {
            add(keys.back(), xml.text().toString().toStdString());
        }
    }
}

} // namespace mw
