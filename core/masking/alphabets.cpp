#include "core/masking/alphabets.h"

#include "core/common/resource.h"
#include "core/text/ascii.h"

#include <charconv>

namespace mw {

const Alphabets& Alphabets::get() {
    static const Alphabets alphabets;
    return alphabets;
}

Alphabets::Alphabets() {
    std::vector<std::uint32_t> sizes;
    forEachSplit(getResource("lists/alphabets.tsv"), "\n", [&](std::string_view line) {
        const char* cursor = line.data();
        const auto parseField = [&](int base) {
            std::uint32_t value = 0;
            cursor = std::from_chars(cursor, line.data() + line.size(), value, base).ptr + 1;
            return value;
        };
        Run run{parseField(16), parseField(16), {.alphabet = parseField(10), .isLatin = line.back() != 'O'}};
        sizes.resize(std::max<std::size_t>(sizes.size(), run.position.alphabet + 1));
        run.position.index = sizes[run.position.alphabet];
        sizes[run.position.alphabet] += run.last - run.first + 1;
        runsByCodePoint_.push_back(run);
    });
    runsByAlphabet_.resize(sizes.size());
    members_.resize(sizes.size());
    for (Run& run : runsByCodePoint_) {
        run.position.size = sizes[run.position.alphabet];
        runsByAlphabet_[run.position.alphabet].push_back(run);
        for (char32_t codePoint = run.first; codePoint <= run.last && codePoint < twoBytePositions_.size();
             ++codePoint) {
            twoBytePositions_.at(codePoint) = getPositionInRun(codePoint, run);
            members_[run.position.alphabet].push_back(codePoint);
        }
    }
}

Alphabets::AlphabetPosition Alphabets::getPositionInRun(char32_t codePoint, const Run& run) {
    AlphabetPosition position = run.position;
    position.index += codePoint - run.first;
    return position;
}

Alphabets::AlphabetPosition Alphabets::findPosition(char32_t codePoint) const {
    if (codePoint < twoBytePositions_.size())
        return twoBytePositions_[codePoint];
    const auto run = std::ranges::lower_bound(runsByCodePoint_, codePoint, {}, &Run::last);
    return run == runsByCodePoint_.end() || codePoint < run->first ? AlphabetPosition()
                                                                   : getPositionInRun(codePoint, *run);
}

char32_t Alphabets::getCodePoint(std::uint32_t alphabet, std::uint32_t index) const {
    if (index < members_[alphabet].size())
        return members_[alphabet][index];
    const auto firstIndex = [](const Run& element) { return element.position.index; };
    const Run& run = *(std::ranges::upper_bound(runsByAlphabet_[alphabet], index, {}, firstIndex) - 1);
    return run.first + (index - run.position.index);
}

} // namespace mw
