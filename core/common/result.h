#pragma once

#include "core/common/message.h"

#include <expected>

namespace mw {

enum class ErrorKind : std::uint8_t { Failed, Usage, NeedsDecision, Cancelled };

/// `message` states the cause. The remedy depends on the interface, which looks it up by `code()`.
struct Error {
    ErrorKind kind = ErrorKind::Failed;
    Message message;
    std::vector<Message> details; ///< One line each, such as the offending columns.
    std::string subject;          ///< The file or table concerned, if `message` does not name it.

    [[nodiscard]] ErrorCode code() const { return message.code(); }
    [[nodiscard]] std::string render() const {
        std::string text = (subject.empty() ? "" : escapeControlCharacters(subject) + ": ") + message.render();
        if (!details.empty())
            text += "\n  " + Message::join(details, "\n  ").render();
        return text;
    }
};

template <class T>
struct [[nodiscard]] Result : std::expected<T, Error> {
    using std::expected<T, Error>::expected;
};
using Status = Result<void>;
using Failure = std::unexpected<Error>;

template <class... Arguments>
Failure makeError(ErrorCode code, MessageTemplate text, Arguments&&... arguments) {
    return Failure({ErrorKind::Failed, Message(code, text, std::forward<Arguments>(arguments)...)});
}

template <class... Arguments>
Failure makeUsageError(ErrorCode code, MessageTemplate text, Arguments&&... arguments) {
    return Failure({ErrorKind::Usage, Message(code, text, std::forward<Arguments>(arguments)...)});
}

template <class... Arguments>
Failure makeDecisionError(ErrorCode code, MessageTemplate text, Arguments&&... arguments) {
    return Failure({ErrorKind::NeedsDecision, Message(code, text, std::forward<Arguments>(arguments)...)});
}

inline Failure makeCancelledError() {
    return Failure({ErrorKind::Cancelled, Message(ErrorCode::Cancelled, MessageTemplate::tr("Cancelled."))});
}

/// Returns `result`, with its error's subject set to `subject` unless it already has one.
template <class T>
Result<T> addErrorContext(const std::string& subject, Result<T> result) {
    if (!result && result.error().subject.empty())
        result.error().subject = subject;
    return result;
}

template <class T>
T unwrap([[maybe_unused]] Result<T>& result) {
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace mw

/// Evaluates to the value of a `Result`, or returns its error from the calling function.
#define MW_TRY(...) MW_TRY_NUMBERED(__COUNTER__, __VA_ARGS__)
#define MW_TRY_NUMBERED(number, ...) MW_TRY_AS(number, __VA_ARGS__)
#define MW_TRY_AS(number, ...)                                                                                         \
    __extension__({                                                                                                    \
        auto mwResult##number = (__VA_ARGS__);                                                                         \
        if (!mwResult##number)                                                                                         \
            return mw::Failure(std::move(mwResult##number.error()));                                                   \
        mw::unwrap(mwResult##number);                                                                                  \
    })
