#include "core/masking/algorithms/name_parser.h"
#include "core/masking/algorithms/value_assembler.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

class FullName final : public Algorithm {
public:
    /// `maskers` holds the maskers for given names, surnames and, optionally, titles, in that order.
    FullName(const Parameters& parameters, InnerMaskers maskers)
        : maskers_(std::move(maskers)),
          language_(parameters.getText("language") == "spanish" ? Language::Spanish : Language::English),
          putsSurnameFirst_(parameters.getText("order") == "surname, given") {}

    Status mask(ColumnChunk& chunk) const override {
        constexpr std::size_t maxNameLength = 200;
        ValueAssembler assembler(maskers_);
        std::vector<NameWord> words;
        for (ChunkValue& value : chunk.values) {
            if (value.text.size() > maxNameLength || !hasLetter(value.text))
                continue;
            parseName(value.text, language_, nameLists_, words);
            assembler.beginValue(value);
            if (putsSurnameFirst_)
                appendSurnameFirst(words, assembler);
            else
                appendInOriginalOrder(value.text, words, assembler);
        }
        return assembler.finish(chunk);
    }

private:
    void appendWord(const NameWord& word, ValueAssembler& assembler) const {
        if (const auto masker = static_cast<std::size_t>(word.role); masker < maskers_.size())
            assembler.appendMaskedPart(masker, word.text);
        else
            assembler.appendLiteral(word.text);
    }

    void appendInOriginalOrder(std::string_view text, std::span<const NameWord> words,
                               ValueAssembler& assembler) const {
        const auto* copied = text.begin();
        for (const NameWord& word : words) {
            assembler.appendLiteral({copied, word.text.begin()});
            appendWord(word, assembler);
            copied = word.text.end();
        }
        assembler.appendLiteral({copied, text.end()});
    }

    void appendSurnameFirst(std::span<const NameWord> words, ValueAssembler& assembler) const {
        std::string_view separator;
        for (const NameWord::Role role : {NameWord::Role::Surname, NameWord::Role::Given}) {
            for (const NameWord& word : words) {
                if (word.role == role) {
                    assembler.appendLiteral(std::exchange(separator, " "));
                    appendWord(word, assembler);
                }
            }
            separator = separator.empty() ? "" : ", ";
        }
    }

    InnerMaskers maskers_;
    Language language_;
    bool putsSurnameFirst_;
    NameLists nameLists_;
};

Result<std::unique_ptr<Algorithm>> bindFullName(const BindArguments& arguments) {
    std::vector<std::string> names{arguments.parameters.getText("given"), arguments.parameters.getText("surname")};
    if (arguments.context.sexColumn)
        names.emplace_back(algorithm_name::title);
    InnerMaskers maskers;
    for (const std::string& name : names) {
        auto masker = MW_TRY(arguments.bindInner(name, arguments.context));
        maskers.push_back(std::move(masker));
    }
    return std::make_unique<FullName>(arguments.parameters, std::move(maskers));
}

} // namespace

Framework createFullNameFramework() {
    return {
        "full name",
        MessageTemplate::tr(
            "Each part of a full name through its own algorithm, so that it agrees with separate columns."),
        {{"given", Parameter::Type::Algorithm, MessageTemplate::tr("Given names"),
          MessageTemplate::tr("The algorithm for given names and initials."), algorithm_name::firstName},
         {"surname", Parameter::Type::Algorithm, MessageTemplate::tr("Surnames"),
          MessageTemplate::tr("The algorithm for surnames."), algorithm_name::lastName},
         Parameter::createChoice("language", MessageTemplate::tr("Language"),
                                 MessageTemplate::tr("A Spanish name of three words has two surnames."),
                                 {"english", "spanish"}),
         Parameter::createChoice("order", MessageTemplate::tr("Order"),
                                 MessageTemplate::tr("How the result is written."), {"as written", "surname, given"})},
        [](const Parameters&) {
            return AlgorithmTraits{.columnTypes = {ColumnType::Text},
                                   .outputNamePart = NamePart::Full,
                                   .valueCategory = "PERSON",
                                   .readsSex = true};
        },
        bindFullName};
}

} // namespace mw
