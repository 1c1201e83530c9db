#include "core/masking/algorithms/name_lists.h"
#include "core/masking/scrambler.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

class Url final : public Algorithm {
public:
    explicit Url(const BindArguments& arguments)
        : key_(arguments.key.derive(key_label::pick)), scrambler_(arguments.key.derive(key_label::characters)) {}

    Status mask(ColumnChunk& chunk) const override {
        std::vector<std::span<char>> paths;
        std::string storage;
        for (ChunkValue& value : chunk.values) {
            const std::string_view text = value.text;
            const std::size_t begin = findHostOffset(text);
            const std::size_t end =
                skipWhile(text, begin, [](char c) { return c > ' ' ? !isOneOf(c, "/?#") : isNonAscii(c); });
            const std::string_view host = text.substr(begin, end - begin);
            if (host.find('.', 1) == std::string_view::npos || !hasLetter(host) || charAt(text, end) == ' ')
                continue;
            char* out = std::ranges::copy(text.substr(0, begin), chunk.arena.reserveBytes(text.size() + 48)).out;
            auto [name, letters] = key_.hash128(fold(host, storage));
            out = std::ranges::transform(nameLists_.surnames[drawIndex(name, nameLists_.surnames.size())], out, toLower)
                      .out;
            *out++ = '-';
            out = std::ranges::copy(std::string_view(".example.com"), drawConsonants(letters, 12, out)).out;
            char* const last = std::ranges::copy(text.substr(end), out).out;
            paths.emplace_back(out, last);
            value.setResult(asStringView(chunk.arena.commitBytes(last)));
        }
        // Percent escapes stay valid.
        scrambler_.scramble(paths, Scrambler::CharacterSet::PreserveHex);
        return {};
    }

private:
    /// Returns the offset in `text` after a common scheme and `www.`.
    static std::size_t findHostOffset(std::string_view text) {
        std::size_t offset = 0;
        for (const std::string_view prefix : {"https://", "http://", "ftp://", "sftp://", "www."}) {
            if (equalsIgnoringCase(text.substr(offset, prefix.size()), prefix))
                offset += prefix.size();
        }
        return offset;
    }

    SecretKey key_;
    Scrambler scrambler_;
    NameLists nameLists_;
};

} // namespace

Framework createUrlFramework() {
    return {"url",
            MessageTemplate::tr(
                "A host under example.com with the same scheme. The letters and digits of its path change."),
            {},
            [](const Parameters&) {
                return AlgorithmTraits{.columnTypes = {ColumnType::Text}, .valueCategory = "DOMAIN_NAME"};
            },
            bindAs<Url>};
}

} // namespace mw
