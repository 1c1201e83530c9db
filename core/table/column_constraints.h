#pragma once

#include "core/common/message.h"
#include "core/table/batch.h"
#include "core/table/schema.h"

#include <charconv>

namespace mw {

/// Parses `text` into `number`. Returns false unless the whole text is one number of that type.
template <class Number>
bool parseEntireNumber(std::string_view text, Number& number) {
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end();
}

enum class ConstraintViolation : std::uint8_t { None, Null, Length, Type };

/// The constraint of `column` that `cell` violates, if any. An engine might reject such a value, or silently round or
/// truncate it.
ConstraintViolation findConstraintViolation(const Column& column, const Cell& cell);

/// Whether `text` is a special date or number: a zero date, an infinity or NaN.
bool isSpecialValue(std::string_view text);

/// Describes `violation` as a noun phrase, which gives the pattern or length of `cell` but never its value.
Message describeConstraintViolation(ConstraintViolation violation, const Column& column, const Cell& cell);

} // namespace mw
