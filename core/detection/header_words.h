#pragma once

#include <string_view>

// Classifies the English and Spanish words in column and table names. Each `word` must be folded.
namespace mw::header {

/// For example "of" or "de".
bool isStopWord(std::string_view word);
/// For example "col" or "value", which do not describe the contents.
bool isGenericWord(std::string_view word);
/// For example "type" or "verified", which mark the column as metadata about its other words.
bool isQualifierWord(std::string_view word);
/// For example "product" or "version".
bool isObjectWord(std::string_view word);
/// For example "customer" or "reviewer".
bool isPersonWord(std::string_view word);
/// Returns the expansion of `word` if it is a common abbreviation, and otherwise `word`.
std::string_view expandAbbreviation(std::string_view word);

} // namespace mw::header
