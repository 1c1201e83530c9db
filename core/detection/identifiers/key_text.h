#pragma once

#include "core/detection/identifiers/identifier_key.h"

namespace mw {

/// A text, split into pieces whose keys are contiguous, so that any range of pieces has a key. Reusable.
class KeyText {
public:
    /// What precedes a piece.
    enum class Gap : std::uint8_t {
        None,        ///< A change of case, or between letters and digits.
        Punctuation, ///< A few characters, without white space.
        Space,
        Barrier ///< No identifier continues across it.
    };

    struct Piece {
        std::uint32_t begin; ///< Offsets into the text.
        std::uint32_t end;
        std::uint32_t keyBegin;
        std::uint32_t keyEnd;
        Gap gap;
        bool isNumber;
    };

    /// A range of pieces that could be an identifier.
    struct Candidate {
        std::uint64_t hash;
        std::uint32_t first;
        std::uint32_t last;
        std::uint8_t digitCount; ///< The size of its key if it is a number, and otherwise 0.
    };

    /// `text` must be valid UTF-8, and outlive the use of this object.
    void assign(std::string_view text);

    [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }
    [[nodiscard]] PaddedView getKey(std::size_t first, std::size_t last) const {
        return key_.paddedView().slice(pieces_[first].keyBegin, pieces_[last].keyEnd - pieces_[first].keyBegin);
    }
    [[nodiscard]] std::string_view getText(std::size_t first, std::size_t last) const {
        return text_.substr(pieces_[first].begin, pieces_[last].end - pieces_[first].begin);
    }
    /// Appends the candidates that start at the pieces from index `begin` to `end`.
    void appendCandidates(std::size_t begin, std::size_t end, std::vector<Candidate>& candidates);

private:
    std::size_t appendRun(std::size_t offset, Gap gap, char*& out);
    void appendNumbers(std::uint32_t first, std::vector<Candidate>& candidates) const;
    void appendPhrases(std::uint32_t first, std::vector<Candidate>& candidates);
    /// Whether the piece at `index` is part of an ISO date, a time or a decimal fraction.
    [[nodiscard]] bool isMeasurement(std::size_t index) const;

    std::string_view text_;
    Buffer key_;
    Buffer joinedKey_;
    std::vector<Piece> pieces_;
};

} // namespace mw
