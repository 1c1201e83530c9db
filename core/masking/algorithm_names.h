#pragma once

/// The canonical names of the built-in algorithms that the code selects as defaults. Each is a key of
/// resources/catalogue.json. Test an algorithm's traits rather than comparing its name with one of these.
namespace mw::algorithm_name {

inline constexpr const char* delphixPrefix = "dlpx-core:";
inline constexpr const char* maskwrightPrefix = "mw:"; ///< Of the built-in algorithms that Delphix does not have.

inline constexpr const char* alphanumeric = "dlpx-core:CM Alpha-Numeric";
inline constexpr const char* countries = "dlpx-core:Countries SL";
inline constexpr const char* creditCard = "dlpx-core:Credit Card";
inline constexpr const char* dateShift = "mw:Date Shift";
inline constexpr const char* dateShiftVariable = "Date Shift Variable";
inline constexpr const char* digits = "dlpx-core:CM Digits";
inline constexpr const char* email = "dlpx-core:Email SL";
inline constexpr const char* emptyObject = "mw:Empty Object";
inline constexpr const char* emptyValue = "mw:Empty Value";
inline constexpr const char* firstName = "dlpx-core:FirstName";
inline constexpr const char* fullName = "dlpx-core:FullName";
inline constexpr const char* hash = "mw:Hash";
inline constexpr const char* hex = "mw:Hex";
inline constexpr const char* iban = "dlpx-core:IBAN";
inline constexpr const char* ipAddress = "mw:IP Address";
inline constexpr const char* lastName = "dlpx-core:LastName";
inline constexpr const char* linkedAddress = "mw:Linked Address";
inline constexpr const char* nationalId = "mw:National ID";
inline constexpr const char* nationalOrigin = "dlpx-core:NationalOrigin SL";
inline constexpr const char* null = "dlpx-core:Null Secure Lookup";
inline constexpr const char* numeric = "dlpx-core:CM Numeric";
inline constexpr const char* phone = "mw:Phone";
inline constexpr const char* pickFromColumn = "mw:Pick From Column";
inline constexpr const char* postalCode = "mw:Postal Code";
inline constexpr const char* redactText = "mw:Redact Text";
inline constexpr const char* replaceMatches = "mw:Replace Matches";
inline constexpr const char* spanishAddress = "mw:Spanish Address";
inline constexpr const char* spanishCity = "mw:Spanish City";
inline constexpr const char* spanishFullName = "mw:Spanish FullName";
inline constexpr const char* title = "mw:Title";
inline constexpr const char* url = "mw:URL";
inline constexpr const char* usAddress = "dlpx-core:Legacy AddrLookup";
inline constexpr const char* usCity = "dlpx-core:Legacy UsCitiesLookup";
inline constexpr const char* usPhone = "dlpx-core:Phone US";
inline constexpr const char* usState = "dlpx-core:Legacy USStatesLookup";
inline constexpr const char* usStateCode = "dlpx-core:Legacy USStateCodesLookup";
inline constexpr const char* uuid = "mw:UUID";

} // namespace mw::algorithm_name

/// The names of the frameworks from which the code creates custom algorithms.
namespace mw::framework_name {

inline constexpr const char* external = "external";
inline constexpr const char* lookup = "lookup";

} // namespace mw::framework_name
