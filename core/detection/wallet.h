#pragma once

#include <array>
#include <optional>
#include <string>

// Wallet addresses: Bitcoin's in Base58Check, Bech32 or Bech32m, and Ethereum's.
namespace mw {

bool isWalletAddress(std::string_view text);

/// Returns a valid address of the same type as `text`, with its payload taken from `bytes`, or nullopt if `text` is not
/// a valid address.
std::optional<std::string> makeWalletAddress(std::string_view text, const std::array<unsigned char, 32>& bytes);

} // namespace mw
