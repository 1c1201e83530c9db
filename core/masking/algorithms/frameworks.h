#pragma once

#include "core/common/uint128.h"
#include "core/masking/framework.h"

// The factory function of each framework, in display order. To add a framework, define its function in this directory
// and list it here.
// clang-format off
#define MW_FRAMEWORKS(X) \
    X(createBandFramework) \
    X(createCharacterMappingFramework) \
    X(createCheckedNumberFramework) \
    X(createCodePickFramework) \
    X(createCompositionFramework) \
    X(createConstantFramework) \
    X(createCoordinateGridFramework) \
    X(createCoordinatesFramework) \
    X(createDateShiftFramework) \
    X(createDropColumnFramework) \
    X(createEmailFramework) \
    X(createEmptyValueFramework) \
    X(createExternalFramework) \
    X(createFullNameFramework) \
    X(createHashFramework) \
    X(createIpAddressFramework) \
    X(createLinkedAddressFramework) \
    X(createLookupFramework) \
    X(createMatchReplacementFramework) \
    X(createNameFramework) \
    X(createNationalIdFramework) \
    X(createNoiseFramework) \
    X(createNullFramework) \
    X(createNumberMappingFramework) \
    X(createPaymentCardFramework) \
    X(createPhoneFramework) \
    X(createPostalCodeFramework) \
    X(createRedactionFramework) \
    X(createRegularExpressionFramework) \
    X(createRepeatDigitFramework) \
    X(createShuffleFramework) \
    X(createTextFramework) \
    X(createTimeOfDayFramework) \
    X(createTitleFramework) \
    X(createTokenFramework) \
    X(createUrlFramework) \
    X(createUuidFramework) \
    X(createYearOnlyFramework)
// clang-format on

namespace mw {

#define MW_DECLARE_FACTORY(factory) Framework factory();
MW_FRAMEWORKS(MW_DECLARE_FACTORY)
#undef MW_DECLARE_FACTORY

template <class Implementation>
Result<std::unique_ptr<Algorithm>> bindAs(const BindArguments& arguments) {
    return std::make_unique<Implementation>(arguments);
}

/// Returns an index less than `count` from `hash`, and leaves the remaining entropy in `hash` for further draws.
inline std::uint32_t drawIndex(std::uint64_t& hash, std::uint32_t count) {
    const Uint128 product = Uint128{hash} * count;
    hash = static_cast<std::uint64_t>(product);
    return static_cast<std::uint32_t>(product >> 64);
}

/// The SplitMix64 finalizer, used to derive further draws from one keyed hash.
constexpr std::uint64_t mixBits(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    return (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
}

/// Writes `count` consonants drawn from `hash`, which has entropy for 14. Omitting vowels avoids forming words.
inline char* drawConsonants(std::uint64_t& hash, std::size_t count, char* out) {
    constexpr std::string_view consonants = "bcdfghjklmnpqrstvwxz";
    return std::generate_n(out, count, [&] { return consonants[drawIndex(hash, consonants.size())]; });
}

/// Returns the error for an algorithm that requires an ID column in a table without one.
inline Failure makeMissingIdColumnError() {
    return makeDecisionError(
        ErrorCode::MaskNoId,
        MessageTemplate::tr("The algorithm is keyed on the customer's ID, and the table has no ID column."));
}

} // namespace mw
