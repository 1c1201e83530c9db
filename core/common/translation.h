#pragma once

#include <string>

class QLocale;
class QTranslator;

namespace mw {

/// Sets the language of messages to the first UI language of `locale` that has a translation, or else to English. Call
/// it before other threads start.
void installTranslation(const QLocale& locale);

/// Translates `word` if translations/keywords.txt lists it, and otherwise returns it unchanged.
std::string translateKeyword(const std::string& word);

/// Returns the translator that `installTranslation` loaded, which is empty for English.
QTranslator& getTranslator();

} // namespace mw
