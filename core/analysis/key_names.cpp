#include "core/analysis/key_names.h"

#include "core/detection/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <array>

namespace mw {
namespace {

KeyName::Marker findKeyMarker(std::string_view word) {
    if (isInWordList(word, "id fk pk sk key uuid guid rowid oid"))
        return KeyName::Marker::Id;
    return isInWordList(word, "no nr num nbr nro number numero code cd cod codigo clave ref") ? KeyName::Marker::Code
                                                                                              : KeyName::Marker::None;
}

/// Separates a marker that is joined to a word, as in `customerid` and `idcliente`.
void splitJoinedMarker(std::vector<std::string>& words) {
    using namespace std::string_view_literals;
    const auto isSplittable = [](const std::string& word, std::string_view marker) {
        return word.size() >= marker.size() + 3 && (word == "userid" || Lexicon::get().words.find(word) == 0);
    };
    for (const std::string_view marker : {"uuid"sv, "guid"sv, "id"sv, "key"sv, "code"sv, "number"sv, "num"sv, "no"sv}) {
        if (words.back().ends_with(marker) && isSplittable(words.back(), marker)) {
            words.back().resize(words.back().size() - marker.size());
            words.emplace_back(marker);
            return;
        }
    }
    for (const std::string_view marker : {"id"sv, "fk"sv, "codigo"sv, "cod"sv}) {
        if (words.front().starts_with(marker) && isSplittable(words.front(), marker)) {
            words.front().erase(0, marker.size());
            words.emplace(words.begin(), marker);
            return;
        }
    }
}

KeyName::Role findKeyRole(std::span<const std::string> words, bool hasLeadingMarker) {
    using enum KeyName::Role;
    static constexpr std::array<std::pair<KeyName::Role, std::string_view>, 4> roles{
        {{Parent, "parent padre"},
         {Manager, "manager mgr supervisor boss reportsto mentor jefe gerente"},
         {Employee, "rep representative salesrep salesperson salesman technician vendedor representante"},
         {User,
          "user uid usuario author owner creator assignee assigned assignedto reporter requester requestor "
          "submitter approver reviewer editor modifier updater uploader commenter moderator actor agent sender "
          "recipient createdby updatedby modifiedby autor propietario creador responsable asignado solicitante"}}};
    if (words.empty())
        return None;
    const std::string lastPair = words.size() > 1 ? words[words.size() - 2] + words.back() : "";
    if (words.size() > 1 && isInWordList(words.back(), "by por") && !isInWordList(words.front(), "sort order group"))
        return User;
    const std::string& noun = hasLeadingMarker ? words.front() : words.back();
    for (const auto& [role, roleWords] : roles) {
        if ((isInWordList(noun, roleWords) || isInWordList(lastPair, roleWords)) && lastPair != "useragent")
            return role;
    }
    return None;
}

} // namespace

std::vector<std::string> splitIdentifier(std::string_view name) {
    name = name.substr(0, 200);
    std::string spaced;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const char previous = charAt(name, i - 1);
        const bool startsWord =
            isUpper(name[i]) && (isLower(previous) || (isUpper(previous) && isLower(charAt(name, i + 1))));
        if (startsWord || isDigit(name[i]) != isDigit(previous))
            spaced += ' ';
        spaced += isAlnum(name[i]) || isNonAscii(name[i]) ? name[i] : ' ';
    }
    std::vector<std::string> words;
    forEachSplit(fold(spaced), " ", [&](std::string_view word) {
        if (!isInWordList(word, "de del of"))
            words.emplace_back(word);
    });
    return words;
}

std::string stemNoun(std::string_view word) {
    if (word == "people")
        return "person";
    if (word == "children")
        return "child";
    std::string stem(word);
    // `addresses` and `address` both become `addre`, which `addressee` does not.
    for (const char suffix : {'s', 'e', 's', 's'}) {
        if (stem.size() > 3 && stem.ends_with(suffix))
            stem.pop_back();
    }
    if (stem.ends_with('y'))
        stem.back() = 'i';
    else if (stem.ends_with('z'))
        stem.back() = 'c';
    return stem;
}

std::vector<std::string> makeLookupForms(std::span<const std::string> words) {
    std::string joinedStems;
    std::string joinedWords;
    for (const std::string& word : words) {
        joinedStems += stemNoun(word);
        joinedWords += word;
    }
    std::vector forms{std::move(joinedStems)};
    if (std::string stem = stemNoun(joinedWords); stem != forms.front())
        forms.push_back(std::move(stem));
    return forms;
}

KeyName::KeyName(std::string_view name) : words(splitIdentifier(name)) {
    for (const std::string& word : words)
        normalized += word;
    std::erase_if(words, [](const std::string& word) { return isDigit(word.front()); });
    if (words.empty())
        return;
    if (findKeyMarker(words.front()) == Marker::None && findKeyMarker(words.back()) == Marker::None)
        splitJoinedMarker(words);
    const auto takeMarker = [this](const std::string& word) {
        const Marker found = findKeyMarker(word);
        if (found != Marker::None && marker != Marker::Id)
            marker = found;
        return found != Marker::None;
    };
    while (!words.empty() && takeMarker(words.back()))
        words.pop_back();
    const bool hasTrailingMarker = marker != Marker::None;
    // In `key_account_id` and `code_review_id`, the first word is part of the noun.
    if (!words.empty() && (!hasTrailingMarker || words.front() == "fk") && takeMarker(words.front())) {
        words.erase(words.begin());
        hasLeadingMarker = !hasTrailingMarker;
    }
    role = findKeyRole(words, hasLeadingMarker);
}

} // namespace mw
