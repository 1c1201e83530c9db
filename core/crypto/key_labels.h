#pragma once

#include <string_view>

/// The arguments of `SecretKey::derive`. Users' masked values, vaults and watch states depend on these strings, so a
/// label can be added but never changed.
namespace mw::key_label {

constexpr std::string_view bearerToken = "bearer token";
constexpr std::string_view chain = "chain";
constexpr std::string_view characters = "characters";
constexpr std::string_view date = "date";
constexpr std::string_view days = "days";
constexpr std::string_view definition = "definition";
constexpr std::string_view entity = "entity";
constexpr std::string_view fingerprint = "fingerprint";
constexpr std::string_view hash = "hash";
constexpr std::string_view high = "high";
constexpr std::string_view hosts = "hosts";
constexpr std::string_view id = "id";
constexpr std::string_view low = "low";
constexpr std::string_view nonConforming = "misfits";
constexpr std::string_view numbers = "numbers";
constexpr std::string_view permutation = "permutation";
constexpr std::string_view pick = "pick";
constexpr std::string_view placeholder = "placeholder";
constexpr std::string_view seal = "seal";
constexpr std::string_view token = "token";
constexpr std::string_view tombstone = "tombstone";
constexpr std::string_view uuid = "uuid";
constexpr std::string_view vault = "vault";
constexpr std::string_view watch = "watch";

// Each is followed by an algorithm's name.
constexpr std::string_view builtInPrefix = "algorithm:";
constexpr std::string_view customPrefix = "custom:";

} // namespace mw::key_label
