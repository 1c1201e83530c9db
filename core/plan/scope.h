#pragma once

#include "core/common/result.h"
#include "core/plan/customer_list.h"

#include <array>

namespace mw {

enum class Environment : std::uint8_t { Dev, Uat, Prod };
constexpr std::array<std::string_view, 3> environmentNames{"DEV", "UAT", "PROD"};

/// Ignores the letter case of `name`.
Result<Environment> parseEnvironment(std::string_view name);

/// How to handle a row whose ID matches a listed ID only inexactly, such as 00417 for 417.
enum class InexactIdPolicy : std::uint8_t { Stop, Match, Ignore };

/// Which rows a job masks: all of them, or in PROD only those of the listed customers.
struct MaskingScope {
    Environment environment = Environment::Dev;
    std::shared_ptr<const CustomerList> customers;

    // Risks that the user has accepted.
    InexactIdPolicy inexactIdPolicy = InexactIdPolicy::Stop;
    bool allowsNoMatch = false;
    bool allowsPersonalId = false;
    bool allowsMixedIds = false; ///< Allows ID columns whose names differ between tables.

    [[nodiscard]] bool isProd() const { return environment == Environment::Prod; }
    /// Fails if `environment` is PROD and `customers` is null.
    [[nodiscard]] Status validate() const;
};

} // namespace mw
