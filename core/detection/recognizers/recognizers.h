#pragma once

#include "core/detection/recognizer.h"
#include "core/detection/text/text_finding.h"

namespace mw {

std::vector<Recognizer> createPersonRecognizers();
std::vector<Recognizer> createIdentifierRecognizers();
std::vector<Recognizer> createContactRecognizers();
std::vector<Recognizer> createLocationRecognizers();
std::vector<Recognizer> createCredentialRecognizers();
std::vector<Recognizer> createAttributeRecognizers();

/// Whether `text` is an IPv4 or IPv6 address, with or without a port or a prefix length.
bool isIpAddress(std::string_view text);

/// Whether `values` have many distinct six-character prefixes, unlike serial numbers.
bool haveDistinctPrefixes(std::span<const ValueFeatures> values);

/// Returns the findings in `text` that have a score of at least 0.6.
std::vector<TextFinding> findInFreeText(std::string_view text, Language language);

/// Whether `text` has a capitalized given name directly followed by a surname.
bool containsPersonName(std::string_view text);

} // namespace mw
