#pragma once

#include "core/common/message.h"

#include <memory>
#include <optional>

namespace mw {

/// Whether `id` has the form 1.23457E+11, which means that a spreadsheet has rounded it.
bool isRoundedNumber(std::string_view id);
/// Returns 00417 for ="00417", which spreadsheet users write to preserve leading zeros.
std::string_view stripFormulaWrapper(std::string_view id);

/// IDs in insertion order, packed into one string.
class IdList {
public:
    void add(std::string_view id) {
        text_ += id;
        ends_.push_back(text_.size());
    }
    void append(const IdList& other) {
        for (std::size_t i = 0; i < other.size(); ++i)
            add(other[i]);
    }

    [[nodiscard]] std::size_t size() const { return ends_.size(); }
    [[nodiscard]] std::string_view operator[](std::size_t index) const {
        const std::size_t begin = index == 0 ? 0 : ends_[index - 1];
        return std::string_view(text_).substr(begin, ends_[index] - begin);
    }

private:
    std::string text_;
    std::vector<std::size_t> ends_;
};

/// Customer IDs, including duplicates, with a hash index. Immutable and thread-safe.
class CustomerList {
public:
    struct Match {
        std::uint32_t entry; ///< The index of the first occurrence of the matched ID.
        bool isExact;
    };

    /// Each of `ids` must be trimmed and non-empty.
    explicit CustomerList(IdList ids = {});

    [[nodiscard]] const IdList& ids() const { return ids_; }
    [[nodiscard]] std::size_t distinctCount() const { return distinctCount_; }
    /// Returns the index of the first ID equal to the one at index `entry`.
    [[nodiscard]] std::size_t getFirstOccurrence(std::size_t entry) const { return firstOccurrences_[entry]; }

    /// Returns the entry equal to the trimmed `id`, or else one that differs only in case, leading zeros, a trailing
    /// `.0` or a formula wrapper.
    [[nodiscard]] std::optional<Match> find(std::string_view id) const;
    /// Describes how the inexactly matching IDs `a` and `b` differ.
    static MessageTemplate describeDifference(std::string_view a, std::string_view b);

private:
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t entryPlusOne = 0; ///< 0 in an empty slot.
    };

    /// Like `find`, and also sets `slot` to the last probed index and `hash` to the hash of `id`.
    [[nodiscard]] std::optional<Match> probe(std::string_view id, std::size_t& slot, std::uint32_t& hash) const;

    IdList ids_;
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> firstOccurrences_;
    std::size_t distinctCount_ = 0;
};

} // namespace mw
