#pragma once

#include "core/common/error_code.h"

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mw {

/// A translatable template with the placeholders %1 to %9. Qt Linguist collects each `MessageTemplate::tr("…")`.
class MessageTemplate {
public:
    constexpr MessageTemplate() = default;
    static constexpr MessageTemplate tr(const char* source) { return MessageTemplate(source); }

    [[nodiscard]] constexpr bool empty() const { return source_ == nullptr; }
    [[nodiscard]] std::string translated() const;

private:
    constexpr explicit MessageTemplate(const char* source) : source_(source) {}
    const char* source_ = nullptr;
};

/// A message for the user: an error code, a template and its arguments, which are formatted only by `render`. Arguments
/// are names, counts and character patterns, never a cell's value. A string or an integer converts to a literal
/// message.
class Message {
public:
    Message() = default;
    Message(std::string literal) : literal_(std::move(literal)) {}
    Message(std::string_view literal) : literal_(literal) {}
    Message(const char* literal) : literal_(literal) {}
    Message(std::integral auto number) : literal_(std::to_string(number)) {}
    Message(MessageTemplate text) : text_(text) {}

    template <class... Arguments>
    Message(ErrorCode code, MessageTemplate text, Arguments&&... arguments)
        : code_(code), text_(text), arguments_{Message(std::forward<Arguments>(arguments))...} {}

    template <class First, class... Others>
    Message(MessageTemplate text, First&& first, Others&&... others)
        : Message(ErrorCode::None, text, std::forward<First>(first), std::forward<Others>(others)...) {}

    /// Joins `items` with `separator`. Those after the first `maxItems` are replaced by their count.
    static Message join(std::vector<Message> items, std::string separator = ", ", std::size_t maxItems = 20);

    [[nodiscard]] ErrorCode code() const { return code_; }
    /// Formats the message in the current language. Control characters in arguments are escaped, so they cannot act as
    /// terminal commands.
    [[nodiscard]] std::string render() const;

private:
    ErrorCode code_ = ErrorCode::None;
    MessageTemplate text_;
    std::string literal_; ///< If there is no template: the whole text, or the separator of a list.
    std::vector<Message> arguments_;
};

/// Formats `number` with the language's thousands separator: 1234567 as "1,234,567".
std::string formatInteger(std::uint64_t number);
/// Returns `singular` if `number` is 1 and `plural` otherwise, with the formatted `number` as %1.
Message formatCount(std::uint64_t number, MessageTemplate singular, MessageTemplate plural);
/// Encloses `name` in double quotes, without escaping it.
std::string quoteName(std::string_view name);
/// Replaces each C0 control character in `text` with its symbol from the Unicode block Control Pictures.
std::string escapeControlCharacters(std::string_view text);

} // namespace mw
